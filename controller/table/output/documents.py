"""The JSON that leaves the table. This is the one place that trims it for a viewer."""

from collections.abc import Mapping
from dataclasses import asdict

from controller.table.game.open_game import OpenGame
from controller.table.game.seats import Seats
from controller.table.input.dialog import Menu
from engines.core.event import Viewer
from engines.core.game import Game, Piece
from engines.core.setup import Json


def state(sitting: OpenGame | None, revision: int, viewer: Viewer) -> Json:
    if sitting is None:
        return {"revision": revision, "game": None, "result": None, "prompt": None, "view": None}
    result = sitting.match.result
    return {
        "revision": revision,
        "game": sitting.game.id,
        "result": result and {"winners": list(result.winners), "scores": list(result.scores)},
        "prompt": _prompt(sitting, viewer),
        "view": sitting.engine.rules.view(sitting.state, viewer) if viewer else sitting.public_view,
    }


def _prompt(sitting: OpenGame, viewer: Viewer) -> Json | None:
    prompt, question = sitting.prompt, sitting.question
    if prompt is None or question is None:
        return None
    shown: Json = {"kind": prompt.kind, "seat": prompt.seat, "text": question.text}
    if not prompt.private or viewer == prompt.seat:
        shown["options"] = _items({option: question.labels[option] for option in prompt.options})
    return shown


def table(sitting: OpenGame | None, seats: Seats | None, menu: Menu | None, serial: int) -> Json:
    """Who plays, what can be done and asked, and the open menu. All of it is public."""
    shown: Json = {
        **dict.fromkeys(("game", "title", "chance", "board")),
        "players": [],
        "can": dict.fromkeys(("undo", "redo", "back"), False),
        "topics": [],
        "numbers": {},
        "menu": menu and {"serial": serial, "text": menu.text, "items": _items(menu.items)},
    }
    if sitting is None or seats is None:
        return shown
    setup = sitting.setup
    return shown | {
        "game": sitting.game.id,
        "title": sitting.game.title,
        "players": [
            {"name": seat.name, "seat": seat.kind.value, "claimed": seats.is_claimed(number)}
            for number, seat in enumerate(setup.seats, 1)
        ],
        "chance": {"cards": setup.cards.value, "tokens": setup.tokens.value, "dice": setup.dice.value},
        "board": setup.board.value,
        "can": {"undo": sitting.can_undo, "redo": sitting.can_redo, "back": sitting.step.half_made},
        "topics": [dict(vars(topic)) for topic in sitting.topics],
        "numbers": dict(sitting.question.numbers) if sitting.question else {},
    }


def game(game: Game, entered: Mapping[str, int]) -> Json:
    return {
        "id": game.id,
        "title": game.title,
        "players": {"min": game.players[0], "max": game.players[-1]},
        "options": [
            {"id": name, **asdict(option), "choices": _items(option.choices)}
            for name, option in game.options.items()
        ],
        "verbs": _items(game.verbs),
        "pieces": [_piece(piece) for piece in game.pieces.values()],
        "box_values": [
            {
                "key": key,
                "label": value.label,
                "value": entered.get(key, value.value),
                "min": value.allowed[0],
                "max": value.allowed[-1],
                "confirmed": value.confirmed or key in entered,
            }
            for key, value in game.box_values.items()
        ],
    }


def _piece(piece: Piece) -> Json:
    values = [
        {"id": name, "label": value.label, "min": value.allowed[0], "max": value.allowed[-1]}
        for name, value in piece.values.items()
    ]
    return asdict(piece) | {"values": values}


def _items(labels: Mapping[str, str]) -> list[Json]:
    return [{"id": item, "label": label} for item, label in labels.items()]
