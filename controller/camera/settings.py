"""Which USB camera is used, and how hard reading may work."""

from dataclasses import dataclass
from typing import Annotated

from controller.table.ports import Role

ANY_CAMERA = "/dev/v4l/by-id/usb-*-video-index0"


@dataclass(frozen=True)
class CameraSettings:
    device: str = ANY_CAMERA
    """A path, or a pattern that fits one. Empty for none."""
    pad: Role = Role.LOOK
    """The one that it is over."""
    threads: Annotated[int, range(1, 17)] = 2
