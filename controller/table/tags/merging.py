"""Adding a file's tags to those that the table has."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from controller.table.storage.records import Records, Tag
from controller.table.tags import uids
from controller.table.tags.kit import Tally
from controller.table.tags.registry import piece_of
from controller.table.tags.tag_file import MOST_TAGS
from engines.core.errors import InvalidError


@dataclass
class Outcome:
    new: int = 0
    changed: int = 0
    same: int = 0
    notes: list[str] = field(default_factory=list)


def merge(records: Records, tags: Sequence[Tag]) -> Outcome:
    """All or nothing. A sticker known under any id stays one piece, with the file's meaning."""
    stored = records.every_tag()
    listed = {each for tag in tags for each in (tag.uid, *tag.aliases)}
    whole = uids.shortened({tag.uid for tag in (*stored, *tags)})
    owners = {each: tag for tag in stored for each in (tag.uid, *tag.aliases)}
    owners |= {whole[tag.uid]: tag for tag in stored if tag.uid in whole and whole[tag.uid] not in owners}
    outcome, merged = Outcome(), []
    replaced: set[str] = set()
    for tag in tags:
        old = owners.get(tag.uid) or owners.get(whole.get(tag.uid, ""))
        if old is None or old.uid in replaced or (old.uid != tag.uid and old.uid in listed):
            outcome.new += 1
            merged.append(tag)
            continue
        replaced.add(old.uid)
        uid = tag.uid if whole.get(old.uid) == tag.uid else old.uid
        aliases = {*tag.aliases, *(each for each in old.aliases if each not in listed or each == tag.uid)}
        kept = old.values if (old.game, old.piece) == (tag.game, tag.piece) else {}
        merged.append(replace(tag, uid=uid, values=kept | tag.values, aliases=tuple(sorted(aliases - {uid}))))
        outcome.same += merged[-1] == old
        outcome.changed += merged[-1] != old
    if len(stored) + outcome.new > MOST_TAGS:
        raise InvalidError(f"The table would have more than {MOST_TAGS:,} tags, which is the most.")
    records.change_tags(merged, replaced)
    outcome.notes = list(_notes(merged, Tally(records.tags())))
    return outcome


def _notes(tags: Sequence[Tag], tally: Tally) -> Iterator[str]:
    pieces = {(tag.game, tag.piece): piece for tag in tags if (piece := piece_of(tag))}
    for piece in pieces.values():
        if not piece.values and tally.has(piece) > piece.count:
            yield f"{piece.name} has {tally.has(piece)} tags, and its box holds {piece.count}."
    for tag in tags:
        if uids.is_random(tag.uid):
            yield f"{uids.spelled(tag.uid)} looks like a phone or a bank card, whose UID keeps changing."
