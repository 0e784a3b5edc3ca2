"""Copies the hub's firmware to a Pico that runs MicroPython."""

import importlib.util
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

from controller.readers.device import DeviceError, locate
from controller.readers.settings import ANY_PICO

# Modules keep their package paths on the board, so their imports are the same there as here.
MODULES = (
    "controller/readers/rc522.py",
    "controller/readers/hublines.py",
    "firmware/hub.py",
    "firmware/pins.py",
)


def stage(folder: Path) -> None:
    """Lay the files out as they go on the board."""
    for target, source in {**{name: name for name in MODULES}, "main.py": "firmware/main.py"}.items():
        package, _, name = source.partition("/")
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        (folder / target).write_bytes(files(package).joinpath(name).read_bytes())


def copy_firmware(port: str = ANY_PICO) -> str:
    """Copy the firmware and restart the board. Returns the port used, or raises `DeviceError`."""
    if not importlib.util.find_spec("mpremote"):
        raise DeviceError("mpremote is not installed. Install the hub extra with deploy/add hub.")
    try:
        path = str(Path(locate(port)).absolute())
    except DeviceError as error:
        raise DeviceError(f"The firmware needs one Pico with MicroPython on it. {error}") from error
    # main.py goes last, so a first copy that is cut short leaves nothing that starts.
    copy = ["fs", "cp", "-r", "controller", "firmware", "main.py", ":."]
    mpremote = [sys.executable, "-P", "-m", "mpremote", "connect", f"port:{path}"]
    command = [*mpremote, "resume", *copy, "+", "reset"]
    with tempfile.TemporaryDirectory() as folder:
        stage(Path(folder))
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
        except subprocess.TimeoutExpired as error:
            raise DeviceError(
                f"{path} stopped answering. Plug the Pico in again, and repeat this."
            ) from error
    if done.returncode:
        reason = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[2]
        raise DeviceError(
            f"The copy to {path} failed ({reason}). "
            "Stop the tablecrier service, and check that the Pico has MicroPython on it."
        )
    return path
