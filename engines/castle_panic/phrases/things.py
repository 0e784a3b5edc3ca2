"""How people speak of a card, a Monster or a place, whichever question it answers."""

from collections.abc import Iterable, Sequence

from engines.castle_panic.board import DEPTH, Ring, Space, color_of
from engines.castle_panic.events import Seen
from engines.castle_panic.rules.play import Play
from engines.castle_panic.words.names import health, place, ring
from engines.core.phrasebook import Offer
from engines.core.rack import slots_of

_AT_MONSTERS = "monster place to-hit to-take to-give damage to-share"


def card(play: Play, piece: str, says: str = "{}", also: str = "", side: str = "") -> Offer:
    """ "The Knight" will do for a Red Knight, if no other fits."""
    printed, rack = play.box.cards[piece], play.state.racks[play.seat - 1]
    family = printed.role or ("fireball" if piece.endswith("-fireball") else "")
    slots = " ".join(f"slot:{slot}" for slot in slots_of(rack, piece))
    color = " ".join(each for each in piece.split("-")[:1] if family)
    return Offer(
        says.format(printed.name), f"{piece} {family} {slots}", f"card hand {color} {also}", side=side
    )


def monster(play: Play, seen: Seen, among: Sequence[Seen] = ()) -> Offer:
    """ "The Troll" may be the Troll Mage, but only while no plain Troll is on the board."""
    kind, others = play.box.monsters[seen.kind], among or [seen]
    on_board = {each.kind for each in play.state.monsters}
    family = [each for each in seen.kind.split("-") if each in ("goblin", "orc", "troll", "tower")]
    traits = {
        "wounded": seen.health < kind.health,
        "unhurt": seen.health >= kind.health,
        "tarred": seen.tarred,
        "burning": seen.flames,
        "flying": kind.flying,
        "boss": kind.rank.endswith("boss"),
        "weakest": seen.health == min(each.health for each in others),
        "strongest": seen.health == max(each.health for each in others),
        "nearest": DEPTH[seen.ring] == max(DEPTH[each.ring] for each in others),
        "farthest": DEPTH[seen.ring] == min(DEPTH[each.ring] for each in others),
    }
    names = [seen.kind, *(each for each in family if each not in on_board), f"health:{seen.health}"]
    names += [space_names(seen.space), *(trait for trait, holds in traits.items() if holds)]
    twins = [each for each in play.state.monsters if each.kind == seen.kind]
    in_arc = [each for each in twins if each.arc == seen.arc]
    where = place(seen.space) if any(each.ring is not seen.ring for each in in_arc) else f"arc {seen.arc}"
    state = f"{'tarred ' * seen.tarred}{'burning ' * bool(seen.flames)}" * seen.confusable
    says = f"on the {state}{kind.name} in {where}" + f" with {health(seen.health)}" * seen.confusable
    return Offer(says, " ".join(names), _AT_MONSTERS)


def standing_in(play: Play, spaces: Iterable[Space]) -> str:
    """A place can be named by a Monster that is there."""
    there = (each for space in spaces for each in play.within(space))
    return " ".join(dict.fromkeys(each.kind for each in there))


def arc_names(arc: int) -> str:
    return f"arc:{arc} #{arc}"


def ring_names(space: Space) -> str:
    return f"ring:{space.ring} zone:{color_of(space.arc)}-{space.ring}"


def space_names(space: Space) -> str:
    beside = {Ring.SWORDSMAN: f"wall wall:{space.arc}", Ring.CASTLE: f"tower:{space.arc}"}.get(space.ring, "")
    return f"{arc_names(space.arc)} {ring_names(space)} {color_of(space.arc)} {beside}"


def arc_offer(arc: int, also: str = "", hints: str = "") -> Offer:
    names = f"{arc_names(arc)} wall:{arc} tower:{arc} to:arc:{arc} to:#{arc}"
    return Offer(
        f"in arc {arc}", names, f"arc place monster {also}", f"{color_of(arc)} to:{color_of(arc)} {hints}"
    )


def ring_offer(space: Space, hints: str = "") -> Offer:
    names = f"{ring_names(space)} {space.ring}"
    names += "".join(f" to:{each}" for each in names.split())
    return Offer(f"in {ring(space.ring)}", names, "place to:place arc", hints)
