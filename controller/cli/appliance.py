"""`tablecrier firmware` and `tablecrier voice`: the two things that are set up once."""

import json
from argparse import Namespace

from controller.cli.options import settings_for
from controller.readers.device import DeviceError
from controller.readers.flash import copy_firmware
from controller.readers.settings import ANY_PICO
from controller.voice import piper
from controller.voice.synthesis import VoiceError
from engines.core.errors import InvalidError


def firmware(arguments: Namespace) -> None:
    hubs = [hub.port for hub in settings_for(arguments).readers.hubs]
    for port in [arguments.device] if arguments.device else hubs or [ANY_PICO]:
        try:
            print(f"The firmware is on the Pico at {copy_firmware(port)}.")
        except DeviceError as error:
            raise InvalidError(str(error)) from error
    if not hubs:
        print("To use the hub, add the line [[readers.hubs]] at the end of the settings file.")


def voice(arguments: Namespace) -> None:
    settings = settings_for(arguments)
    folder = settings.data_dir.absolute()
    print("Fetching the voice, unless it is there already...", flush=True)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it will hold the games' secrets too
        model = piper.fetch(folder / "voices")
    except (OSError, VoiceError) as error:
        raise InvalidError(str(error)) from error
    try:
        piper.Piper(model).load()
    except VoiceError as error:
        raise InvalidError(f"The voice is at {model}, but Piper cannot speak with it. {error}") from error
    if settings.speech.piper == model:
        print("The voice works, and the table is set to use it.")
    else:
        print("The voice works. To use it, put this under [speech] in the settings file:")
        print(f"piper = {json.dumps(str(model), ensure_ascii=False)}")
