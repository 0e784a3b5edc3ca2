"""Keeps a Castle Panic board from what the room hears, as someone moving the pieces would.

It knows which Monsters climb, stand still or shrug off spells, that a hit card's name gives its ring, and
that a Wall or Barricade holds a Monster back. It knows no Monster's health until it is told.
"""

import re
from collections import Counter
from dataclasses import dataclass

from engines.core.english import plural, slug

RINGS = ["forest", "archer", "knight", "swordsman", "castle"]
COLORS = {"red": (1, 2), "green": (3, 4), "blue": (5, 6)}
_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBERS = {word: value for value, word in enumerate(_WORDS)} | {"a": 1, "an": 1}
PLACE = r"the (?:Forest|\w+ ring) of arc \d"
NAME = r"[A-Z][\wä]+(?: [A-Z]\w+)*"
WHICH = rf"(?:tarred )?{NAME}(?: with \w+ health(?: and \w+ flames?)?)?"
WHO = rf"(?:[Tt]he|one) (?P<which>{WHICH}) (?P<where>there|in arc \d|in {PLACE})"
STRUCTURE = r"(?P<what>Wall|Tower|Fortify token|Pit|Spring Trap|Barricade)"
CREW = r"(?P<orcs>\w+) Orcs? with (?P<health>\w+) health"
_HEARD = []


def hears(pattern, *, before_the_move=False):
    def register(method):
        _HEARD.append((re.compile(pattern), method, before_the_move))
        return method

    return register


def space(words):
    ring, arc = re.search(r"the (\w+) (?:ring )?of arc (\d)", words).groups()
    return int(arc), ring.lower()


def count(word):
    return int(word) if word.isdecimal() else NUMBERS[word.lower()]


def digits(words):
    return [int(digit) for digit in re.findall(r"\d", words)]


@dataclass(eq=False)
class Token:
    kind: str
    health: int
    space: tuple
    flames: int = 0
    tarred: bool = False
    lodged: bool = False


class Listener:
    def __init__(self, printed):
        self.climbers, self.fixed, self.spell_proof = (
            {kind.id for kind in printed.values() if getattr(kind, trait)}
            for trait in ("climbs", "fixed", "spell_proof")
        )
        self.ids = {name: kind.id for kind in printed.values() for name in (kind.name, plural(kind.name))}
        self.tokens, self.equipment, self.flames = [], {}, {}
        self.standing = {"Wall": set(range(1, 7)), "Tower": set(range(1, 7)), "Fortify token": set()}
        self.facing, self.weapons, self.task, self.needs = None, set(), None, []
        self.here = self.it = self.move = None
        self.held = []

    def hear(self, line):
        self.here = None
        for sentence in re.split(r"(?<=[.!]) ", line):
            for pattern, method, early in _HEARD:
                if match := pattern.search(sentence):
                    if not early:
                        self.finish_move()
                    method(self, **match.groupdict())
                    break

    def board(self):
        self.finish_move()
        return {
            "monsters": sorted((t.kind, t.health, *t.space, t.flames, t.tarred) for t in self.tokens),
            "standing": {name: sorted(arcs) for name, arcs in self.standing.items()},
            "equipment": self.equipment,
            "flames": {name: flames for name, flames in self.flames.items() if flames},
            "keep": (self.facing, sorted(self.weapons)),
            "engineer": (self.task, sorted(self.needs)),
        }

    def find(self, which, where, health_was=None):
        """Fails if the words fit no Monster, or two that differ."""
        parts = re.fullmatch(rf"(tarred )?({NAME})(?: with (\w+) health(?: and (\w+) flames?)?)?", which)
        tarred, name, health, flames = parts.groups()
        self.here = self.here if where == "there" else space(where)
        found = [
            t for t in self.tokens if (t.kind, t.space) == (self.ids[name], self.here) and t not in self.held
        ]
        found = [t for t in found if health_was in (None, t.health)]
        if health:
            wanted = (count(health), bool(tarred), count(flames or "no"))
            found = [t for t in found if (t.health, t.tarred, t.flames) == wanted]
        assert len({(t.health, t.tarred, t.flames) for t in found}) == 1, f"Which is the {which} {where}?"
        self.it = found[0]
        return self.it

    def add(self, name, health, where):
        self.it = Token(self.ids[name], count(health or "no"), where)
        self.tokens.append(self.it)
        self.here = where
        return self.it

    def named(self, words):
        """ "two Orcs and a Troll", by kind."""
        found = re.findall(rf"\b({'|'.join(NUMBERS)}) ({NAME})", words[0].lower() + words[1:])
        return Counter({self.ids[name]: count(many) for many, name in found if name in self.ids})

    # Moving

    def finish_move(self):
        (way, movers), self.move = self.move or (None, []), None
        for token in movers:
            arc, ring = token.space
            if way or ring == "castle":
                goal = ((arc - 2 if way == "counter-clockwise" else arc) % 6 + 1, ring)
            else:
                goal = (arc, RINGS[RINGS.index(ring) + 1])
            walled = (ring, goal[1]) == ("swordsman", "castle") and arc in self.standing["Wall"]
            blocked = walled or self.equipment.get(goal) == "barricade"
            if not token.lodged and (token.kind in self.climbers or not blocked):
                token.space = goal

    @hears(rf"^{WHO} is (?:stuck in Tar|held back)")
    def stays(self, which, where):
        self.held.append(self.find(which, where))

    @hears(rf"^The (?P<name>{NAME}) will move in its own way")
    def waits(self, name):
        self.held += [token for token in self.tokens if token.kind == self.ids[name]]

    @hears(r"^(?:In (?P<color>\w+), )?(?P<who>.*) (?:advances?|moves? one arc (?P<way>[\w-]+))\.")
    def march(self, color, who, way):
        free = [t for t in self.tokens if t not in self.held and t.kind not in self.fixed and not t.lodged]
        movers = [token for token in free if not color or token.space[0] in COLORS[color]]
        assert "Monsters" in who or self.named(who) == Counter(token.kind for token in movers), who
        self.move, self.held = (way, movers), []

    @hears(r"^(?:Now (?:at the \w+|in the (?P<castle>Castle) ring): )(?P<groups>.*)")
    @hears(r"^(?P<castle>)(?P<groups>.* reach(?:es)? the (?:Wall|gap) in arc \d)")
    def check_arrivals(self, castle, groups):
        for who, arc in re.findall(r"(.*?) in arc (\d)", groups):
            there = (int(arc), "castle" if castle else "swordsman")
            assert self.named(who) <= Counter(t.kind for t in self.tokens if t.space == there), groups

    @hears(rf"^Move the (?P<which>{WHICH}) from (?P<where>there|{PLACE}) to (?P<goal>{PLACE})")
    def shift(self, which, where, goal):
        token = self.find(which, where)
        token.space = self.here = space(goal)

    @hears(r"^The Siege Tower (?:breaks the Wall|lodges in the gap) in arc (?P<arc>\d)", before_the_move=True)
    def lodge(self, arc):
        self.find("Siege Tower", f"the Swordsman ring of arc {arc}").lodged = True
        self.fall("Wall", f"arc {arc}")

    @hears(rf"^Its crew goes on into the Castle: {CREW}", before_the_move=True)
    def climb_out(self, orcs, health):
        self.move[1].extend(self.crew(orcs, health))

    @hears(rf"^{WHO} (?:hovers|is kept out too)")
    def mention(self, which, where):
        self.find(which, where)

    @hears(rf"does not harm .*?(?P<where>{PLACE})")
    def spare(self, where):
        self.here = space(where)

    # Arriving

    @hears(rf"^An? (?P<name>{NAME})(?: with (?P<health>\w+) health.*)? appears in (?P<where>{PLACE})")
    def arrive(self, name, health, where):
        self.add(name, health, space(where))

    @hears(
        rf"^Put (?:(?P<many>[a-z]+) )?(?P<name>{NAME}) with (?P<health>\w+) health "
        r"in the (?P<ring>\w+)(?P<arcs>.*)"
    )
    def put(self, many, name, health, ring, arcs):
        for arc in digits(arcs) * count(many or "one"):
            self.add(name, health, (arc, ring.lower()))

    @hears(rf"so take (?P<imps>\w+) Imps? out of (?P<where>{PLACE})")
    def no_imps(self, imps, where):
        there = [t for t in self.tokens if (t.kind, t.space) == ("imp", space(where))]
        for token in there[-count(imps) :]:
            self.tokens.remove(token)

    @hears(rf"^The (?P<name>{NAME}) comes back with (?P<health>\w+) health, in place of {WHO}")
    def double(self, name, health, which, where):
        self.tokens.remove(self.find(which, where))
        self.add(name, health, self.here)

    @hears(rf"^Its crew is left there: {CREW}")
    def crew(self, orcs, health):
        tarred, crew = self.it.tarred, [self.add("Orc", health, self.here) for _ in range(count(orcs))]
        for orc in crew:
            orc.tarred = tarred
        return crew

    # Suffering

    @hears(rf"^(?P<striker>.*) (?P<blow>hits|burns|wounds|slays|wrecks|crushes) {WHO}\.")
    def strike(self, striker, blow, which, where):
        if where.startswith("in arc"):
            where = f"the {striker.split()[-1]} ring of arc {where[-1]}"
        token = self.find(which, where)
        if blow in ("slays", "wrecks", "crushes"):
            self.tokens.remove(token)

    @hears(r"^It has (?P<health>\w+) health left")
    def wound(self, health):
        self.it.health = count(health)

    @hears(rf"^{WHO} now has (?P<health>\w+) health")
    def heal(self, which, where, health):
        self.find(which, where, count(health) - 1).health = count(health)

    @hears(rf"^{WHO} gains (?P<flames>\w+) flame", before_the_move=True)
    def ignite(self, which, where, flames):
        self.find(which, where).flames += count(flames)

    @hears("^(?P<all>Every flame goes|The flames on the Monsters go) out")
    def douse(self, all):
        self.flames = {} if all.startswith("Every") else self.flames
        for token in self.tokens:
            token.flames *= token.kind in self.spell_proof

    @hears(rf"^Put the Tar token on {WHO}")
    def tar(self, which, where):
        self.find(which, where).tarred = True

    @hears("^Take the Tar token off")
    def untar(self):
        for token in self.tokens:
            token.tarred = False

    # The Castle

    @hears(
        rf"^(?P<who>.*) (?:break|destroy|trigger)s? the {STRUCTURE} in (?P<where>arc \d|{PLACE})"
        r"(?:, and (?:has (?P<health>\w+) health left|is (?P<slain>slain|wrecked)))?"
    )
    def attack(self, who, what, where, health, slain):
        self.fall(what, where)
        if health or slain:
            token = self.find(who.split(" ", 1)[1], "there")
            token.health = count(health or "no")
            if slain:
                self.tokens.remove(token)

    @hears(rf"^The {STRUCTURE} in (?P<where>arc \d|{PLACE}) is destroyed")
    def fall(self, what, where):
        if what in self.standing:
            arc = int(where[-1])
            self.standing[what].discard(arc)
            self.flames.pop(f"{slug(what)}-{arc}", None)
            self.here = (arc, "castle" if what == "Tower" else "swordsman")
        else:
            self.here = space(where)
            del self.equipment[self.here]

    @hears(rf"^Put a {STRUCTURE} (?:on the Wall )?in arc (?P<arc>\d)")
    def build(self, what, arc):
        self.standing[what].add(int(arc))

    @hears(rf"^Put the {STRUCTURE} in (?P<where>{PLACE})")
    def lay(self, what, where):
        self.equipment[space(where)] = slug(what)

    @hears(r"^Take the Fortify token off the Wall in arc (?P<arc>\d)")
    def unfortify(self, arc):
        self.standing["Fortify token"].remove(int(arc))

    @hears(r"^The (?P<what>Wall|Tower|Keep)(?: in arc (?P<arc>\d))? .*has (?P<flames>\w+) flame")
    def burn(self, what, arc, flames):
        self.flames[slug(f"{what} {arc or ''}")] = count(flames)

    @hears(r"^The Keep faces (?P<color>\w+)")
    def face(self, color):
        self.facing = color

    @hears("^The Keep is destroyed")
    def keep_falls(self):
        self.facing, self.weapons, self.flames["keep"] = None, set(), 0

    @hears(r"^Put the (?P<weapon>\w+) on the Keep")
    def mount(self, weapon):
        self.weapons.add(slug(weapon))

    @hears(r"^Fire destroys the (?P<weapon>\w+)")
    def weapon_burns(self, weapon):
        self.weapons.remove(slug(weapon))

    @hears(rf"^The Engineer starts on the (?P<task>{NAME})")
    def assign(self, task):
        self.task = slug(task)

    @hears(r"^It (?:still )?needs (?P<amounts>.*)")
    def lacks(self, amounts):
        found = re.findall(r"(\w+) ([A-Z]\w+)", amounts)
        self.needs = [slug(name) for many, name in found for _ in range(count(many))]

    @hears("Engineer (?:is free|has no task)")
    def finish(self):
        self.task, self.needs = None, []


def board_of(view):
    """The same facts, from the game's own view. Nothing hurts the Doppelgänger, so it has no health."""
    keep = view["keep"] if view["keep"] and view["keep"]["standing"] else {"facing": None, "weapons": []}
    return {
        "monsters": sorted(
            (
                m["kind"],
                m["health"] * (m["kind"] != "doppelganger"),
                m["arc"],
                m["ring"],
                m.get("flames", 0),
                "tarred" in m,
            )
            for m in view["monsters"]
        ),
        "standing": {"Wall": view["walls"], "Tower": view["towers"], "Fortify token": view["fortified"]},
        "equipment": {(item["arc"], item["ring"]): item["kind"] for item in view["equipment"]},
        "flames": view["flames"],
        "keep": (keep["facing"], keep["weapons"]),
        "engineer": (view["engineer"] and view["engineer"]["task"], sorted(view["task_needs"])),
    }
