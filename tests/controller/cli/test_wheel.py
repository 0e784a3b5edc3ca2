"""The built wheel, in a virtual environment that has nothing else but what the wheel asks for."""

import os
import re
import subprocess
import venv
from importlib.metadata import distribution

import httpx
import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from engines.catalog import GAMES
from tests.support.process import CODE, ROOT
from tests.support.programs import require_module


def needed(requirements, extras=()):
    for requirement in map(Requirement, requirements or ()):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield (package := distribution(requirement.name))
            yield from needed(package.requires, requirement.extras)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The dependencies are linked from this environment, so that the test needs no network."""
    require_module("ensurepip")
    folder = tmp_path_factory.mktemp("wheel")
    builder = WheelBuilder(str(ROOT))
    [wheel] = builder.build(directory=str(folder), versions=["standard"])
    venv.create(folder / "venv", symlinks=True, with_pip=True)
    [packages] = folder.glob("venv/lib/python*/site-packages")
    for package in {each.name: each for each in needed(builder.metadata.core.dependencies)}.values():
        for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(package.locate_file(name))
    pip = [folder / "venv/bin/pip", "--isolated", "install", "--no-index", "--no-compile", wheel]
    done = subprocess.run(pip, capture_output=True, text=True, env=clean_environment())
    assert done.returncode == 0, done.stderr
    return folder / "venv/bin/tablecrier", packages


def clean_environment():
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "TABLECRIER_CODE": CODE
    }


def test_the_wheel_holds_every_file_of_the_packages_and_nothing_else(installed):
    def files(root):
        paths = (path for name in ("controller", "engines", "firmware") for path in (root / name).rglob("*"))
        return {
            path.relative_to(root) for path in paths if path.is_file() and "__pycache__" not in path.parts
        }

    assert files(installed[1]) == files(ROOT)
    assert not (installed[1] / "tests").exists()


def test_the_installed_command_plays_every_game_and_serves_its_pages(installed, tmp_path):
    flags = ["--host", "127.0.0.1", "--port", "0", "--speech", "wav:speech", "--config", os.devnull]
    command = [installed[0], "run", "--data-dir", "data", *flags]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, env=clean_environment(), text=True, **pipes) as table:
        try:
            url = next(found[0] for line in table.stdout if (found := re.search(r"http://[\d.:]+", line)))
            with httpx.Client(
                base_url=url, headers={"Authorization": f"Bearer {CODE}"}, trust_env=False
            ) as http:
                assert http.get("/api/health", timeout=60).json()["ok"]
                files = re.findall(r'(?:src|href)="([^"#]+)"', http.get("/").text)
                assert len(files) > 2 and {http.get(file).status_code for file in files} == {200}
                for game in GAMES:
                    reply = http.post(
                        "/api/game", json={"game": game, "players": ["A", "B", "C"]}, timeout=60
                    )
                    assert reply.json()["prompt"], reply.text
        finally:
            table.kill()
