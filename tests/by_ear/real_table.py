"""A real box, and hands that do with it exactly what the table says, and no more."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from random import Random

from engines.core.english import plural
from tests.by_ear.listener import NUMBERS, count, digits

LOOSE, BOX, PILE = "loose", "back in the box", "monster pile"
_ORDERS = []
_TOKENS = ("Monsters", "Effect tokens", "Equipment")
_BEGUN = re.compile(r"'s turn\.|Round 1 begins")


def obeys(pattern):
    def register(method):
        _ORDERS.append((re.compile(pattern), method))
        return method

    return register


@dataclass(eq=False)
class Thing:
    id: str
    name: str
    group: str
    uid: str | None = None
    """None while it has no sticker."""
    face_down: bool = False


def unpack(game):
    """Engines of War comes on top of the base game, whose own Brick and Mortar get no sticker."""
    things = [
        Thing(each.id, each.name, each.group) for each in game.pieces.values() for _ in range(each.count)
    ]
    spare = ["Brick", "Mortar"] * 4 * ("rope" in game.pieces)
    return things, [Thing(f"old-{name.lower()}", f"old {name}", "Castle cards") for name in spare]


class RealTable:
    """`player` has `said`, `tap(key)` and `lay(uid)`. One who sorts `by_sight` can also read the pieces."""

    def __init__(self, player, things, seats, *, by_sight=False, purple=(), seed=1):
        self._player, self._seats, self._by_sight, self._purple = player, seats, by_sight, purple
        self._random = Random(seed)
        self.heaps = defaultdict(list, {LOOSE: self._random.sample(things, len(things))})
        self.mixed, self.standing, self.archer_ring, self.given = set(), set(), [], Counter()
        self._to_lay = []

    def set_up(self):
        """From the offer of the steps to the first turn."""
        for _ in range(400):
            said = self._player.said
            for sentence in re.split(r"(?<=[.!?]) ", said):
                self._hear(sentence)
            if _BEGUN.search(said):
                return self
            if not self._by_sight and (sort := re.search(r"(?:Sort|lay) the (tokens|cards)", said)):
                self._sort_by_ear(sort[1])
            elif thing := self._asked_for(said):
                self._player.lay(thing.uid)
            else:
                self._player.tap("select")
        raise AssertionError(f"The set-up never ends: {said}")

    def ids(self, heap):
        return Counter(thing.id for thing in self.heaps[heap.lower()])

    def is_mixed_face_down(self, heap):
        return heap.lower() in self.mixed and all(thing.face_down for thing in self.heaps[heap.lower()])

    def _hear(self, sentence):
        for pattern, method in _ORDERS:
            if match := pattern.search(sentence):
                method(self, **match.groupdict())

    def _move(self, things, heap):
        """Whatever joins a heap lies on top of it, until that is mixed again."""
        things = list(things)
        for each in self.heaps.values():
            each[:] = [thing for thing in each if thing not in things]
        self.heaps[heap.lower()] += things
        self.mixed.discard(heap.lower())

    def _loose(self, fits):
        return [thing for thing in self.heaps[LOOSE] if fits(thing)]

    def _named(self, words, heap=LOOSE):
        """ "two Orcs and a Troll", or "the King and the Thief"."""
        found = []
        for part in re.split(rf"(?:, | and )(?=(?:the|{'|'.join(NUMBERS)}|\d+) )", words):
            many, name = part.split(" ", 1)
            copies = [each for each in self.heaps[heap] if name in (each.name, plural(each.name))]
            wanted = 1 if many == "the" else count(many)
            assert len(copies) >= wanted, f"There is no {part} among the {heap}"
            found += copies[:wanted]
        return found

    def _sort_by_ear(self, sort):
        things = self._loose(lambda thing: (thing.group in _TOKENS) == (sort == "tokens"))
        if "If it has no sticker, it goes back in the box." in self._player.said:
            self._move((thing for thing in things if not thing.uid), BOX)
        for thing in (thing for thing in things if thing.uid):
            self._player.lay(thing.uid)
            said = self._player.said
            self._move([thing], BOX if "not used" in said else said.split(".")[0].split(", ")[-1])
            if rest := re.search(r"(?:The rest:|All the others are for the) ([\w ]+)\.", said):
                self._move((each for each in things if each in self.heaps[LOOSE]), rest[1])
                return self._player.tap("select") if "All the others" in said else None
        return None

    def _asked_for(self, said):
        if "Lay the starting Monster" in said:
            self._move(self.heaps["starting monsters"][-1:], "drawn")
            return self.heaps["drawn"][0]
        if re.search(r"Draw a Monster token for arc \d\.$", said):
            return self._draw(PILE, "drawn")
        if "makes way" in said:
            self._move(self.heaps["purple districts"][:1], BOX)
            return self.heaps[BOX][-1]
        if re.search(r"from your deal|more cards?\.$", said):
            return self._to_lay.pop()
        if deck := re.search(r"[Ss]can .* from the ([\w ]*deck)", said):
            return self._draw(deck[1], self._seats[0])
        return None

    def _draw(self, heap, to, many=1):
        assert self.is_mixed_face_down(heap), f"The {heap} has not been mixed face down"
        drawn = self.heaps[heap.lower()][-many:]
        self._move(drawn, to)
        return drawn[0]

    # Sorting by sight

    @obeys(r"^(?:Take these for the|Put these) (?P<heap>[\w ]+?)(?: too)?: (?P<words>.*)\.")
    def take(self, heap, words):
        self._move(self._named(words), heap)

    @obeys(r"^The other (?:\d+ )?(?P<sort>tokens|districts) are the (?P<heap>[\w ]+)")
    def take_the_others(self, sort, heap):
        groups = _TOKENS if sort == "tokens" else ("Districts", "Starred districts")
        self._move(self._loose(lambda thing: thing.group in groups), heap)

    @obeys(r"^The \d+ (?P<group>\w+ cards).* are the (?P<heap>[\w ]+)")
    def take_by_their_backs(self, group, heap):
        self._move(self._loose(lambda thing: thing.group == group), heap)

    @obeys(r"^(?:Put|Take) the (?P<which>.*?),? (?P<where>back in the box|and keep them apart)\.")
    def take_a_kind(self, which, where):
        purple = self._purple
        fits = {
            "base game's Brick": lambda thing: thing.name.startswith("old "),
            "Moats and Boats": lambda thing: thing.name in ("Moat", "Boat"),
            "other characters": lambda thing: "haracters" in thing.group,
            "purple districts": lambda thing: thing.id in purple,
            "starred districts": lambda thing: thing.group == "Starred districts",
            "Graveyard": lambda thing: thing.name == "Graveyard",
        }
        for words in filter(which.__contains__, fits) if self._by_sight else ():
            self._move(self._loose(fits[words]), BOX if where == BOX else words)

    @obeys(r"^Take out the four royal cards")
    def take_royals(self):
        self._move(self._loose(lambda thing: self._by_sight and thing.group == "Royals"), "royal cards")

    @obeys(r"^The rest are the deck")
    def take_the_rest(self):
        self._move(self._loose(lambda _: self._by_sight), "deck")

    # Mixing and dealing

    @obeys(r"^Shuffle the (?P<heap>[\w ]*deck), and lay it face down")
    @obeys(r"^Turn the (?P<heap>Monster pile) face down, and mix")
    @obeys(r"^Mix the (?P<heap>Harbingers) face down")
    def mix(self, heap):
        self._random.shuffle(self.heaps[heap.lower()])
        self.mixed.add(heap.lower())
        for thing in self.heaps[heap.lower()]:
            thing.face_down = True

    @obeys(r"^Mix (?P<source>it) back into the (?P<heap>Monster pile)")
    @obeys(r"^Mix the (?P<source>late tokens).* into the (?P<heap>Monster pile), face down")
    @obeys(r"^Now mix .*(?P<source>Harbinger) into the (?P<heap>Monster pile), face down")
    @obeys(r"^Shuffle the other (?P<source>purple districts) into the (?P<heap>district deck)")
    def mix_in(self, source, heap):
        self._move(self.heaps[{"it": "drawn", "Harbinger": "harbingers"}.get(source, source)], heap)
        self.mix(heap)

    @obeys(r"^Now mix (?P<many>\w+) of .*Harbingers into the Monster pile, unseen")
    def add_harbingers(self, many):
        self._draw("harbingers", PILE, count(many))
        self.mix(PILE)

    @obeys(r"^Put the (?P<heap>other Harbingers|spare ones) back in the box")
    def put_away(self, heap):
        self._move(self.heaps["harbingers" if "Harbingers" in heap else "royal cards"], BOX)

    @obeys(r"^Deal each player(?P<but> but the Overlord)? (?P<cards>.*)")
    def deal(self, but, cards):
        for seat in self._seats[:-1] if but else self._seats:
            for many, deck in re.findall(r"(\w+) (\w+) cards?", cards):
                self._draw(f"{deck} deck", seat, count(many))
        self._to_lay = list(self.heaps[self._seats[0].lower()])

    @obeys(r"^(?P<who>.*), draw (?P<many>\w+) (?P<deck>)cards(?: each)?\.")
    @obeys(r"^Deal (?P<many>\w+) (?P<deck>district )cards to (?P<who>.*)")
    def deal_to(self, who, many, deck):
        for seat in filter(who.__contains__, self._seats):
            self._draw(f"{deck}deck", seat, count(many))

    @obeys(r"^Lay a royal card face up in front of each player")
    def deal_royals(self):
        for seat in self._seats:
            self._move(self.heaps["royal cards"][:1], f"{seat}'s royals")

    @obeys(r"^Deal (?P<many>\w+) cards face down round each royal card")
    def deal_walls(self, many):
        for seat in self._seats:
            self._draw("deck", f"{seat}'s walls", count(many))

    @obeys(r"^Give (?P<who>each player) (?P<many>\d) (?P<what>gold)")
    @obeys(r"^Give (?P<many>a) (?P<what>Wall) to (?P<who>.*)")
    def give(self, who, many, what):
        self.given.update(
            {(seat, what): count(many) for seat in self._seats if seat in who or "player" in who}
        )

    # The board

    @obeys(r"^Stand a (?P<what>Tower|Wall) in .*each arc")
    def stand_six(self, what):
        self.standing |= {(what, arc) for arc in range(1, 7)}

    @obeys(r"^Put a (?P<what>Wall) in arc (?P<arc>\d)")
    @obeys(r"^Stand the (?P<what>Keep) in the center(?P<arc>)")
    @obeys(r"^Stand the (?P<what>Wizard's Tower) in arc (?P<arc>\d), in place of the plain Tower")
    def stand(self, what, arc):
        self.standing.add((what, int(arc or 0)))
        if what == "Wizard's Tower":
            self.standing.remove(("Tower", int(arc)))

    @obeys(r"^Put (?:an? )?(?P<name>[A-Z].*) with \w+ health in the Archer ring of (?P<arcs>.*)")
    def start_monsters(self, name, arcs):
        for arc in digits(arcs):
            monster = self._named(f"a {name}", "drawn" if self.heaps["drawn"] else "starting monsters")
            self._move(monster, "board")
            self.archer_ring.append((arc, monster[0].id))
