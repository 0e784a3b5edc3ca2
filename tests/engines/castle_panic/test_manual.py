"""The game's page names what the game really has."""

import json
import re

from engines.castle_panic.game import GAMES
from engines.castle_panic.prompts import Kind
from tests.engines.castle_panic.scenario import Scenario
from tests.support.process import ROOT

PAGE = (ROOT / "docs" / "castle-panic.md").read_text(encoding="utf-8")
NAMED = {
    name.replace("COLOR", color)
    for name in re.findall(r"`([\w-]+)`", PAGE)
    for color in ("red", "green", "blue")
}


def test_every_piece_option_verb_prompt_and_field_is_named():
    names = {*Kind, *Scenario("castle-panic").seen_by(None)}
    for game in GAMES.values():
        names |= {game.id, *game.options, *game.verbs, *game.pieces}
    assert {name for name in names - NAMED if name.removesuffix("-harbinger") not in NAMED} == set()


def test_the_example_position_is_possible():
    position = json.loads(PAGE.split("```json")[1].split("```")[0])
    assert "fire-catapult" in Scenario("engines-of-war", position=position).options
