"""Finds devices by the links that udev makes for them."""

import glob
import os


def fitting(pattern: str) -> list[str]:
    """One path for each device that fits. Newer systems give a USB socket two names, with usb and usbv2."""
    paths = sorted(glob.glob(pattern), reverse=True)  # noqa: PTH207 (pathlib takes no absolute patterns)
    return sorted({os.path.realpath(path): path for path in paths}.values())
