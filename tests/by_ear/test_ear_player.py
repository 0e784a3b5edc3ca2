from collections import defaultdict

import pytest

from engines.catalog import GAMES
from tests.by_ear.player import EarPlayer, NumberPad, ThreeButtons
from tests.support.dealer import Dealer

BACKS = ("castle", "resource", "wizard", "character", "district")


def heaps(dealer):
    """As the pieces lie after sorting: cards by their backs, and the tokens."""
    found = defaultdict(list)
    for piece in dealer.game.pieces.values():
        group = piece.group.lower()
        back = (
            "token"
            if group in ("monsters", "effect tokens")
            else next((b for b in BACKS if b in group), "deck")
        )
        if group != "equipment":
            found[back] += [tag.uid for tag in dealer.copies[piece.id]]
    return found


def play_by_ear(rig, game, controls, seed):
    dealer = Dealer(game.id)
    dealer.enroll(rig.folder)
    rig.ears.earphones = {1}
    player = EarPlayer(rig, controls, heaps(dealer), seed)
    assert player.said.startswith("The table is ready. Press Select")
    players = max(game.players[0], 2)
    seats = ["Tracked", *["Computer"] * (players - 1)]
    player.start(
        "New game",
        game.title + r"(\.|$)",
        "Real pieces, and the table",
        f"{players} players",
        *seats,
        "Start",
    )
    player.press(controls.back)  # the pieces are set up
    if game.hidden:
        cue = player.cue
        player.open_menu("Phones and earphones", "Earphone for Player 1")
        player.cue = cue
    player.play_to_the_end()
    assert rig.state["result"] is not None
    assert player.laid > 15
    assert not any("fault" in said for said in player.transcript)


@pytest.mark.parametrize("game", GAMES)
def test_three_buttons_and_a_pad_take_a_game_from_power_on_to_its_end(rig, game):
    play_by_ear(rig, GAMES[game], ThreeButtons, 1)


def test_so_does_the_number_pad(rig):
    play_by_ear(rig, GAMES["engines-of-war"], NumberPad, 2)
