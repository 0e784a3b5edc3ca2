"""A USB card's own level. Many start 20 dB down, and forget it when they are unplugged."""

import logging
import subprocess

from controller.sound_devices import Name

log = logging.getLogger(__name__)

LOUDSPEAKER, EARPHONE = 100, 60
"""Percent, as alsamixer shows it. A card's full level is too much for an ear."""
_CONTROLS = ("Master", "PCM", "Speaker", "Headphone", "Headset")


def set_level(output: str, percent: int) -> None:
    """amixer passes over the controls that a card lacks."""
    name = Name.of(output)
    if not name.socket:
        return
    commands = "".join(f"sset {control} playback {percent}% unmute\n" for control in _CONTROLS)
    try:
        arguments = ["amixer", "-q", "-M", "-c", name.card, "--stdin"]
        subprocess.run(arguments, input=commands, text=True, capture_output=True, timeout=3, check=True)
    except (OSError, subprocess.SubprocessError) as error:
        log.warning("The level of %s stays as it is: %s", output, error)
