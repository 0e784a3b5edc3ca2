"""Questions and looks. They are free at any time, and never change the game."""

from controller.table.api import RefusedError
from controller.table.commands import COMMANDS
from controller.table.input.desk import Desk
from controller.table.storage.records import Tag
from controller.table.tags.registry import COMMAND, name_of, piece_of
from engines.catalog import GAMES
from engines.core.errors import InvalidError
from engines.core.event import Viewer
from engines.core.game import Reply, Topic
from engines.core.setup import Medium

# Every game answers these; one without the thing says so.
_ALWAYS = {"keep": "This game has no Keep.", "engineer": "This game has no Engineer."}


def topics(desk: Desk) -> dict[str, Topic]:
    sitting = desk.shelf.sitting
    return {topic.id: topic for topic in sitting.topics} if sitting else {}


def reply_to(desk: Desk, topic: str, viewer: Viewer) -> Reply:
    sitting = desk.sitting
    if topic in topics(desk):
        return sitting.engine.guide.answer(sitting.state, sitting.prompt, topic, viewer)
    if topic in _ALWAYS:
        return Reply([_ALWAYS[topic]])
    plain = [name for name, each in topics(desk).items() if not each.group]
    raise InvalidError(f"This game has no such topic. It has {', '.join(plain)}.")


def ask_aloud(desk: Desk, topic: str) -> None:
    """The short answer; asked again before anything changes, the next part."""
    reply = reply_to(desk, topic, desk.asker)
    last_topic, revision, part = desk.memory.asked
    part = (part + 1) % len(reply.parts) if (last_topic, revision) == (topic, desk.shelf.revision) else 0
    desk.memory.asked = (topic, desk.shelf.revision, part)
    desk.crier.reply(reply.parts[part], desk.asker if reply.private else None)


def explain(desk: Desk) -> None:
    rule = desk.sitting.engine.guide.rules.get(desk.crier.rule or "")
    if rule is None:
        raise RefusedError("No rule has come up yet.")
    desk.crier.reply(rule)


def look(desk: Desk, tag: Tag) -> None:
    sitting = desk.shelf.sitting
    if sitting and belongs(desk, tag):
        _look_in_game(desk, tag)
    elif tag.game == COMMAND:
        meaning = COMMANDS[tag.piece].help if tag.piece in COMMANDS else ""
        desk.crier.reply(f"Command card: {name_of(tag)}. {meaning}".strip())
    else:
        piece = piece_of(tag)
        desk.crier.reply(f"{origin(tag)} {piece.text if piece else ''}".strip())


def _look_in_game(desk: Desk, tag: Tag) -> None:
    """Whatever the card, the seat that is being asked gets a reply by the same way, so that nothing shows."""
    sitting, asker = desk.sitting, desk.asker
    card = sitting.game.card_of(tag.piece, tag.values)

    def seen_by(viewer: Viewer) -> Reply:
        return sitting.engine.guide.look(sitting.state, sitting.prompt, card, viewer)

    reply, reader = seen_by(asker), asker
    if desk.holders and sitting.setup.cards is Medium.TABLE and not desk.tags.is_fresh(tag):
        reader = desk.holders.reader(tag.uid, card)
    parts = reply.parts if reader == asker else seen_by(None).parts
    desk.crier.reply(" ".join(parts), asker if reply.private else None)
    if reader not in (None, asker) and (own := seen_by(reader)).private:
        desk.crier.reply(" ".join(own.parts), reader)


def belongs(desk: Desk, tag: Tag) -> bool:
    """Whether the piece is one of the running game's. An expansion may replace a piece of the same name."""
    piece = desk.sitting.game.pieces.get(tag.piece)
    return piece is not None and piece.box == tag.game


def origin(tag: Tag) -> str:
    return f"{name_of(tag)}, from {GAMES[tag.game].title if tag.game in GAMES else tag.game}."
