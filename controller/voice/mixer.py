"""The level of a USB card, or of a Pi's jack. ALSA starts each 20 dB down, and USB cards forget it."""

import logging
import subprocess

from controller.sound_devices import Name

log = logging.getLogger(__name__)

LOUDSPEAKER, EARPHONE = 100, 60
"""Percent, as alsamixer shows it. A card's full level is too much for an ear."""
_CONTROLS = ("Master", "PCM", "PCM,1", "Speaker", "Headphone", "Headset")
_JACK, _JACK_FULL = "bcm2835 Headphones", 85
"""The jack's scale ends at +4 dB, where it clips. This percent is just under 0 dB."""


def set_level(output: str, percent: int) -> None:
    """amixer passes over the controls that a card lacks."""
    name = Name.of(output)
    if name.model.startswith(_JACK):
        percent = percent * _JACK_FULL // 100
    elif not name.socket:
        return
    commands = "".join(f"sset {control} playback {percent}% unmute\n" for control in _CONTROLS)
    try:
        arguments = ["amixer", "-q", "-M", "-c", name.card, "--stdin"]
        subprocess.run(arguments, input=commands, text=True, capture_output=True, timeout=3, check=True)
    except (OSError, subprocess.SubprocessError) as error:
        log.warning("The level of %s stays as it is: %s", output, error)
