"""Questions and looks. They are free at any time, and never change the game."""

from itertools import islice

from controller.table.commands import COMMANDS
from controller.table.game.open_game import SINCE
from controller.table.input.parts import Parts
from controller.table.storage.records import Tag
from controller.table.tags.registry import COMMAND, name_of, piece_of
from engines.catalog import GAMES
from engines.core import player
from engines.core.english import in_parts
from engines.core.errors import InvalidError
from engines.core.event import Viewer
from engines.core.game import BRIEFING, HINT, Reply, Topic
from engines.core.line import Line
from engines.core.setup import Medium

# Every game answers these; one without the thing says so.
_ALWAYS = {"keep": "This game has no Keep.", "engineer": "This game has no Engineer."}


def topics(table: Parts) -> dict[str, Topic]:
    game = table.games.current
    return {topic.id: topic for topic in game.topics} if game else {}


def reply_to(table: Parts, topic: str, viewer: Viewer) -> Reply:
    game = table.games.game
    if topic == SINCE:
        return _since(table, viewer)
    if topic in topics(table):
        asker = game.asked if topic == HINT and not game.hides else viewer
        return player.reply(game.engine, game.match, topic, asker, game.think)
    if topic in _ALWAYS:
        return Reply([_ALWAYS[topic]])
    plain = [name for name, each in topics(table).items() if not each.group]
    raise InvalidError(f"This game has no such topic. It has {', '.join(plain)}.")


def _since(table: Parts, viewer: Viewer) -> Reply:
    """A seat's secrets are part of it only if it has a channel to hear them on."""
    game, confidant = table.games.game, table.speech.channels.of(viewer)
    seat = viewer or game.asked
    gists = game.journal.since_last_turn(seat, confidant) if seat else []
    return Reply(
        in_parts(gists) or ["Nothing that matters has happened since your last turn."], bool(confidant)
    )


def last_topic(table: Parts) -> str:
    return table.announcer.answered.get(table.replies.asker, ("",))[0]


def ask_aloud(table: Parts, topic: str) -> None:
    """The short answer; asked again before anything changes, the next part."""
    reply = reply_to(table, topic, table.replies.asker)
    last, revision, part = table.announcer.answered.get(table.replies.asker, ("", 0, 0))
    is_again = (last, revision) == (topic, table.games.revision)
    _say_part(table, topic, reply, (part + 1) % len(reply.parts) if is_again else 0)


def more(table: Parts) -> None:
    """The next part of the last answer, as things stand now."""
    topic, _, part = table.announcer.answered.get(table.replies.asker, (BRIEFING, 0, -1))
    reply = reply_to(table, topic if topic in topics(table) else BRIEFING, table.replies.asker)
    if part + 1 < len(reply.parts):
        _say_part(table, topic, reply, part + 1)
    else:
        table.replies.say("That is all.", private=reply.private)


def _say_part(table: Parts, topic: str, reply: Reply, part: int) -> None:
    table.announcer.answered[table.replies.asker] = (topic, table.games.revision, part)
    words = reply.parts[part]
    goes_on = part + 1 < len(reply.parts)
    # A private answer teaches nothing, since a lesson that was missing later would tell of it.
    if goes_on and not reply.private and table.tutor.first_time("tip:more"):
        words += " For more, ask the same again."
    table.replies.say(Line(words, more="There is more." * goes_on), private=reply.private)


def entry_beside(table: Parts, place: int, steps: int) -> tuple[str, int]:
    """Step through the journal from so many entries back: earlier for 1, later for -1."""
    game, wanted = table.games.current, place + steps
    entries = game.journal.backward(table.replies.listener) if game and wanted > 0 else iter(())
    texts = (entry.text for entry in entries if entry.text)
    if text := next(islice(texts, max(wanted - 1, 0), None), None):
        return text, wanted
    return "Nothing earlier." if steps > 0 else "Nothing later.", place


def hear_again(table: Parts, steps: int) -> None:
    revision, place = table.memory.heard_again
    words, place = entry_beside(table, place if revision == table.games.revision else 0, steps)
    table.memory.heard_again = (table.games.revision, place)
    table.replies.say(words)


def explain(table: Parts) -> None:
    rule = table.games.game.engine.guide.rules.get(table.speech.rule_heard_by(table.replies.listener) or "")
    table.replies.say(rule or "No rule has come up yet.")


def toggle_look(table: Parts) -> None:
    table.memory.look_next = not table.memory.look_next
    table.replies.say("Look. Lay a piece." if table.memory.look_next else "Look is off.")


def look(table: Parts, tag: Tag) -> None:
    game = table.games.current
    if game and belongs(table, tag):
        _look_in_game(table, tag)
    elif tag.game == COMMAND:
        meaning = COMMANDS[tag.piece].help if tag.piece in COMMANDS else ""
        table.replies.say(f"Command card: {name_of(tag)}. {meaning}".strip())
    else:
        piece = piece_of(tag)
        table.replies.say(f"{name_and_box(tag)} {piece.text if piece else ''}".strip())


def _look_in_game(table: Parts, tag: Tag) -> None:
    """Whatever the card, the asker gets a reply by the same way, so that nothing shows."""
    game, asker = table.games.game, table.replies.asker
    card = game.definition.card_of(tag.piece, tag.values)

    def seen_by(viewer: Viewer) -> Reply:
        return game.engine.guide.look(game.state, game.prompt, card, viewer)

    reply, reader = seen_by(asker), asker
    if game.holders and game.setup.cards is Medium.TABLE and not table.tags.is_fresh(tag):
        reader = game.holders.reader(game.match, tag.uid, card, asker)
    parts = reply.parts if reader == asker else seen_by(None).parts
    table.replies.say(" ".join(parts), private=reply.private)
    if reader not in (None, asker) and (own := seen_by(reader)).private:
        table.speech.reply(" ".join(own.parts), reader)


def belongs(table: Parts, tag: Tag) -> bool:
    """Whether the piece is one of the running game's. An expansion may replace a piece of the same name."""
    piece = table.games.game.definition.pieces.get(tag.piece)
    return piece is not None and piece.box == tag.game


def name_and_box(tag: Tag) -> str:
    return f"{name_of(tag)}, from {GAMES[tag.game].title if tag.game in GAMES else tag.game}."
