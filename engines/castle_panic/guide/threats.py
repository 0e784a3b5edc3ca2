"""The forecast in words: who breaks what at the next move, and what would stop them."""

from collections.abc import Sequence

from engines.castle_panic.board import Ring, Space
from engines.castle_panic.guide.forecast import Forecast, Loss, Threat
from engines.castle_panic.guide.hands import Holder
from engines.castle_panic.guide.remedies import Remedy, Step, remedy
from engines.castle_panic.rules import damage
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import FATAL_FLAMES, Monster
from engines.castle_panic.wizards_tower.variants import GrowingFire
from engines.castle_panic.words.aims import Aims
from engines.castle_panic.words.budget import a_task
from engines.castle_panic.words.names import Names, place, ring, structure
from engines.core.english import article, counted, listed, sentence
from engines.core.event import Viewer
from engines.core.rack import Held

_DEEDS = {
    "tower": "destroy the {tower} in",
    "keep": "burn down the Keep",
    "wall": "break the Wall in",
    "weapon": "burn a weapon on the Keep",
    "inside": "get inside the Castle in",
    "lodged": "block the gap in",
    "cards": "cost each deck cards as it dies",
    "fortify": "break the Fortify token in",
    "tower-fire": "set fire to the {tower} in",
    "keep-fire": "set fire to the Keep",
    "wall-fire": "set fire to the Wall in",
    "barricade": "break the Barricade in",
    "pit": "use up the Pit in",
    "spring-trap": "use up the Spring Trap in",
}
_MOST_REMEDIES = 3
SAFE = "Nothing falls at the next move."


class Threats:
    """`play` is from `upcoming`. The hand that could help is that of the seat which plays before the move."""

    def __init__(self, names: Names, play: Play, viewer: Viewer, *, sees_hand: bool) -> None:
        self._names, self._play, self._viewer = names, play, viewer
        self._aims = Aims(names, play)
        self._holder = Holder(names, play.seat, viewer)
        self.sees_hand = sees_hand and play.hand().known
        self.forecast = Forecast(play)

    def all(self) -> list[str]:
        said = [self.doom()]
        for index, threat in enumerate(self.forecast.threats):
            cure = threat.dangerous and index < _MOST_REMEDIES and (self.cure(threat) or self.needs(threat))
            said.append(f"{sentence(self.threat(threat))} {cure or ''}".strip())
        return [*(said if self.forecast.threats else [SAFE]), *self.footnotes()]

    def nearest(self) -> str:
        """The nearest of those that break nothing yet."""
        play, named = self._play, {each for threat in self.forecast.threats for each in threat.attackers}
        others = [each for each in play.by_urgency(play.touchable) if not (play.stays(each) or each in named)]
        lead = "Nearest of the others" if named else "Nearest"
        return f"{lead}: {self.monsters(others[:1])}." if others else ""

    def doom(self) -> str:
        if not self.forecast.may_lose:
            return ""
        return f"The next move {'will' if self.forecast.will_lose else 'may'} lose the game."

    def footnotes(self) -> list[str]:
        slain = listed(self._aims.target(each, health=False) for each in self.forecast.slain)
        return [
            sentence(f"{slain} will not survive the move") * bool(slain),
            "With so many rolls to come, more may happen." * (not self.forecast.whole),
            self._growing_fire(),
        ]

    def _growing_fire(self) -> str:
        state = self._play.state
        burning = [
            name for name, flames in state.flames.items() if flames == FATAL_FLAMES - 1 and name != "keep"
        ]
        if not (burning and state.pile and self._play.box.has(GrowingFire)):
            return ""
        return f"A new Monster in its arc would burn down {listed(map(structure, burning), 'or')}."

    def threat(self, threat: Threat) -> str:
        """ "a Troll with one health, in the Swordsman ring, will break the Wall in arc 3"."""
        arcs = {loss.arc for loss in (*threat.sure, *threat.possible) if loss.arc}
        moods = (("will", threat.sure, "and"), ("may", threat.possible, "or"))
        deeds = ", and ".join(f"{mood} {self._deeds(each, last)}" for mood, each, last in moods if each)
        return f"{self.monsters(threat.attackers, arcs) or 'a new Monster'}, {deeds}"

    def monsters(self, monsters: Sequence[Monster], arcs: set[int] | None = None) -> str:
        """Their arc goes without saying if it is the only one of `arcs`."""
        spaces: dict[Space, list[Monster]] = {}
        for monster in monsters:
            spaces.setdefault(monster.space, []).append(monster)
        return ", and ".join(
            f"{self._aims.alike(here)}, in {ring(space.ring) if arcs == {space.arc} else place(space)}"
            for space, here in spaces.items()
        )

    def cure(self, threat: Threat) -> str:
        """What the hand can do about it, or else what a trade makes possible."""
        found = remedy(self.forecast, threat) if self.sees_hand else None
        if found is None:
            return ""
        steps = [self._step(step, cards, found) for step, cards in found.steps]
        plain = not any(step.builds or step.fires for step, _ in found.steps)
        if plain:
            means = self._cards([each for _, cards in found.steps for each in cards], found)
        else:
            means = ", and then ".join(steps) + ","
        does = "slay" if found.slays else "stop"
        return sentence(f"{'by trade, ' * bool(found.bought)}{means} would {does} {them(threat)}")

    def reaching(self, threat: Threat) -> list[str]:
        """The hit cards of the box that would hurt each attacker. Any Color cards go without saying."""
        play = self._play
        hits = (card for card in play.box.cards.values() if card.role and len(card.colors) == 1)
        return [card.id for card in hits if threat.attackers and {*threat.attackers} <= {*card.targets(play)}]

    def needs(self, threat: Threat) -> str:
        """What would stop it, whoever holds the cards."""
        play, names, attackers = self._play, self._names, threat.attackers
        points = sum(damage.toughness(play, each) + sum(each.crew) for each in attackers)
        ways = []
        if hits := self.reaching(threat):
            ways.append(f"{counted(points, 'hit')} from {article(names.cards(hits, 'or'))}")
        elif attackers and not any(play.kind(each).untouchable for each in attackers):
            inside = all(each.ring is Ring.CASTLE for each in attackers)
            ways.append(
                f"{counted(points, 'point')} of damage" + ", which no hit card can deal there" * inside
            )
        if len(attackers) == 1 and attackers[0] in play.box.cards["tar"].targets(play):
            ways.append("Tar")
        on_foot = all(each.ring is Ring.SWORDSMAN and _walled_out(play, each) for each in attackers)
        if on_foot and threat.worst.kind in ("tower", "inside") and threat.worst.arc in play.state.gaps:
            ways.append("a new Wall")
        return f"To stop {them(threat)} takes {', or '.join(reversed(ways))}." if ways and attackers else ""

    def _deeds(self, losses: Sequence[Loss], last: str) -> str:
        places: dict[str, list[str]] = {}
        for loss in sorted(losses, key=lambda each: each.rank):
            where = place(Space(loss.arc, loss.ring)) if loss.ring else f"arc {loss.arc}" * bool(loss.arc)
            places.setdefault(_DEEDS[loss.kind].format(tower=self._tower(loss.arc)), []).append(where)
        return listed((f"{deed} {listed(where, last)}".strip() for deed, where in places.items()), last)

    def _tower(self, arc: int) -> str:
        state = self._play.state
        special = {state.kings_tower: "King's Tower", state.wizards_tower: "Wizard's Tower"}
        homes = {home: f"home Tower of {self._names.who(seat)}," for seat, home in state.homes.items()}
        return "last Tower" if state.towers == [arc] else special.get(arc) or homes.get(arc, "Tower")

    def _step(self, step: Step, cards: Sequence[Held], found: Remedy) -> str:
        spent = self._cards(cards, found)
        if step.fires:
            turned = f"turned to {step.turns_to} and " * bool(step.turns_to)
            return f"{self._names.task(step.fires)}, {turned}loaded with {spent}"
        if not step.builds:
            return spent
        site = "" if step.site is None else "the gap" if step.builds == "wall" else place(step.site)
        built = a_task(self._names, step.builds) + f" in {site}" * bool(site)
        return f"{built}, built with {spent}" if cards else f"{built}, from {self._holder.whose} spare one"

    def _cards(self, cards: Sequence[Held], found: Remedy) -> str:
        own = [each for each in cards if each.slot]
        said = [f"{self._holder.whose} {self._holder.held(own)}"] if own else []
        if found.bought and len(own) < len(cards):
            partner, card = found.bought
            said.insert(0, f"{Holder(self._names, partner, self._viewer).whose} {self._names.piece(card)}")
        return " with ".join(said)


def them(threat: Threat) -> str:
    return "it" if len(threat.attackers) == 1 else "them"


def _walled_out(play: Play, monster: Monster) -> bool:
    return not (play.kind(monster).climbs or play.kind(monster).lodges)
