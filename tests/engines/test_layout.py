"""A reader who knows one game's folder can find the way in any other."""

import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = sorted(path.parent for path in ROOT.glob("engines/*/box.toml"))
ENTRY_POINTS = {
    "rules": ("referee", "play", "corrections", "faults"),
    "words": ("narrator", "questions", "refusals", "names"),
    "guide": ("guide", "rulebook"),
    "computer": ("player",),
}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_game_has_the_same_entry_points(folder):
    wanted = {folder / room / f"{module}.py" for room, modules in ENTRY_POINTS.items() for module in modules}
    assert wanted <= set(folder.glob("*/*.py"))


def test_the_layer_contract_covers_every_game():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    (rooms,) = (each for each in contracts if each["name"] == "Every game has the same rooms")
    assert sorted(rooms["containers"]) == [f"engines.{folder.name}" for folder in FOLDERS]
