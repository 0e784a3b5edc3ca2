"""Builds the image, and runs each chosen check on a fresh copy of it."""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from deploy.boot import faults, network, power, usb
from deploy.boot.bench import Bench
from deploy.boot.claims import FailedError
from deploy.boot.machine import has_kvm

CHECKS: dict[str, Callable[[Bench], None]] = {
    "power-on": power.power_on,
    "game": usb.game,
    "shutdown": usb.shutdown,
    "watchdog": faults.watchdog,
    "full-disk": faults.full_disk,
    "power-cuts": power.power_cuts,
    "hotspot": network.hotspot,
    "name": network.name,
}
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
        epilog="checks:\n" + "\n".join(f"  {name:11} {check.__doc__}" for name, check in CHECKS.items()),
    )
    parser.add_argument("checks", nargs="*", metavar="CHECK", help="the default is all of them")
    parser.add_argument("--cuts", type=int, default=20, help="how many power cuts (default: %(default)s)")
    parser.add_argument(
        "--cache", type=Path, default="/var/tmp/tablecrier-boot", help="for the image (default: %(default)s)"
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
    print(f"== {name}", flush=True)
    folder = cache / "runs" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    card = folder / "card.img"
    try:
        CHECKS[name](Bench(cache / "plain.img", card, cuts))
    except (FailedError, OSError) as error:
        print(f"FAILED: {error}\nIts logs and its sound are in {folder}.", flush=True)
        return False
    finally:
        card.unlink(missing_ok=True)
    return True


def main() -> None:
    arguments = read_arguments()
    print("The processor is this machine's, by KVM." if has_kvm() else "The processor is emulated, and slow.")
    names, cache = arguments.checks or list(CHECKS), arguments.cache.absolute()
    if subprocess.run([Path(__file__).with_name("image.sh"), cache]).returncode:
        sys.exit("The image could not be built.")
    if failed := [name for name in names if not passes(name, cache, arguments.cuts)]:
        sys.exit(f"These failed: {', '.join(failed)}.")
    print(f"These passed: {', '.join(names)}.")


if __name__ == "__main__":
    main()
