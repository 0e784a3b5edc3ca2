"""The blows that one known hand could strike on its turn. They are private."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engines.core.english import number, sentence
from engines.kastles.box import Box, Run
from engines.kastles.cards import Kind
from engines.kastles.rules import ammo, harm, moves
from engines.kastles.rules.harm import Fate
from engines.kastles.state import Deed, State
from engines.kastles.words import plays
from engines.kastles.words.names import Names

_ACTIONS = {Deed.IGNITE: "blow up", Deed.PLANT: "blow up", Deed.DRAGON: "burn", Deed.STRIKE: "smash"}


@dataclass(frozen=True)
class Blow:
    deed: Deed
    """`PLANT` is Gunpowder that is lit at once."""
    cards: tuple[str, ...]
    """Those that are played, or loaded."""
    target: int
    walls: Run
    fate: Fate
    sets_up: bool = False
    """Whether a Catapult from the hand must be played first."""
    then: "Blow | None" = None
    """A second shot at that kastle, from the cards that are left. Its fate is that of both together."""

    @property
    def outcome(self) -> tuple[Fate, int]:
        """The fate, and how many walls fall, once any second shot has landed too."""
        if self.then is None:
            return self.fate, len(self.walls)
        return self.then.fate, len(self.walls) + len(self.then.walls)


def blows(box: Box, state: State, seat: int) -> list[Blow]:
    """The best first: a knockout, then the most walls, the weakest kastle and the fewest cards."""
    return sorted(
        [*_by_card(box, state, seat), *_by_catapult(box, state, seat)],
        key=lambda blow: (
            *(-each for each in blow.outcome),
            bool(blow.then),
            len(state.kastles[blow.target].walls),
            len(blow.cards),
        ),
    )


def _by_card(box: Box, state: State, seat: int) -> Iterator[Blow]:
    held = {box.kind(card): card for card in state.kastles[seat].hand}
    for kind in (Kind.FLAMING_ARROW, Kind.DRAGON):
        for move in moves.moves(box, state, seat, kind) if kind in held else ():
            if runs := harm.move_runs(box, state, move):
                yield _best(box, state, move.deed, (held[kind],), move.target, runs)
    if Kind.GUNPOWDER in held and Kind.FLAMING_ARROW in held:
        pair = held[Kind.GUNPOWDER], held[Kind.FLAMING_ARROW]
        for move in moves.moves(box, state, seat, Kind.GUNPOWDER):
            runs = [harm.blast(box, state.kastles[move.target], wall) for wall in move.walls]
            yield _best(box, state, Deed.PLANT, pair, move.target, runs)


def _by_catapult(box: Box, state: State, seat: int) -> Iterator[Blow]:
    hand = state.kastles[seat].hand
    for catapult in (None, *box.of_kind(Kind.CATAPULT, hand)[:1]):
        strikes = ammo.strikes(box, state, seat, extra=bool(catapult))
        rest = [*(Counter(hand) - Counter([catapult] if catapult else [])).elements()]
        for load in ammo.loads(box, rest, strikes):
            length = strikes[box.boulders(load)].walls
            for target in ammo.targets(box, state, seat, length):
                runs = box.runs(state.kastles[target].walls, length)
                shot = _best(box, state, Deed.STRIKE, load, target, runs)
                yield replace(
                    shot, sets_up=bool(catapult), then=_second_shot(box, state, shot, rest, strikes)
                )


def _second_shot(
    box: Box, state: State, first: Blow, hand: list[str], strikes: dict[int, ammo.Strike]
) -> Blow | None:
    if first.fate is Fate.FALLS:
        return None
    kastle = state.kastles[first.target]
    standing = tuple(wall for wall in kastle.walls if wall not in first.walls)
    shots = [
        Blow(Deed.STRIKE, load, first.target, run, harm.fate(box, kastle, first.walls + run))
        for load in ammo.loads(box, [*(Counter(hand) - Counter(first.cards)).elements()], strikes)
        for run in box.runs(standing, strikes[box.boulders(load)].walls)
    ]
    return max(shots, key=lambda shot: (shot.fate, len(shot.walls)), default=None)


def _best(
    box: Box, state: State, deed: Deed, cards: tuple[str, ...], target: int, runs: Sequence[Run]
) -> Blow:
    kastle = state.kastles[target]
    run = max(runs, key=lambda run: (harm.fate(box, kastle, run), len(run)))
    return Blow(deed, cards, target, run, harm.fate(box, kastle, run))


def offer(names: Names, state: State, seat: int, blow: Blow) -> str:
    """ "Your Dragon in slot 2 could burn three of Bo's walls, leaving three standing."."""
    cards = names.yours(state.kastles[seat], blow.cards)
    if blow.deed is Deed.IGNITE:
        outcome = plays.outcome(names, state, blow.target, [blow.walls])
        return sentence(f"{cards} could blow up {names.walls_of(blow.target, blow.walls)}{outcome}")
    hit = plays.hit(names, state, _ACTIONS[blow.deed], blow.target, [blow.walls])
    if blow.deed is not Deed.STRIKE:
        return sentence(f"{cards} could {hit}")
    shot = "Set up your Catapult, and a shot" if blow.sets_up else "A Catapult shot"
    text = f"{shot} with {cards} could {hit}."
    if blow.then is None:
        return text
    who = names.who(blow.target)
    fate = ("", f", which could put {who} out", f", and put {who} out")[blow.then.fate]
    more = f"{number(len(blow.then.walls))} more{fate}"
    return f"{text} A second shot, with {names.several(blow.then.cards)}, could smash {more}."
