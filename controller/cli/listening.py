"""`tablecrier listen`, and the doctor's trial of the microphone."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

from controller.cli.options import settings_for
from controller.listening import model
from controller.listening.clip import Clip
from controller.listening.loader import Loader
from controller.listening.talk import PushToTalk
from controller.settings import Settings
from controller.table.api import NotInstalledError
from controller.voice.speaker import Speaker
from engines.core.errors import InvalidError

FAINT = 0.02


def listen(arguments: Namespace) -> None:
    settings = settings_for(arguments).listening
    print("Fetching the recognizer's model, unless it is there already...", flush=True)
    try:
        folder = model.fetch(settings.models)
        Loader(settings.models).load()
    except NotInstalledError as error:
        raise InvalidError(str(error)) from error
    print(f"The recognizer works. Its model is in {folder}.")
    if not settings.microphone:
        print("To use a microphone, add the line [listening.microphone] at the end of the settings file.")


def try_microphone(settings: Settings, voice: Speaker, tell: Callable[[str], None]) -> PushToTalk | None:
    """If one is fitted. With no table to hear them, phrases are only repeated."""
    if not (microphone := settings.listening.microphone):
        return None
    loader = Loader(settings.listening.models)
    with suppress(NotInstalledError):  # its health says so
        loader.load()

    def repeat(clip: Clip) -> None:
        guesses = loader.guesses(clip).free
        tell(f"Heard: {guesses[0].text}" if guesses else "Heard no words.")
        if max(clip.samples) < FAINT:
            tell("That was faint. Move nearer, or raise the microphone's level with alsamixer.")

    return PushToTalk(microphone, loader, lambda _: repeat, voice, tell, settings.speech.buffer_ms / 1000)
