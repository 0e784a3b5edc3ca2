"""Every transfer of gold, and the final scores. For children the sums are done aloud."""

from engines.citadels.box import COLORS, DISTRICTS, name
from engines.citadels.city import Score
from engines.citadels.events import Ended, Paid
from engines.citadels.words.names import Names, points
from engines.core.english import listed
from engines.core.line import Line, Sound

_PAYMENTS = {
    "action": "{taker} takes {amount} gold",
    "merchant": "The Merchant brings {taker} {amount} extra gold",
    "thief": "{taker} takes {amount} gold from {giver}",
    "robbery": "The Thief strikes! {taker} takes {amount} gold from {giver}",
    "navigator": "{taker} sails home with {amount} gold",
    "queen": "{taker}, the Queen, sits beside the ruler and gets {amount} gold",
    "emperor": "{giver} pays {amount} gold for the crown to {taker}",
    "abbot": "{giver}, the richest, pays {amount} gold to {taker}",
    "tax-collector": "{giver} pays a tax of {amount} gold to {taker}",
    "alchemist": "The Alchemist wins back {amount} gold for {taker}",
    "diplomat": "{giver} pays the difference, {amount} gold, to {taker}",
}
_BONUSES = {"colors": "all five colors", "first": "finishing first", "finished": "a finished city"}


def paid(names: Names, event: Paid) -> Line:
    giver, taker = (names.who(seat) if seat else "" for seat in (event.giver, event.taker))
    amount, why, purse = event.amount, event.why, event.purse
    rule = "income" if why in COLORS else "thief" if why == "robbery" else why
    if why == "robbery" and not amount:
        return Line(f"The Thief finds {giver}'s purse empty.", rule=rule)
    if not taker:
        return Line(f"{giver} pays {amount} gold, and has {purse}.", f"{giver} pays {amount}.", rule=rule)
    if why in COLORS:
        news = f"{taker} earns {amount} gold for {why} districts"
    elif why in DISTRICTS:
        news = f"The {name(why)} brings {taker} {amount} gold"
    else:
        news = _PAYMENTS[why].format(giver=giver, taker=taker, amount=amount)
    total = f", making {purse}."
    if names.box.kids:
        total = f". {purse - amount} plus {amount} makes {purse}."
    if purse == amount:
        total = "."
    return Line(news + total, f"{news}.", sound=Sound.DAMAGE if why == "robbery" else None, rule=rule)


def score(names: Names, score: Score) -> str:
    who, built = names.who(score.seat), sum(score.districts)
    if names.box.kids:
        sums = f"{' plus '.join(map(str, score.districts))} makes " if len(score.districts) > 1 else ""
        bonus = f" Plus {score.total - built} for a big city makes {score.total}." if score.bonuses else ""
        return f"{who}: {sums}{points(built)}.{bonus}"
    parts = [
        f"{amount} for {_BONUSES.get(why) or 'the ' + name(why)}" for why, amount in score.bonuses.items()
    ]
    detail = f": {listed([f'{built} for districts', *parts])}" if parts else ""
    return f"{who} has {points(score.total)}{detail}."


def ended(names: Names, event: Ended) -> list[Line]:
    """From last place to first, for the suspense."""
    ranked = sorted(event.scores, key=lambda each: each.standing)
    lines = [Line(score(names, each), f"{names.who(each.seat)}, {each.total}.") for each in ranked]
    verdict = f"{names.all_of(event.winners)} {'wins' if len(event.winners) == 1 else 'share the win'}!"
    best = ranked[-1]
    if tied := [each for each in ranked if each.total == best.total and each.seat not in event.winners]:
        by = "gold" if sum(tied[-1].districts) == sum(best.districts) else "districts without bonuses"
        verdict = f"The tie is settled by {by}. {verdict}"
    cheer = " Well built, everyone!" if names.box.kids else ""
    return [Line("The game is over.", rule="scoring"), *lines, Line(verdict + cheer, sound=Sound.YOUR_TURN)]
