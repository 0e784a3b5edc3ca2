"""How people speak of each option."""

from dataclasses import replace
from typing import Any

from engines.castle_panic.board import COLORS, FIELD, RINGS, Color, Space, arcs_of, color_of
from engines.castle_panic.engines_of_war import weapons
from engines.castle_panic.engines_of_war.engineer import Resource
from engines.castle_panic.phrases import things
from engines.castle_panic.prompts import REDO, Kind, Siting
from engines.castle_panic.rules.cards import Barbarian, Masonry
from engines.castle_panic.rules.hits import HitCard
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster
from engines.castle_panic.wizards_tower.spells import Spell
from engines.castle_panic.words.names import Names, structure
from engines.core.phrasebook import MINE, THEIRS, Offer
from engines.core.prompt import DONE, Prompt, seat_of

_RESOURCES = "brick mortar rope wood"
_BUILDING = "engineer to-build to-assign to-commit to-give to-finish resource"
_TRADING = "to-trade to-give to-take their card"
_ATTACKING = "to-hit to-fire damage"
# What may be said with a card, besides its name.
_WITH_CARD = {
    "tar": "to-hold",
    "drive-him-back": "to-push ring:forest",
    "fortify-wall": "wall to-build strongest",
    "scavenge": "to-take to-draw discards deck",
    "draw-2-cards": "to-draw to-take",
    "knock-back": "to-push",
    "flaming": "burning flame",
    "lightning-bolt": "to-push ring:forest to:ring:forest",
    "wall-of-force": "to-push ring:forest",
    "extinguishing-wind": "to-push to-douse flame",
    "teleport": "to-push fortify-wall",
    "wizard-quake": "tower to-discard",
    "mystical-manufacturing": "tower to-build",
    "arcane-assembly": "wall to-build",
    "never-lose-hope": "to-discard to-draw",
    "rain-of-ice": "to-hold all monster",
    "stand-together": "their",
}
_BY_EFFECT = {"scavenge": "discards", "flaming": "burning"}
"""These may go unnamed: "from the discard pile", "set my Archer on fire"."""
_VERBS = {
    "trade": Offer("Trade", "to-trade", _TRADING, "to-give", leads_to="for"),
    "rotate": Offer("Turn the Keep", "to-turn", "place weapon ballista catapult to-take", "keep"),
    "cancel-task": Offer("Cancel the task", "to-cancel", "engineer to-assign to-build"),
    "douse": Offer("Put out a flame", "to-douse", "flame burning to-discard"),
    "show-hand": Offer("Show a hand", "to-show", "hand card to-have it-is"),
    "all-for-one": Offer("All for One", "all-for-one", _ATTACKING),
    "place-wall": Offer("Place my Wall", "wall", "to-build"),
}
_CARD_WORDS: dict[str, tuple[str, str]] = {
    Kind.DISCARD: ("{}", "to-discard"),
    Kind.HIT_CARD: ("with {}", _ATTACKING),
    Kind.AMMUNITION: ("with {}", "ammunition to-load to-discard to-fire"),
    Kind.PAY: ("with {}", "to-discard to-give to-build wall"),
    Kind.SCAVENGE: ("for {}", "to-take to-draw discards deck"),
    Kind.SHOW: ("{}", "to-show to-have it-is"),
    Kind.ORACLE: ("Keep {}", "to-keep to-take"),
    Kind.ORDER: ("{}", "deck it-is nth:1"),
    Kind.CARD: ("{}", "deck new-card"),
}


class Offers:
    def __init__(self, play: Play, prompt: Prompt[Any]) -> None:
        self.play, self.box, self.prompt = play.acting(prompt.seat), play.box, prompt
        self.names = Names(play.box)
        self.about: Any = prompt.about
        self.any_card = " ".join([*play.box.cards, *FIELD, "hero"])
        """Where a trusted hand's cards are not asked for, any may be named."""
        self.seen = {
            option: play.seen(value) for option, value in prompt.options.items() if isinstance(value, Monster)
        }

    def of(self, option: str) -> Offer:
        kind, box = self.prompt.kind, self.box
        if option in self.seen:
            offer = things.monster(self.play, self.seen[option], [*self.seen.values()])
            shares = self.about.shared is not None
            return replace(offer, again=self.about.points - 1) if shares else offer
        if option == DONE:
            return self._done()
        if seat := seat_of(option):
            return self._seat(seat)
        if option.isdecimal():
            return self._number(int(option))
        if kind in (Kind.ACTION, Kind.ALLY_CARD):
            return self._play(option) if option in box.cards else self._verb(option)
        if kind in (Kind.GIVE, Kind.TAKE):
            owner = self.about.seat if kind == Kind.GIVE else self.about.partner
            return traded(self.play.acting(owner), option, given=kind == Kind.GIVE)
        if kind in _CARD_WORDS and option in box.cards:
            return things.card(self.play, option, *_CARD_WORDS[kind])
        if kind in (Kind.TASK, Kind.WEAPON):
            return task(self.names, option) if kind == Kind.TASK else self._piece(option, "to-discard to-hit")
        if option in box.pieces:
            return self._token(option)
        return self._other(option)

    def _done(self) -> Offer:
        kind = self.prompt.kind
        if kind == Kind.ACTION:
            return Offer("Done", "done", "done", "next-up")
        closes = bool(self.about.chosen if kind == Kind.DISCARD else kind == Kind.SHOW and self.about)
        return Offer("" if closes else "Done", "done no usual", "done next-up", "next-up", closes=closes)

    def _seat(self, seat: int) -> Offer:
        who, kind = self.box.who(seat), self.prompt.kind
        if kind == Kind.PARTNER:
            return partner(who, seat)
        names = f"seat-{seat} self-{seat}" + " self-0" * (seat == self.prompt.seat)
        return Offer(who, names, "to-start to-be it-is to-show hand")

    def _number(self, number: int) -> Offer:
        kind = self.prompt.kind
        if kind == Kind.DIE:
            piece = self.about.piece
            return Offer(f"rolled a {number}", things.arc_names(number), f"to-roll {piece} ring:forest")
        if kind == Kind.ARC and isinstance(self.about, Siting):
            spaces = [space for space in self.about.spaces if space.arc == number]
            if self.about.piece in self.box.monsters:  # it is being sent there
                return replace(things.arc_offer(number), says=f"to arc {number}")
            there = things.standing_in(self.play, spaces)
            rings = " ".join(map(things.ring_names, spaces))
            if len(spaces) == 1 or getattr(self.box.pieces[self.about.piece], "area", "") == "arc":
                return things.arc_offer(number, rings, there)
            return replace(things.arc_offer(number), leads_to=there)  # the ring is asked next, and must fit
        before = things.standing_in(self.play, (Space(number, ring) for ring in RINGS))
        return things.arc_offer(number, "wall tower wizards-tower to-build to-be it-is", before)

    def _play(self, option: str) -> Offer:
        printed, box = self.box.cards[option], self.box
        offer = things.card(self.play, option, also=_WITH_CARD.get(option, ""), side=MINE)
        if isinstance(printed, Masonry):
            return Offer("Brick and Mortar", "brick mortar", "brick mortar card", "wall to-build", side=MINE)
        if isinstance(printed, Resource):
            work = self.play.state.engineer
            under_way = work.task if work and work.task else ""
            is_last = len(box.task_needs(self.play.state)) == 1
            hints = f"to-finish to-build {under_way}" if under_way and is_last else "to-commit"
            also = f"card {_BUILDING} {under_way}"
            return replace(offer, also=also, hints=hints, then=_RESOURCES)
        if isinstance(printed, HitCard):
            keep = self.play.state.keep
            hints = "to-hit damage" if keep and keep.weapons else _ATTACKING
            return replace(offer, also=f"{offer.also} {_ATTACKING}", hints=hints)
        if isinstance(printed, Barbarian) or (
            isinstance(printed, Spell) and (printed.damage or printed.slays)
        ):
            offer = replace(offer, hints="to-hit", costly=True)
        if option in _BY_EFFECT:
            offer = replace(offer, hints=_BY_EFFECT[option])
        trusted = self.any_card if option == "scavenge" and not self.play.hand().known else ""
        aims = f"{_ATTACKING} wizard all monster burning flame" if printed.targets(self.play) else "to-hit"
        return replace(offer, also=f"{offer.also} {aims} {trusted}")

    def _verb(self, verb: str) -> Offer:
        box, work = self.box, self.play.state.engineer
        if verb == "discard":
            known, decks = self.play.hand().known, " ".join(box.decks)
            unasked = "" if known and len(box.decks) > 1 else decks if known else f"{decks} {self.any_card}"
            return Offer(
                "Discard", "to-discard", f"card hand to-draw to-take new-card #1 deck {unasked}", then=decks
            )
        if verb == "task":
            tasks = " ".join(box.verbs[verb].shortcuts(self.play))
            return Offer("Task", "to-assign", f"{_BUILDING} to-take", "to-build", tasks, then=_RESOURCES)
        if verb.startswith("fire-"):
            weapon = verb.removeprefix("fire-")
            spaces = {each.space for each in weapons.in_range(self.play)}
            also = f"{_ATTACKING} {weapon} ammunition keep"
            if weapon == "catapult" and len({space.arc for space in spaces}) == 1:
                arc = next(iter(spaces)).arc
                also += f" {things.arc_names(arc)} {color_of(arc)}"
                if len(spaces) == 1:
                    also += f" {things.ring_names(*spaces)} {things.standing_in(self.play, spaces)}"
            return Offer(box.verbs[verb].name, weapon, also, "to-fire to-load weapon")
        offer = _VERBS[verb]
        if verb == "trade":
            blind = not any(self.play.hand(seat).known for seat in self.play.seats)
            return replace(offer, also=f"{offer.also} {self.any_card * blind}")
        if verb == "cancel-task" and work:
            return replace(offer, also=f"{offer.also} {work.task}", costly=True)
        return offer

    def _piece(self, piece: str, also: str) -> Offer:
        return Offer(self.names.piece(piece), piece, also)

    def _token(self, token: str) -> Offer:
        """The Dragon comes by its Harbinger."""
        family = token.removesuffix("-harbinger") if token.endswith("-harbinger") else ""
        hints = "harbinger" if family else "plague" if token.startswith("plague") else ""
        arc = self.about if self.prompt.kind == Kind.ARRANGE else getattr(self.about, "arc", None)
        also = f"monster boss deck {things.arc_names(arc) if arc else ''}"
        chosen = "" if self.prompt.real else "to-take to-keep to-trade to-discard"
        return Offer(self.names.piece(token), f"{token} {family}", f"{also} {chosen}", hints)

    def _other(self, option: str) -> Offer:
        kind = self.prompt.kind
        if option in COLORS and kind in (Kind.FACING, Kind.COLOR):
            return color(self.play, Color(option), faces=kind == Kind.FACING)
        if kind == Kind.RING:
            space: Space = self.prompt.options[option]
            aimed = self.about.piece not in self.box.monsters
            return things.ring_offer(space, things.standing_in(self.play, [space]) if aimed else "")
        if kind == Kind.DECK:
            hints, decks = "to-draw to-take card new-card deck draw-2-cards", " ".join(self.box.decks)
            says = f"{self.box.decks[option].name} deck"
            return Offer(says, option, "#1", hints, then=decks, again=self.about.left - 1)
        if kind == Kind.CARD:
            return Offer(
                f"Reshuffle the {self.box.decks[option].name} deck", "to-shuffle", f"{option} deck discards"
            )
        if option == REDO:
            last = self.play.turn.last_hit
            return Offer("on the last hit", option, last.card if last else "")
        if option in ("yes", "no"):
            return Offer(option.capitalize(), option, f"{option} to-trade hand")
        if option == "roll":
            return Offer("Roll", "to-roll")
        return flame(option)


def partner(who: str, seat: int) -> Offer:
    return Offer(f"with {who}", f"seat-{seat}", f"seat-{seat} {_TRADING}")


def traded(play: Play, card: str, *, given: bool) -> Offer:
    return things.card(play, card, "my {}" if given else "for {}", _TRADING, MINE if given else THEIRS)


def task(names: Names, name: str) -> Offer:
    return Offer(f"for {names.task(name)}", name, f"{name} {_BUILDING}")


def color(play: Play, which: Color, *, faces: bool) -> Offer:
    there = things.standing_in(play, (Space(arc, ring) for arc in arcs_of(which) for ring in RINGS))
    hints = " ".join([*map(things.arc_names, arcs_of(which)), there])
    return Offer(f"{'to' if faces else 'on'} {which}", which, f"place arc {'keep to-turn' * faces}", hints)


def flame(name: str) -> Offer:
    """A structure, by an id such as wall-3."""
    kind, _, arc = name.partition("-")
    kind = "fortify-wall wall" if kind == "fortify" else kind
    names = f"{kind} {kind.split()[-1]}:{arc} {things.arc_names(int(arc))}" if arc else kind
    return Offer(f"on {structure(name)}", names, "flame burning to-douse monster")
