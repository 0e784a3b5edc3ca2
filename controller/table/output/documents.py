"""The JSON that leaves the table. Each game trims its own view; the prompt's options are withheld here."""

from collections.abc import Mapping
from dataclasses import asdict

from controller.table.game.open_game import OpenGame
from controller.table.game.saved_games import SavedGames
from controller.table.output.chooser import prompt_chooser
from engines.core.event import Viewer
from engines.core.game import Game, Piece
from engines.core.setup import Json


def state(games: SavedGames, viewer: Viewer) -> Json:
    game = games.current
    if game is None:
        return {"revision": games.revision, "game": None, "result": None, "prompt": None, "view": None}
    result = game.match.result
    return {
        "revision": games.revision,
        "game": game.id,
        "number": games.number,
        "result": result and {"winners": list(result.winners), "scores": list(result.scores)},
        "prompt": _prompt(game, viewer),
        "view": game.engine.rules.view(game.state, viewer) if viewer else game.public_view,
    }


def _prompt(game: OpenGame, viewer: Viewer) -> Json | None:
    prompt, question = game.prompt, game.question
    if prompt is None or question is None:
        return None
    shown: Json = {"kind": prompt.kind, "seat": prompt.seat, "text": question.text}
    if not prompt.private or viewer == prompt.seat:
        shown["options"] = _items({option: question.labels[option] for option in prompt.options})
    return shown


def table(games: SavedGames, menu: Json | None) -> Json:
    """Who plays, what can be done and asked, and the open menu. All of it is public."""
    game = games.current
    shown: Json = {
        "number": games.number,
        "secrets": games.has_secrets,
        **dict.fromkeys(("game", "title", "chance", "board")),
        "players": [],
        "can": dict.fromkeys(("undo", "redo", "back"), False),
        "topics": [],
        "numbers": {},
        "keys": {},
        "menu": menu,
    }
    if game is None:
        return shown
    setup = game.setup
    return shown | {
        "game": game.id,
        "title": game.definition.title,
        "players": [
            {"name": seat.name, "seat": seat.kind.value, "claimed": game.seats.is_claimed(number)}
            for number, seat in enumerate(setup.seats, 1)
        ],
        "chance": {"cards": setup.cards.value, "tokens": setup.tokens.value, "dice": setup.dice.value},
        "board": setup.board.value,
        "can": {"undo": game.can_undo, "redo": game.can_redo, "back": game.step.half_made},
        "topics": [dict(vars(topic)) for topic in game.topics],
        "numbers": dict(game.question.numbers) if game.question else {},
        "keys": {} if game.private_to else prompt_chooser(game).keys,
    }


def menu(serial: int, text: str, items: Mapping[str, str], seat: Viewer) -> Json:
    return {"serial": serial, "text": text, "items": _items(items), "seat": seat}


def definition(game: Game, entered: Mapping[str, int]) -> Json:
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
                "value": value.given(entered),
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
