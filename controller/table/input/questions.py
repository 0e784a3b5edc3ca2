"""Questions and looks. They are free at any time, and never change the game."""

from controller.table.api import RefusedError
from controller.table.commands import COMMANDS
from controller.table.input.parts import Parts
from controller.table.storage.records import Tag
from controller.table.tags.registry import COMMAND, name_of, piece_of
from engines.catalog import GAMES
from engines.core.errors import InvalidError
from engines.core.event import Viewer
from engines.core.game import Reply, Topic
from engines.core.setup import Medium

# Every game answers these; one without the thing says so.
_ALWAYS = {"keep": "This game has no Keep.", "engineer": "This game has no Engineer."}


def topics(table: Parts) -> dict[str, Topic]:
    game = table.games.current
    return {topic.id: topic for topic in game.topics} if game else {}


def reply_to(table: Parts, topic: str, viewer: Viewer) -> Reply:
    game = table.games.game
    if topic in topics(table):
        return game.engine.guide.answer(game.state, game.prompt, topic, viewer)
    if topic in _ALWAYS:
        return Reply([_ALWAYS[topic]])
    plain = [name for name, each in topics(table).items() if not each.group]
    raise InvalidError(f"This game has no such topic. It has {', '.join(plain)}.")


def ask_aloud(table: Parts, topic: str) -> None:
    """The short answer; asked again before anything changes, the next part."""
    reply = reply_to(table, topic, table.games.game.asked)
    last_topic, revision, part = table.memory.asked
    part = (part + 1) % len(reply.parts) if (last_topic, revision) == (topic, table.games.revision) else 0
    table.memory.asked = (topic, table.games.revision, part)
    table.speech.answer(reply.parts[part], table.games.game.asked if reply.private else None)


def explain(table: Parts) -> None:
    rule = table.games.game.engine.guide.rules.get(table.speech.rule or "")
    if rule is None:
        raise RefusedError("No rule has come up yet.")
    table.speech.reply(rule)


def toggle_look(table: Parts) -> None:
    table.memory.look_next = not table.memory.look_next
    table.speech.reply("Look. Lay a piece." if table.memory.look_next else "Look is off.")


def look(table: Parts, tag: Tag) -> None:
    game = table.games.current
    if game and belongs(table, tag):
        _look_in_game(table, tag)
    elif tag.game == COMMAND:
        meaning = COMMANDS[tag.piece].help if tag.piece in COMMANDS else ""
        table.speech.reply(f"Command card: {name_of(tag)}. {meaning}".strip())
    else:
        piece = piece_of(tag)
        table.speech.reply(f"{name_and_box(tag)} {piece.text if piece else ''}".strip())


def _look_in_game(table: Parts, tag: Tag) -> None:
    """Whatever the card, the seat that is being asked gets a reply by the same way, so that nothing shows."""
    game, asker = table.games.game, table.games.game.asked
    card = game.definition.card_of(tag.piece, tag.values)

    def seen_by(viewer: Viewer) -> Reply:
        return game.engine.guide.look(game.state, game.prompt, card, viewer)

    reply, reader = seen_by(asker), asker
    if game.holders and game.setup.cards is Medium.TABLE and not table.tags.is_fresh(tag):
        reader = game.holders.reader(game.match, tag.uid, card)
    parts = reply.parts if reader == asker else seen_by(None).parts
    table.speech.answer(" ".join(parts), asker if reply.private else None)
    if reader not in (None, asker) and (own := seen_by(reader)).private:
        table.speech.reply(" ".join(own.parts), reader)


def belongs(table: Parts, tag: Tag) -> bool:
    """Whether the piece is one of the running game's. An expansion may replace a piece of the same name."""
    piece = table.games.game.definition.pieces.get(tag.piece)
    return piece is not None and piece.box == tag.game


def name_and_box(tag: Tag) -> str:
    return f"{name_of(tag)}, from {GAMES[tag.game].title if tag.game in GAMES else tag.game}."
