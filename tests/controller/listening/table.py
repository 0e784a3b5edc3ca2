"""A whole table with a talk button on mock pins and an emulated USB microphone, and its player."""

import time
from collections import Counter
from contextlib import ExitStack
from unittest.mock import patch

from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from controller.listening.settings import ListeningSettings, MicrophoneSettings
from controller.listening.talk import TAIL_SECONDS
from controller.panel.settings import PanelSettings, TalkButtonSettings
from controller.settings import Settings, WebSettings
from controller.table.origin import ANYONE, TABLE
from controller.voice.settings import VoiceSettings
from controller.wiring import WiredTable
from tests.controller.listening.rig import UsbMicrophone, require_recognizer
from tests.controller.voice.rig import until
from tests.support.speaker import next_move

ENGINES_OF_WAR = {"game": "engines-of-war", "players": ["Ann", "Bo"], "seed": 1, "chance": {"dice": "table"}}


class ListeningTable(ExitStack):
    def __init__(self, folder, speech=None):
        super().__init__()
        self.settings = Settings(
            data_dir=folder,
            web=WebSettings("127.0.0.1", 0),
            speech=speech or VoiceSettings("none"),
            panel=PanelSettings(talk_button=TalkButtonSettings()),
            listening=ListeningSettings(MicrophoneSettings(), require_recognizer()),
        )
        self.replies, self.released = [], 0.0

    def __enter__(self):
        pins = self.enter_context(patch.object(Device, "pin_factory", MockFactory()))
        self.enter_context(patch("controller.listening.microphone.CHECK_SECONDS", 3600))
        self.enter_context(patch("sys.stdin", None))
        self.usb = self.enter_context(UsbMicrophone())
        self.wired = self.enter_context(WiredTable(self.settings, greet=lambda _: None))
        self.table, self.button = self.wired.table, pins.pin(TalkButtonSettings.pin)
        hear = self.table.phrases.hear

        def noted(origin, text, *rest, **more):
            self.replies.append((reply := hear(origin, text, *rest, **more)) | {"heard": text})
            return reply

        self.table.phrases.hear = noted
        self.wired.talk.wait_until_heard(120)
        return self

    @property
    def state(self):
        return self.table.state(ANYONE)

    def speak(self, sound):
        """Hold the button for a WAV file, and give the reply. The last samples come in real time."""
        talk = self.wired.talk
        self.button.drive_low()
        press = until(lambda: talk._recording)
        self.usb.pause(0.1)
        self.usb.play(sound)
        self.released = time.perf_counter()
        self.button.drive_high()
        until(press.over.is_set)
        time.sleep(TAIL_SECONDS)
        self.usb.pause(0.2)
        talk.wait_until_heard(120)
        return self.replies[-1]

    def play(self, voices, most):
        """Say the computer's moves, until one of `voices` is understood. Counts how each went."""
        counts = Counter()
        while counts["moves"] < most and (before := self.state)["prompt"]:
            _, phrase, answers = next_move(self.table)
            meaning = self.table.phrases.weigh(TABLE, [phrase])[0].meaning
            number = [option["id"] for option in before["prompt"]["options"]].index(answers[0]) + 1
            counts["moves"] += 1
            for voice, words in [
                (voice, words) for words in (phrase, f"Choice {number}") for voice in voices
            ]:
                reply = self.speak(voice(f"{words}."))
                if reply["text"].endswith("Say yes or no."):
                    is_right = words != phrase or meaning in reply["text"]
                    counts["asked"] += 1
                    self.speak(voice("Yes." if is_right else "No."))
                if self.state["revision"] != before["revision"]:
                    counts["misheard"] += words == phrase and meaning not in reply["text"]
                    break
                counts["said again"] += 1
            else:
                counts["by key"] += 1
                self.table.answer(ANYONE, answers[0], None)
        return counts
