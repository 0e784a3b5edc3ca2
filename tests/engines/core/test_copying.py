import pytest

from engines.catalog import GAMES
from engines.core.codec import encode
from engines.core.copying import copied
from engines.core.match import Match
from engines.core.testing.setups import setup_for


def mutable_parts(value):
    if isinstance(value, list | dict) or (
        hasattr(value, "__dataclass_params__") and not value.__dataclass_params__.frozen
    ):
        yield id(value)
        names = getattr(value, "__dataclass_fields__", None)
        parts = (
            [getattr(value, name) for name in names]
            if names
            else value.values()
            if isinstance(value, dict)
            else value
        )
        for part in parts:
            yield from mutable_parts(part)


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_is_equal_and_shares_nothing_that_can_change(game):
    engine = GAMES[game].open(setup_for(game, 3))
    match = Match.start(engine.rules, saves=False)
    for _ in range(40):
        match.answer(engine.computer(match.state, match.prompt))
    copy = copied(match.state)
    assert encode(copy) == encode(match.state)
    assert not {*mutable_parts(copy)} & {*mutable_parts(match.state)}
