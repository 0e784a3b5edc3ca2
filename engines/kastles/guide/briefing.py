"""The picture that opens a seat's turn: what falls next, what the hand can do, and how the kastles stand."""

from collections import Counter
from functools import partial
from itertools import groupby

from engines.core.english import counted, in_parts, listed, sentence
from engines.kastles.cards import Kind
from engines.kastles.guide import chances
from engines.kastles.guide.threats import Threat, Warner
from engines.kastles.rules import moves
from engines.kastles.state import Attack, Deed, State
from engines.kastles.words.names import Names, verb, walls


def briefing(names: Names, state: State, seat: int, *, knows_hand: bool) -> list[str]:
    if not state.kastles[seat].walls:
        return [f"You are out. {names.scores(state)}"]
    warner = Warner(names, state, seat, to_owner=True)
    warnings = warner.warnings(partial(_help, warner) if knows_hand else warner.remedy)
    urgent: list[str] = []
    possible: list[str] = []
    for threat, words in zip(warner.threats, warnings, strict=True):
        (urgent if threat.under_way or threat.deed is Deed.SABOTAGE or threat.fate else possible).append(
            words
        )
    blows = chances.blows(names.box, state, seat) if knows_hand else []
    chance = [chances.offer(names, state, seat, blow) for blow in blows[:1]]
    standings = [_standings(names, state, seat)]
    picture = chance + standings if blows and blows[0].outcome[0] else standings + chance
    holds_dragon = knows_hand and bool(names.box.of_kind(Kind.DRAGON, state.kastles[seat].hand))
    return [
        *in_parts([*urgent, *picture, *possible]),
        *in_parts([*_openings(names, state, seat), *warner.from_hands(holds_dragon=holds_dragon)]),
    ]


def _standings(names: Names, state: State, seat: int) -> str:
    counts = {each: len(state.kastles[each].walls) for each in state.survivors}
    if len({*counts.values()}) == 1:
        return f"Every kastle has {counted(counts[seat], 'wall')}."
    others = sorted(state.opponents(seat), key=lambda other: -counts[other])
    alike = [[*seats] for _, seats in groupby(others, counts.get)]
    theirs = ", and ".join(
        f"{listed(map(names.who, seats))} {verb(seats, 'has', 'each have')} "
        + counted(counts[seats[0]], "wall")
        for seats in alike
    )
    return f"You have {counted(counts[seat], 'wall')}. {theirs}."


def _openings(names: Names, state: State, seat: int) -> list[str]:
    """The other kastles, for choosing a target."""
    return [names.kastle(other, state.kastles[other]) for other in state.opponents(seat)]


def _help(warner: Warner, threat: Threat) -> str:
    """What the seat's own hand can do about a threat."""
    names, box, kastle = warner.names, warner.box, warner.kastle
    if threat.deed is Deed.SABOTAGE:
        return _hunters(warner, threat)
    attack = Attack(threat.deed, warner.seat)
    cards = moves.defenses(box, warner.state, attack, Counter(kastle.hand))
    if threat.deed is Deed.IGNITE and not threat.under_way:
        if cards:
            return sentence(
                f"{names.yours(kastle, cards[:1])} could stop the Arrow, or wash the Gunpowder off"
            )
        waters = box.of_kind(Kind.WATER, kastle.hand)
        return sentence(f"{names.yours(kastle, waters[:1])} could wash it off") if waters else ""
    if not cards:
        return "You have no defense." if threat.under_way else ""
    if threat.deed is Deed.DRAGON and box.kind(cards[0]) is Kind.WATER:
        cards = box.of_kind(Kind.WATER, kastle.hand)[:2]
    else:
        cards = cards[:1]
    does = "throw the boulders back" if threat.deed is Deed.STRIKE else "stop it"
    return sentence(f"{names.yours(kastle, cards)} would {does}")


def _hunters(warner: Warner, threat: Threat) -> str:
    run, kastle = threat.runs[0], warner.kastle
    if warner.too_late:
        return warner.remedy(threat)
    jackos = warner.box.of_kind(Kind.JACKO, kastle.hand)[: len(run)]
    if not jackos:
        return f"You hold no Jacko to chase {verb(run, 'him', 'them')} off."
    saved = walls(run) if len(jackos) == len(run) else f"{counted(len(jackos), 'wall')} of those"
    return sentence(f"{warner.names.yours(kastle, jackos)} would save {saved}")
