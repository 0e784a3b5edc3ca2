"""The words of the commands that set up and check the hardware."""

from argparse import ArgumentParser
from collections.abc import Callable


def add(
    command: Callable[[str, str, str], ArgumentParser], within: Callable[[int, int], Callable[[str], int]]
) -> None:
    """`command` makes a subcommand from its name, handler and help. `within` bounds a number."""
    doctor = command("doctor", "doctor:doctor", "check each part, and say how to mend what fails")
    doctor.add_argument("--speak", action="store_true", help="say the result aloud too")
    doctor.add_argument("--port", type=within(0, 65535), help="the dashboard's port, if not the usual one")
    depth = doctor.add_mutually_exclusive_group()
    depth.add_argument(
        "--listen", type=within(1, 3600), metavar="SECONDS", help="then name each tag laid and key pressed"
    )
    depth.add_argument("--settings-only", action="store_true", help="check the settings file and no more")

    firmware = command("firmware", "appliance:firmware", "copy the reader hub's firmware to a Pico")
    firmware.add_argument("device", nargs="?", help="its serial port (default: the hub's, or the only Pico)")

    command("voice", "appliance:voice", "download the natural Piper voice (64 MB)")
    command("listen", "listening:listen", "download the model that recognizes spoken moves (293 MB)")
