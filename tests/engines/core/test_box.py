import sys

import pytest

from engines.core.box import BaseBox, BoxFile, BoxValue
from engines.core.testing.setups import setup_for

TOML = """
id = "toy"
[monsters.orc]
name = "Orc"
health = { value = 2, confirmed = false, label = "Orc health", min = 1, max = 9 }
"""
KEY = "toy.monsters.orc.health"


@pytest.fixture
def file(tmp_path, monkeypatch):
    (tmp_path / "toy_box").mkdir()
    (tmp_path / "toy_box/__init__.py").touch()
    (tmp_path / "toy_box/box.toml").write_text(TOML)
    monkeypatch.syspath_prepend(tmp_path)
    yield BoxFile("toy_box")
    del sys.modules["toy_box"]


def test_a_stand_in_is_listed_under_its_path(file):
    assert file.values() == {KEY: BoxValue(KEY, "Orc health", 2, range(1, 10), confirmed=False)}


def test_an_entered_value_replaces_the_stand_in_for_that_reading_alone(file):
    assert file.read({KEY: 5, "other.key": 1})["monsters"] == {"orc": {"name": "Orc", "health": 5}}
    assert file.read({})["monsters"]["orc"]["health"] == 2


def test_a_box_knows_its_seats():
    box = BaseBox(setup_for("toy", ["tracked", "trusted", "computer"]))
    kinds = (box.is_tracked, box.is_trusted, box.is_computer)
    assert [[*filter(kind, box.setup.numbers)] for kind in kinds] == [[1], [2], [3]]
    assert (box.who(2), box.who(3, 1)) == ("Bo", "Cy and Ann")


@pytest.mark.parametrize("real", ["cards", "tokens", "dice", "board"])
def test_a_box_knows_what_is_real(real):
    box = BaseBox(setup_for("toy", 2, **{"board": "virtual", real: "table"}))
    assert [box.real_cards, box.real_tokens, box.real_board] == [
        real == each for each in ("cards", "tokens", "board")
    ]
    assert box.real_chance == (real != "board")
