"""Every transfer of gold, and the final scores. For children the sums are done aloud."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.citadels.box import COLORS, DISTRICTS, name
from engines.citadels.city import Score
from engines.citadels.events import Ended, Looted, Paid
from engines.citadels.words.names import Names, gold, points
from engines.core.english import counted, listed
from engines.core.line import Line, Sound


class _Payment(NamedTuple):
    text: str
    deed: str = ""
    """Only if somebody chose it."""
    gist: str = ""


_PAYMENTS = {
    "action": _Payment("{taker} takes {amount}", "{taker}'s taking of {amount}"),
    "merchant": _Payment("{taker} gets {amount} more as the Merchant"),
    "thief": _Payment("{taker} steals one of {giver}'s coins", "{taker}'s theft of a coin from {giver}"),
    "robbery": _Payment(
        "{taker}, the Thief, robs {giver} of {amount}", gist="{taker} robbed {giver} of {amount}."
    ),
    "navigator": _Payment(
        "{taker}, the Navigator, sails home with {amount}", "{taker}'s voyage for {amount}"
    ),
    "queen": _Payment("{taker}, the Queen, gets {amount} for sitting beside the ruler"),
    "emperor": _Payment(
        "{taker}, the Emperor, gets {amount} from {giver} for the crown", "{giver}'s payment for the crown"
    ),
    "abbot": _Payment(
        "{taker}, the Abbot, takes {amount} from the richest player, {giver}",
        gist="{taker}, the Abbot, took {amount} from {giver}.",
    ),
    "tax-collector": _Payment(
        "{taker}, the Tax Collector, takes {amount} from {giver} for building",
        gist="{taker} took a tax of {amount} from {giver}.",
    ),
    "alchemist": _Payment("{taker}, the Alchemist, gets back the {amount} spent on building"),
    "diplomat": _Payment("{taker} gets {amount} from {giver} to even the trade"),
    "warlord": _Payment("{giver} pays {amount} for the Warlord's attack"),
    "artist": _Payment("{giver} pays {amount} for the Artist's work"),
    "smithy": _Payment("{giver} pays {amount} to use the Smithy", "{giver}'s use of the Smithy"),
    "graveyard": _Payment("{giver} pays {amount} to use the Graveyard", "{giver}'s use of the Graveyard"),
}
_BONUSES = {"colors": "all five colors", "first": "finishing first", "finished": "a finished city"}


def paid(names: Names, event: Paid) -> Line:
    giver, taker = (names.who(seat) if seat else "" for seat in (event.giver, event.taker))
    amount, why, purse = event.amount, event.why, event.purse
    rule = "income" if why in COLORS else "thief" if why == "robbery" else why
    if why == "robbery" and not amount:
        return Line(f"{taker}, the Thief, finds that {giver} has no gold to steal.", rule=rule)
    news, deed, gist = (
        each.format(giver=giver, taker=taker, amount=gold(amount)) for each in _payment(event)
    )
    if not taker:
        total = f", and has {gold(purse)} left."
    elif purse == amount:
        total = "."
    elif names.box.kids:
        total = f". {purse - amount} plus {amount} makes {gold(purse)}."
    else:
        total = f", and now has {gold(purse)}."
    return Line(
        news + total,
        f"{news}.",
        sound=Sound.DAMAGE if why == "robbery" else None,
        rule=rule,
        deed=deed,
        gist=gist,
        concerns=(event.giver,) if gist and event.giver and why != "robbery" else (),
    )


def _payment(event: Paid) -> _Payment:
    if event.why in COLORS:
        source = f"a {event.why} district" if event.amount == 1 else f"{event.why} districts"
        return _Payment(f"{{taker}} earns {{amount}} from {source}", "{taker}'s income" * event.requested)
    if event.why in DISTRICTS and event.taker:
        return _Payment(f"{{taker}} gets {{amount}} from the {name(event.why)}")
    return _PAYMENTS[event.why]


def looted(names: Names, event: Looted) -> Line:
    owner, coins = names.who(event.owner), counted(event.amount, "coin")
    return Line(
        f"{owner} lost {coins} to the Thief, and has {gold(event.purse)} left.",
        "",
        rule="thief",
        gist=f"{names.who(event.seat)} stole {coins} from {owner}.",
        concerns=(event.owner,),
    )


def score(names: Names, score: Score) -> str:
    who, built = names.who(score.seat), sum(score.districts)
    if names.box.kids:
        sums = f"are worth {points(built)}"
        if len(score.districts) > 1:
            sums = f"add up like this: {' plus '.join(map(str, score.districts))} makes {points(built)}"
        bonus = f" A big city adds {score.total - built} more, which makes {points(score.total)}."
        return f"{who}'s districts {sums}.{bonus if score.bonuses else ''}"
    parts = [f"{points(amount)} for {bonus_name(why)}" for why, amount in score.bonuses.items()]
    detail = f": {listed([f'{points(built)} for districts', *parts])}" if parts else ""
    return f"{who} has {points(score.total)}{' in all' if parts else ''}{detail}."


def bonus_name(why: str) -> str:
    return _BONUSES.get(why) or f"the {name(why)}"


def tie_break(scores: Sequence[Score], winners: Sequence[int]) -> str:
    """Empty if the points alone decided."""
    *others, best = sorted(scores, key=lambda each: each.standing)
    tied = [each for each in others if each.total == best.total and each.seat not in winners]
    if not tied:
        return ""
    by = "gold" if sum(tied[-1].districts) == sum(best.districts) else "districts without bonuses"
    return f"The tie is settled by {by}."


def ended(names: Names, event: Ended) -> list[Line]:
    """From last place to first, for the suspense."""
    ranked = sorted(event.scores, key=lambda each: each.standing)
    lines = [Line(score(names, each), f"{names.who(each.seat)} has {points(each.total)}.") for each in ranked]
    verdict = f"{names.all_of(event.winners)} {'wins' if len(event.winners) == 1 else 'share the win'}!"
    verdict = f"{tie_break(event.scores, event.winners)} {verdict}".strip()
    cheer = " Well built, everyone!" if names.box.kids else ""
    return [Line("The game is over.", rule="scoring"), *lines, Line(verdict + cheer, sound=Sound.YOUR_TURN)]
