"""Each title's last turns, on one shared phone. The titles take the ways of playing in turn.

`python -m benchmarks phone` plays every title in every way, from its first deal.
"""

from itertools import cycle

import pytest

from engines.catalog import GAMES
from tests.browser.playing import WAYS, play_out, sit_in_every_seat
from tests.browser.scenes import ENDINGS


@pytest.mark.parametrize(("game", "way"), [*zip(GAMES, cycle(WAYS))])
def test_a_game_is_played_to_its_end(phone, table, game, way):
    body = ENDINGS[game]
    sit_in_every_seat(phone, table, body)
    assert play_out(phone, game, *WAYS[way](phone)) > 1
    winners = [body["players"][seat - 1] for seat in table.get("state")["result"]["winners"]]
    assert winners and all(name in phone.texts(".outcome")[0] for name in winners)
    assert phone.texts("#why") == [table.get("marks")["ending"]]
    if way == "keyboard":
        phone.until_heard(phone.on_screen([table.get("speech")[-2]["text"]])[0])
