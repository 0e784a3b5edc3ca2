"""What can hit a kastle, most urgent first. It rests on public facts alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engines.core.english import counted, listed, sentence
from engines.kastles.box import Box, Run
from engines.kastles.cards import Kind
from engines.kastles.rules import ammo, harm
from engines.kastles.rules.harm import Fate
from engines.kastles.state import Attack, Deed, Phase, State
from engines.kastles.words.names import Names, verb, walls
from engines.kastles.words.plays import defenses, some_walls


@dataclass(frozen=True)
class Threat:
    deed: Deed
    runs: list[Run]
    """Each set of walls that it could take at one blow."""
    fate: Fate
    by: int | None = None
    """None if it could be anyone."""
    under_way: bool = False

    @property
    def most(self) -> int:
        return max(map(len, self.runs))


def threats_to(box: Box, state: State, seat: int) -> Iterator[Threat]:
    """The attack under way, then what lies on the walls, then each opponent's Catapults."""
    kastle, attack = state.kastles[seat], state.attack
    lit: Run = ()
    if attack and attack.target == seat and attack.deed is not Deed.SABOTAGE:
        run = harm.falling(box, state, attack)
        lit = run if attack.deed is Deed.IGNITE else ()
        yield Threat(attack.deed, [run], harm.fate(box, kastle, run), state.turn.seat, under_way=True)
    if run := kastle.saboteurs:
        # A Jacko's wall is finished as a turn starts, so one laid in this turn comes too late.
        in_time = seat != state.turn.seat or state.turn.phase is Phase.DRAW_UP
        yield Threat(Deed.SABOTAGE, [run], harm.fate(box, kastle, run, len(kastle.jackos) * in_time))
    if runs := [harm.blast(box, kastle, wall) for wall in kastle.gunpowder if wall not in lit]:
        yield Threat(Deed.IGNITE, runs, harm.fate_of_any(box, kastle, runs))
    for other in state.opponents(seat):
        strikes = ammo.strikes(box, state, other).values()
        lengths = [strike.walls for strike in strikes if box.runs(kastle.walls, strike.walls)]
        if lengths:
            runs = box.runs(kastle.walls, max(lengths))
            yield Threat(Deed.STRIKE, runs, harm.fate_of_any(box, kastle, runs), other)


class Warner:
    """Words the threats to one kastle, either to its owner or by name."""

    def __init__(self, names: Names, state: State, seat: int, *, to_owner: bool = False) -> None:
        self.names, self.box, self.state, self.seat = names, names.box, state, seat
        self.kastle = state.kastles[seat]
        self.who = "you" if to_owner else names.who(seat)
        self.whose = "your" if to_owner else names.whose(seat)
        self.threats = [*threats_to(names.box, state, seat)]

    def danger(self, threat: Threat) -> str:
        if threat.under_way:
            return self._under_way(threat)
        if threat.deed is Deed.SABOTAGE:
            run = threat.runs[0]
            when = "this turn" if self.seat == self.state.turn.seat else f"{self.whose} next turn"
            text = f"{verb(run, 'A Saboteur', 'Saboteurs')} will bring down {self.whose} {walls(run)}"
            return f"{text} as {when} ends{self._fate(threat.fate)}."
        if threat.by is None:
            kegs = sorted({wall for run in threat.runs for wall in run})
            blown = (
                verb(kegs, "it up", "one up") if threat.most == 1 else f"up {counted(threat.most, 'wall')}"
            )
            text = f"{self.whose} {walls(kegs)} {verb(kegs, 'has', 'have')} Gunpowder"
            return sentence(f"{text}: a Flaming Arrow could blow {blown}{self._fate(threat.fate)}")
        count = len(self.state.kastles[threat.by].catapults)
        text = f"{self.names.who(threat.by)} has {'a Catapult' if count == 1 else counted(count, 'Catapult')}"
        text += f": one shot could smash {self._some(threat.most)}{self._fate(threat.fate)}."
        # One hand can hold the ammo for two shots.
        if not threat.fate and len(self.kastle.walls) - threat.most == 1:
            text += f" A second shot in the same turn could put {self.who} out."
        return text

    def remedy(self, threat: Threat) -> str:
        """The card that would help, whoever holds it."""
        if threat.deed is Deed.SABOTAGE:
            if self.too_late:
                return "It is too late to stop that."
            return verb(threat.runs[0], "A Jacko would chase him off.", "A Jacko would chase off one.")
        if threat.deed is Deed.IGNITE and not threat.under_way:
            return "Water washes Gunpowder off."
        if threat.deed is Deed.STRIKE:
            return "A Crucible would throw the boulders back." if self._answers(Kind.CRUCIBLE) else ""
        if threat.deed is Deed.DRAGON:
            return sentence(
                f"{defenses(self.names, self.state, Attack(threat.deed, self.seat))} would stop it"
            )
        return "Water would put the fire out." if self._answers(Kind.WATER) else ""

    @property
    def too_late(self) -> bool:
        """Whether the seat has played its last card before the Saboteurs strike."""
        return self.seat == self.state.turn.seat and self.state.turn.phase is Phase.END

    def warnings(self, remedy: Callable[[Threat], str]) -> list[str]:
        """Each danger, and then its remedy, unless a later danger has the same."""
        remedies = [*map(remedy, self.threats)]
        return [
            f"{self.danger(threat)} {'' if remedies[n] in remedies[n + 1 :] else remedies[n]}".strip()
            for n, threat in enumerate(self.threats)
        ]

    def from_hands(self, *, holds_dragon: bool = False) -> list[str]:
        """What a card that nobody has shown could do."""
        return [self._royal(), self._moat(), "" if holds_dragon else self._dragon(), self._grounds()]

    def _under_way(self, threat: Threat) -> str:
        attack = self.state.attack
        assert attack is not None
        text, run = self.names.attack(self.state, self.whose), threat.runs[0]
        if spread := [wall for wall in run if wall not in attack.walls]:
            text += f" The blast would take {walls(spread)} too."
        if threat.fate:
            text += f" That {'would' if threat.fate is Fate.FALLS else 'could'} put {self.who} out."
        return text

    def _fate(self, fate: Fate) -> str:
        return ("", f", which could put {self.who} out", f", and put {self.who} out")[fate]

    def _some(self, count: int) -> str:
        return some_walls(self.whose, self.kastle, count)

    def _answers(self, kind: Kind) -> bool:
        return any(self.box.cards[card].red_dot for card in self.box.of_kind(kind))

    def _royal(self) -> str:
        if not (royal := self.kastle.royal):
            return ""
        text = f"{self.whose} royal card is wall {listed(royal, 'or')}"
        return sentence(f"{text}: a hit or a Spy that finds it puts {self.who} out")

    def _moat(self) -> str:
        if not self.kastle.moats:
            return f"No Moat guards {self.whose} walls from new Gunpowder and Saboteurs."
        moats = verb(self.kastle.moats, "Moat keeps", f"{counted(len(self.kastle.moats), 'Moat')} keep")
        text = f"{self.whose} {moats} out new Gunpowder and Saboteurs"
        sailors = [self.names.who(other) for other in self._sailors()]
        return sentence(f"{text}, except from {listed(sailors)}, by Boat" if sailors else text)

    def _sailors(self) -> list[int]:
        return [other for other in self.state.opponents(self.seat) if self.state.kastles[other].boats]

    def _dragon(self) -> str:
        state = self.state
        shown = self.box.of_kind(Kind.DRAGON, [*state.discards, *state.face_up()])
        if len(shown) >= self.box.copies[Kind.DRAGON]:
            return ""
        runs = harm.dragon_runs(self.box, self.kastle)
        fate = self._fate(harm.fate_of_any(self.box, self.kastle, runs))
        return f"Someone may hold the Dragon, which would burn {self._some(len(runs[0]))}{fate}."

    def _grounds(self) -> str:
        found = []
        if self.kastle.catapults:
            steal = ", or two Thieves steal it" * bool(not self.kastle.moats or self._sailors())
            found.append(f"Two Crucibles could destroy {self.whose} Catapult{steal}.")
        if self.kastle.boats:
            boat = verb(self.kastle.boats, f"{self.whose} Boat", f"one of {self.whose} Boats")
            found.append(f"Two Flaming Arrows could sink {boat}, or two Thieves steal it.")
        return " ".join(found)
