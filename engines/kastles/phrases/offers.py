"""How people speak of each option."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engines.core.english import listed
from engines.core.phrasebook import MINE, THEIRS, Offer
from engines.core.prompt import Prompt, seat_of
from engines.core.rack import slots_of
from engines.kastles.box import Run
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.prompts import Aiming, Ask, Discarding, Loading, Pairing, Using, Verb
from engines.kastles.rules.moves import Move
from engines.kastles.state import Deed, State
from engines.kastles.words.names import Names

IN_PLAY = "catapult-in-play"
"""The sense of a Catapult that stands on the table, and is no card in the hand."""
_AT_WALLS = "wall kastle their to-hit to-give"
_FIRING = f"to-fire to-hit ammo boulders card to-discard {IN_PLAY} #10 #12 #15"
_FIRING += " boulders:10 boulders:12 boulders:15"
# How each deed is said back, the words that pick it among a card's uses, and the others that fit it.
_DEEDS = {
    Deed.PLANT: ("on {who}", "", f"to-plant {_AT_WALLS}"),
    Deed.IGNITE: ("at {who}'s Gunpowder", "to-ignite gunpowder wall", f"to-fire to-launch {_AT_WALLS}"),
    Deed.BURN_BOAT: ("at {who}'s Boat", "to-sink boat", "to-fire to-hit to-ignite their"),
    Deed.HUNT: ("to chase the Saboteur", "to-hunt saboteur", "wall kastle to-hit"),
    Deed.REBUILD: ("to rebuild", "to-build", "wall kastle to-fill"),
    Deed.FILL_MOAT: ("to fill {who}'s Moat", "to-fill moat", "their to-hit to-hunt"),
    Deed.SABOTAGE: ("on {who}", "", f"to-plant {_AT_WALLS}"),
    Deed.DOUSE: ("", "to-wash gunpowder", "wall kastle"),
    Deed.SET_CATAPULT: ("", "", "to-build kastle"),
    Deed.STEAL_CATAPULT: ("to steal {who}'s Catapult", IN_PLAY, "to-steal their"),
    Deed.STEAL_BOAT: ("to steal {who}'s Boat", "boat", "to-steal their"),
    Deed.SNATCH: ("to steal a card from {who}", "hand card", "to-steal their"),
    Deed.SPY: ("on {who}", "", f"to-plant to-peek to-trade to-steal {_AT_WALLS}"),
    Deed.MELT: ("on {who}'s Catapult", IN_PLAY, "to-melt to-hit their"),
    Deed.DIG_MOAT: ("", "", "to-dig to-build kastle"),
    Deed.LAUNCH_BOAT: ("", "", "to-launch to-build kastle"),
    Deed.DRAGON: ("on {who}", "", f"to-fire {_AT_WALLS}"),
    Deed.SEEK_DRAGON: ("on {who}", "", "dragon to-seek to-steal their hand"),
}
_HINTS = {
    Kind.FLAMING_ARROW: "to-ignite to-sink",
    Kind.JACKO: "to-build to-hunt to-fill",
    Kind.WATER: "to-wash",
    Kind.THIEVES: "to-steal",
    Kind.CRUCIBLE: "to-melt",
}
_VERBS: dict[str, Offer] = {
    Verb.DONE: Offer("Done", "done", "done", "next-up"),
    Verb.FIRE: Offer("Fire", "to-fire", _FIRING, f"{IN_PLAY} to-hit"),
    Verb.DISCARD: Offer("Discard", "to-discard", "card to-draw to-take #1 done next-up", "to-trade"),
    Verb.DO_OR_DIE: Offer("Do or die", "do-or-die"),
}
_WHOLE_HAND = "to-discard to-trade to-draw to-take card hand all #5 done next-up"


def offers(names: Names, state: State, prompt: Prompt[Any]) -> dict[str, Offer]:
    return {option: _offer(names, state, prompt, option) for option in prompt.options}


def _offer(names: Names, state: State, prompt: Prompt[Any], option: str) -> Offer:
    about, value = prompt.about, prompt.options[option]
    if isinstance(about, Using):
        return use(names, prompt.seat, value)
    if isinstance(about, Aiming):
        return walls(value, MINE if about.owner == prompt.seat else THEIRS, about.owner)
    if option in names.box.cards:
        return _card(names, state, prompt, option)
    if (seat := seat_of(option)) and prompt.kind == Ask.FIRST_PLAYER:
        own = f"self-{seat}" + " self-0" * (seat == prompt.seat)
        return Offer(names.who(seat), f"{option} {own}", "to-start to-be it-is")
    if seat:
        return target(names, seat)
    if prompt.kind == Ask.DEFEND:
        return Offer("No defense", "no-defense done no", "no-defense done no")
    if isinstance(about, Loading):
        return Offer("", "to-fire", closes=True)
    if option == Verb.DISCARD_ALL:
        return Offer("Discard all", "discard-all", _WHOLE_HAND)
    if option == Verb.DISCARD and prompt.kind == Ask.ACTION and not prompt.private:
        return replace(_VERBS[option], also=f"{_VERBS[option].also} {' '.join(Kind)}")  # it is not asked
    if option in _VERBS:
        return _VERBS[option]
    says = {ROYAL: names.card(ROYAL), "other": "Another card", "random": "Let the table pick"}
    return Offer(says.get(option, "No"), option, f"{option} card wall", " ".join(Kind) * (option == "other"))


def _card(names: Names, state: State, prompt: Prompt[Any], option: str) -> Offer:
    printed, about = names.box.cards[option], prompt.about
    slots = slots_of(state.kastles[prompt.seat].rack if prompt.private else None, option)
    dot = "dot" if printed.red_dot else "plain"
    named = " ".join([printed.kind, *(f"slot:{slot}" for slot in slots)])
    offer = Offer(names.distinct(option), named, f"card boulders:{printed.boulders} {dot}")
    if prompt.kind == Ask.ACTION:
        return replace(offer, hints=_HINTS.get(printed.kind, ""), side=MINE)
    if isinstance(about, Loading | Pairing):
        return replace(
            offer, says=f"with {offer.says}", also=f"{offer.also} {_FIRING * isinstance(about, Loading)}"
        )
    if prompt.kind == Ask.DEFEND:
        stops = "to-have to-wash to-hunt to-fire wall their dragon flaming-arrow saboteur boulders ammo"
        return replace(offer, also=f"{offer.also} {stops} yes", hints="to-defend")
    if prompt.kind == Ask.DRAGON:
        return replace(offer, names=f"{named} yes", also=f"{offer.also} to-have it-is to-give to-take")
    also = "to-discard" if isinstance(about, Discarding) else "wall deck"
    return replace(offer, also=f"{offer.also} {also}")


def use(names: Names, seat: int, move: Move) -> Offer:
    says, picks, also = _DEEDS[move.deed]
    own = move.target == seat
    who = "" if move.deed in (Deed.HUNT, Deed.REBUILD) else f"seat-{move.target} {'own' * own}"
    also = f"{picks} {also} seat-{move.target} all"
    also = " ".join(each for each in also.split() if not (own and each == "their"))
    return Offer(says.format(who=names.who(move.target)), f"{move.deed}-{move.target} {who} {picks}", also)


def target(names: Names, seat: int) -> Offer:
    return Offer(f"at {names.who(seat)}", f"seat-{seat}", f"seat-{seat} {_AT_WALLS}")


def walls(run: Run, side: str, owner: int) -> Offer:
    named = " ".join(f"wall:{wall} #{wall}" for wall in run)
    says = f"wall{'s' * (len(run) > 1)} {listed(run)}"
    return Offer(says, named, f"wall kastle to-hit seat-{owner} {'their' * (side == THEIRS)}", side=side)


def settled(names: Names, seat: int, move: Move, pair: Kind | None) -> Iterator[Offer]:
    """All of a play, for the parts that were not asked."""
    yield use(names, seat, move)
    side = MINE if move.target == seat else THEIRS
    yield from (walls((wall,), side, move.target) for wall in move.walls)
    yield from [Offer(names.box.name(pair), pair)] * move.copies if pair else ()
