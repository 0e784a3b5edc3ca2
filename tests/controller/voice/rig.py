"""Sound cards that a test plugs in, unplugs and listens to, faster than real time."""

from dataclasses import dataclass
from functools import partial

from controller.table.ports import Utterance
from controller.voice import audio
from controller.voice.cards import NoOutputError, Pull
from tests.support import process


def news(text, brief="", **more):
    return Utterance(text, brief, news=True, **more)


def prompt(text, **more):
    return Utterance(text, text, news=False, **more)


until = partial(process.until, every=0.001)


def speech(synthesizer, sentence, rate=175):
    samples = bytearray()
    synthesizer.speak(sentence, rate, lambda more: not samples.extend(more))
    return bytes(samples)


@dataclass
class Stream:
    pull: Pull
    running: bool = True

    def close(self):
        self.running = False


class Cards:
    """The first that is plugged in is the default."""

    def __init__(self, *names):
        self.plugged = list(names)
        self.streams = {}

    def names(self):
        return self.plugged.copy()

    def open(self, name, pull):
        if not self.plugged:
            raise NoOutputError("Plug it in.")
        self.streams[name or self.plugged[0]] = stream = Stream(pull)
        return stream

    def check(self, speaker, dead=()):
        """As happens every two seconds, in which each working card has asked for samples."""
        for name, stream in self.streams.items():
            if stream.running and name in self.plugged and name not in dead:
                stream.pull(0)
        for listener in speaker._listeners:
            listener.part.check()

    def begin(self, name):
        """Listen until there is sound."""
        until(lambda: any(self.streams[name].pull(64)))

    def listen(self, speaker):
        """For how many seconds each card sounds, until the speaker has nothing more to say."""
        heard = dict.fromkeys(self.streams, 0.0)

        def quiet():
            for name, stream in self.streams.items():
                if stream.running:
                    heard[name] += audio.seconds(stream.pull(4000).strip(b"\0"))
            return speaker.wait_until_quiet(0)

        until(quiet)
        return heard
