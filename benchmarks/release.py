"""The same measure on the last release, in the same run.

`measured(function, *arguments)` calls a benchmark's function in another process, where `controller`,
`engines` and `tests` are the release's. Its module must import there, and its arguments and result be JSON.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

ROOT = Path(__file__).parents[1]
LAST = "e971b39"
VARIABLE = "TABLECRIER_RELEASE"
_PACKAGES = ("controller", "engines", "firmware", "tests")


class ReleaseError(Exception):
    pass


@contextmanager
def unpacked(release: str) -> Iterator[Path]:
    """A folder or a commit, with today's benchmarks in place of its own."""
    with TemporaryDirectory() as name:
        folder, given = Path(name), Path(release).resolve()
        if (given / "controller").is_dir():
            for package in _PACKAGES:
                (folder / package).symlink_to(given / package)
        else:
            command = ["git", "-C", str(ROOT), "archive", "--end-of-options", release, *_PACKAGES]
            try:
                archive = subprocess.run(command, capture_output=True, check=True).stdout
            except (OSError, subprocess.CalledProcessError) as error:
                raise ReleaseError(f"{release} is neither a release's folder nor a commit here.") from error
            subprocess.run(["tar", "-x", "-C", name], input=archive, check=True)
        (folder / "benchmarks").symlink_to(ROOT / "benchmarks")
        yield folder


def measured(function: Callable[..., Any], *arguments: Any) -> Any:
    """None if this run has no release to compare with."""
    if not (folder := os.environ.get(VARIABLE)):
        return None
    call = json.dumps([function.__module__, function.__name__, arguments])
    env = os.environ | {"PYTHONPATH": folder, VARIABLE: ""}
    command = [sys.executable, "-m", "benchmarks.release"]
    done = subprocess.run(
        command, input=call, cwd=folder, env=env, stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout)


def moved(today: str, released: str) -> ModuleType:
    """A module that has another name in the release."""
    parts = today.split(".")
    exists = all(find_spec(".".join(parts[: depth + 1])) for depth in range(len(parts)))
    return import_module(today if exists else released)


if __name__ == "__main__":
    # An editable install is on the path too, and would lend the release today's tests.
    sys.path[1:] = [entry for entry in sys.path[1:] if not Path(entry, "controller").is_dir()]
    module, name, given = json.load(sys.stdin)
    with redirect_stdout(sys.stderr):
        result = getattr(import_module(module), name)(*given)
    json.dump(result, sys.stdout)
