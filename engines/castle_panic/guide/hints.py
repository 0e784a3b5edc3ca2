"""A hint from the search: the plan for the whole turn, and what it averts or gains."""

from collections.abc import Iterator, Sequence

from engines.castle_panic import events
from engines.castle_panic.computer.judge import awaits_cards, deck_for_discard
from engines.castle_panic.engines_of_war import events as engines
from engines.castle_panic.guide.forecast import Forecast, upcoming
from engines.castle_panic.guide.threats import Threats
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.turn import playable_cards
from engines.castle_panic.state import Stage, State
from engines.castle_panic.words.budget import a_task
from engines.castle_panic.words.names import Names, place
from engines.core.english import counted, listed, sentence
from engines.core.event import Event
from engines.core.search import Plan

_WORTH_KEEPING = ("barbarian", "nice-shot", "drive-him-back", "enchanted")
_GAINS = (
    (events.Ignited, "leaves fire to wear them down"),
    (events.Shifted | events.Tarred, "gains time"),
    (events.Built | engines.Committed, "strengthens the Castle"),
)


def hint(names: Names, play: Play, plan: Plan[State]) -> list[str]:
    state, told = plan.rehearse()
    after = Play(play.box, state)
    steps = [step for action in told if (step := _step(names, action, deck_for_discard(state)))]
    said = [
        sentence(", then ".join(steps)) or "Choose Done.",
        _reason(names, play, after, [event for action in told for event in action]),
    ]
    later = [
        "The card that you draw may change the plan, so ask again." * awaits_cards(state),
        _kept(names, play, after),
        _unknown(names, play),
    ]
    return [" ".join(filter(None, (*said, *later)))]


def _step(names: Names, action: Sequence[Event], deck: str | None) -> str:
    blows = _blows(names, action)
    for event in action:
        match event:
            case events.Discarded(cards=cards):
                source = f" from the {deck.capitalize()} deck" if deck else ""
                return f"discard {names.cards(held.card for held in cards)} and draw{source}"
            case events.Traded(partner=partner, left=(give, take)):
                return (
                    f"trade your {names.piece(give.card)} for {names.who(partner)}'s {names.piece(take.card)}"
                )
            case engines.KeepFaces(facing=facing):
                return f"turn the Keep to {facing}"
            case engines.Fired(weapon=weapon, ammunition=cards):
                load = names.cards(held.card for held in cards)
                return f"load {names.task(weapon)} with {load}, and {blows or 'fire it'}"
            case engines.Committed(held=held, task=task, needs=needs):
                aim = f"towards {a_task(names, task)}" if needs else f"to finish {a_task(names, task)}"
                return f"give {names.piece(held.card)} {aim}{_site(action)}"
            case engines.TaskCanceled():
                return "cancel the Engineer's task"
            case events.Played(cards=cards):
                played = names.cards(held.card for held in cards)
                step = f"{blows} with {played}" if blows else f"play {played}{_object(names, action)}"
                return step + _cost(action)
    tasks = (event.task for event in action if isinstance(event, engines.TaskAssigned))
    return next((f"set the Engineer to build {a_task(names, task)}" for task in tasks), "")


def _blows(names: Names, action: Sequence[Event]) -> str:
    def struck() -> Iterator[str]:
        for event in action:
            if isinstance(event, events.Slain | events.Damaged):
                verb = "slay" if isinstance(event, events.Slain) else "hit"
                yield f"{verb} the {names.piece(event.monster.kind)} in arc {event.monster.arc}"

    return listed(dict.fromkeys(struck()))


def _object(names: Names, action: Sequence[Event]) -> str:
    for event in action:
        if isinstance(event, events.Scavenged):
            return f" for {names.piece(event.held.card)}"
        if isinstance(seen := getattr(event, "monster", None), events.Seen):
            return f" on the {names.piece(seen.kind)} in arc {seen.arc}"
    return _site(action)


def _cost(action: Sequence[Event]) -> str:
    fallen = (event for event in action if isinstance(event, events.Destroyed) and event.structure == "tower")
    return "".join(f", which brings down the Tower in arc {event.space.arc}" for event in fallen)


def _site(action: Sequence[Event]) -> str:
    for event in action:
        if isinstance(event, engines.TaskCompleted) and event.space:
            return f" in {place(event.space)}"
        if isinstance(event, events.Built):
            return f" in arc {event.arc}"
    return ""


def _reason(names: Names, play: Play, after: Play, told: Sequence[Event]) -> str:
    if after.state.winners:
        return "That wins the game."
    threats, left = Threats(names, upcoming(play), play.seat, sees_hand=False), Forecast(upcoming(after))
    if left.will_lose:
        return "The table found nothing that saves the game, unless a draw brings it."
    for threat in threats.forecast.threats:
        if threat.dangerous and threat.worst not in left.losses:
            return f"Otherwise {threats.threat(threat)}."
    gains = [*_gains(names, play, after, told)]
    if gains:
        return sentence(f"that {listed(gains)}")
    if told or playable_cards(play):
        return "Your cards will do more later than now."
    return "No card of yours can be played now." if play.hand().cards() else "Your hand is empty."


def _gains(names: Names, play: Play, after: Play, told: Sequence[Event]) -> Iterator[str]:
    if slain := sum(isinstance(event, events.Slain) for event in told):
        yield f"takes {counted(slain, 'Monster')} off the board"
    elif any(isinstance(event, events.Damaged) for event in told):
        yield "wounds them before they reach the Walls"
    yield from (gain for sort, gain in _GAINS if any(isinstance(event, sort) for event in told))
    for event in told:
        if isinstance(event, events.Traded) and event.left:
            if (taken := event.left[1].card) in after.hand().cards():
                yield f"brings you {names.piece(taken)} for later"
            yield f"leaves {names.who(event.partner)} a card for a later turn"
    if any(isinstance(event, events.Discarded) for event in told):
        yield "replaces your least useful card"
    elif sum(after.hand().cards().values()) < sum(play.hand().cards().values()) and not slain:
        yield "makes room for new cards"


def _kept(names: Names, play: Play, after: Play) -> str:
    cards = play.box.cards
    kept = [card for card in _WORTH_KEEPING if card in after.hand().cards() and cards[card].playable(play)]
    return f"Keep {names.cards(kept)} for a greater danger." if kept else ""


def _unknown(names: Names, play: Play) -> str:
    unseen = [seat for seat in play.seats[1:] if not play.hand(seat).known and seat not in play.state.shown]
    if not unseen or Stage.TRADE not in play.turn.stages:
        return ""
    return f"The table does not know the cards of {names.who(*unseen)}, so a trade there might do better."
