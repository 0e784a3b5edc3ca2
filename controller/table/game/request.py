"""Turn a request for a new game into a `Setup`, or say all that is wrong with it."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from controller.table.game.names import name_fault, told_apart
from controller.table.storage.records import Tag
from engines.catalog import GAMES
from engines.core.english import listed
from engines.core.errors import InvalidError
from engines.core.game import Game
from engines.core.setup import Json, Level, Medium, Seat, SeatKind, Setup


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise InvalidError(f"There is no such game. The games are {listed(GAMES)}.")
    return GAMES[name]


def read_request(request: Json, box_values: Mapping[str, int], tags: Iterable[Tag] = ()) -> Setup:
    game = game_named(request["game"])
    chance = {source: Medium(medium) for source, medium in (request.get("chance") or {}).items() if medium}
    seed = request.get("seed")
    setup = Setup(
        game=game.id,
        seats=told_apart(
            [_seat(player, number, game.level) for number, player in enumerate(request["players"], 1)]
        ),
        seed=secrets.token_hex(16) if seed is None else str(seed),
        board=Medium(request.get("board") or Medium.TABLE),
        # Defaults and stand-ins too, so that a saved game keeps the values that it began with.
        options={name: option.default for name, option in game.options.items()}
        | (request.get("options") or {}),
        box={key: value.given(box_values) for key, value in game.box_values.items()},
        position=request.get("position"),
        tagged=_tagged(game, tags),
        **chance,
    )
    if reasons := [*_seat_faults(game, setup), *_option_faults(game, setup)]:
        raise InvalidError(*reasons)
    return setup


def same_again(setup: Setup) -> Json:
    """The request for another game like this one, with a new seed and from the usual start."""
    return {
        "game": setup.game,
        "players": [{"name": seat.name, "seat": seat.kind, "level": seat.level} for seat in setup.seats],
        "chance": {"cards": setup.cards, "tokens": setup.tokens, "dice": setup.dice},
        "board": setup.board,
        "options": setup.options,
    }


def has_own_name(seat: Seat, number: int) -> bool:
    return seat.kind is not SeatKind.COMPUTER and seat != _seat({"seat": seat.kind}, number)


def _tagged(game: Game, tags: Iterable[Tag]) -> dict[str, int]:
    if not any(piece.values for piece in game.pieces.values()):
        return {}
    own = (tag for tag in tags if tag.piece in game.pieces and game.pieces[tag.piece].box == tag.game)
    return dict(Counter(game.card_of(tag.piece, tag.values) for tag in own))


def _seat(player: Any, number: int, usual: Level = Level.EASY) -> Seat:
    fields = player if isinstance(player, dict) else {"name": player}
    kind = SeatKind(fields.get("seat") or SeatKind.TRACKED)
    level = Level(fields.get("level") or usual) if kind is SeatKind.COMPUTER else Level.EASY
    unnamed = f"Computer {number}" if kind is SeatKind.COMPUTER else f"Player {number}"
    return Seat(" ".join((fields.get("name") or "").split()) or unnamed, kind, level)


def _seat_faults(game: Game, setup: Setup) -> Iterator[str]:
    if len(setup.seats) not in game.players:
        yield f"{game.title} takes {game.players[0]} to {game.players[-1]} players, not {len(setup.seats)}."
    for number, seat in enumerate(setup.seats, 1):
        if fault := name_fault(seat.name):
            yield f"The name of seat {number} {fault}."
        if seat.kind is SeatKind.TRUSTED and setup.cards is Medium.VIRTUAL:
            yield f"Seat {number} is trusted, which needs table cards."


def _option_faults(game: Game, setup: Setup) -> Iterator[str]:
    for name, chosen in setup.options.items():
        option = game.options.get(name)
        if option is None:
            yield f"{game.title} has no option {name!r}. It has {listed(game.options) or 'none'}."
        elif option.choices and not (isinstance(chosen, str) and chosen in option.choices):
            yield f"The option {name} is {listed(option.choices, 'or')}."
        elif not option.choices and not isinstance(chosen, bool):
            yield f"The option {name} is true or false."
