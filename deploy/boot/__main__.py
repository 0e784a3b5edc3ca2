"""Builds the images that the chosen checks need, and runs each check on a fresh copy."""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from deploy.boot import faults, network, power, programs, usb
from deploy.boot.bench import Bench
from deploy.boot.claims import FailedError
from deploy.boot.machine import has_kvm

CHECKS: dict[str, tuple[str, Callable[[Bench], None]]] = {
    "power-on": ("plain", power.power_on),
    "game": ("plain", usb.game),
    "pn532": ("plain", usb.pn532),
    "earphone": ("plain", usb.earphone),
    "shutdown": ("plain", usb.shutdown),
    "watchdog": ("plain", faults.watchdog),
    "full-disk": ("plain", faults.full_disk),
    "hotspot": ("plain", network.hotspot),
    "name": ("plain", network.name),
    "power-cuts": ("plain", power.power_cuts),
    "upgrade": ("released", programs.upgrade),
    "extras": ("extras", programs.extras),
}
"""Each with the image that it starts from."""
PACKAGES = {
    "debootstrap": "debootstrap",
    "mke2fs": "e2fsprogs",
    "nbdkit": "nbdkit",
    "qemu-system-x86_64": "qemu-system-x86",
}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "deploy/check-boot",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="checks:\n" + "\n".join(f"  {name:11} {check.__doc__}" for name, (_, check) in CHECKS.items()),
    )
    parser.add_argument("checks", nargs="*", metavar="CHECK", help="the default is all of them")
    parser.add_argument("--cuts", type=int, default=20, help="how many power cuts (default: %(default)s)")
    parser.add_argument(
        "--cache", type=Path, default="/var/tmp/tablecrier-boot", help="for the images (default: %(default)s)"
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.checks if name not in CHECKS]:
        parser.error(f"{unknown[0]} is not a check. See --help.")
    if arguments.cuts < 1:
        parser.error("--cuts takes 1 or more.")
    if missing := [package for program, package in PACKAGES.items() if not shutil.which(program)]:
        sys.exit(f"First run: apt-get install {' '.join(missing)}")
    return arguments


def passes(name: str, cache: Path, cuts: int) -> bool:
    image, check = CHECKS[name]
    print(f"== {name}", flush=True)
    if subprocess.run([Path(__file__).with_name("image.sh"), cache, image]).returncode:
        sys.exit(f"The {image} image could not be built.")
    folder = cache / "runs" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    card = folder / "card.img"
    try:
        check(Bench(cache / f"{image}.img", card, cuts))
    except (FailedError, OSError) as error:
        print(f"FAILED: {error}\nIts logs and its sound are in {folder}.", flush=True)
        return False
    finally:
        card.unlink(missing_ok=True)
    return True


def main() -> None:
    arguments = read_arguments()
    print("The processor is this machine's, by KVM." if has_kvm() else "The processor is emulated, and slow.")
    names = arguments.checks or list(CHECKS)
    if failed := [name for name in names if not passes(name, arguments.cache.absolute(), arguments.cuts)]:
        sys.exit(f"These failed: {', '.join(failed)}.")
    print(f"These passed: {', '.join(names)}.")


if __name__ == "__main__":
    main()
