"""The computer's answer to each kind of prompt. Where it has no view, the first option is the best."""

from collections.abc import Callable
from typing import Any

from engines.castle_panic.board import DEPTH, Space
from engines.castle_panic.box import Box
from engines.castle_panic.computer import action
from engines.castle_panic.computer.values import USEFUL, ambush, danger, prize, worth
from engines.castle_panic.engines_of_war import engineer
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import DrawReason, Monster, State
from engines.core.prompt import DONE, Prompt, seat_option

_TASKS = ("ballista", "catapult", "wall", "barricade", "pit", "spring-trap", "keep")


def choose(box: Box[Play], state: State, prompt: Prompt[Any]) -> str:
    policy = _POLICIES.get(prompt.kind)
    choice = policy(Play(box, state, seat=prompt.seat), prompt) if policy else None
    return choice if choice is not None and choice in prompt.options else next(iter(prompt.options))


def _cards(play: Play, prompt: Prompt[Any]) -> list[str]:
    return sorted(
        (option for option in prompt.options if option in play.box.cards), key=lambda card: worth(play, card)
    )


def _cheapest(play: Play, prompt: Prompt[Any]) -> str | None:
    return next(iter(_cards(play, prompt)), None)


def _dearest(play: Play, prompt: Prompt[Any]) -> str | None:
    return next(reversed(_cards(play, prompt)), None)


def _discard(play: Play, prompt: Prompt[Any]) -> str | None:
    card, swap = _cheapest(play, prompt), None if prompt.about.cause else action.best_swap(play)  # type: ignore[attr-defined]
    if DONE in prompt.options:
        return card if card and worth(play, card) < USEFUL else DONE
    return (swap and action.spare_card(play, but=swap.give)) or card


def _deck(play: Play, prompt: Prompt[Any]) -> str:
    """Resources crowd out hits, so only the last card is one, and only for a first weapon or a Wall."""
    about: Any = prompt.about
    if "wizard" in prompt.options and about.reason is not DrawReason.DRAW_UP:
        return "wizard"
    keep, cards = play.state.keep, (play.box.cards[card] for card in play.hand().cards())
    holds_one = any(isinstance(card, engineer.Resource) for card in cards)
    needed = bool(play.state.gaps or (keep and keep.standing and not keep.weapons))
    return "resource" if needed and about.left == 1 and not holds_one else "castle"


def _trade(play: Play, prompt: Prompt[Any]) -> str | None:
    swap = action.best_swap(play) if play.seat == play.turn.seat else None
    if swap is None:
        return _cheapest(play, prompt)
    return {Kind.PARTNER: seat_option(swap.partner), Kind.GIVE: swap.give, Kind.TAKE: swap.take}[
        Kind(prompt.kind)
    ]


def _target(play: Play, prompt: Prompt[Any]) -> str | None:
    about: Any = prompt.about
    monsters = [value for value in prompt.options.values() if isinstance(value, Monster)]
    return max(monsters, key=lambda monster: prize(play, monster, about)).id if monsters else None


def _site(play: Play, prompt: Prompt[Any]) -> str | None:
    about: Any = prompt.about

    def value(space: Space) -> float:
        if about.piece in play.box.obstacles:
            return ambush(play, space)
        if about.piece in play.box.monsters:
            return (space.arc in play.state.walls) - 2.0 * DEPTH[space.ring]
        return sum(danger(play, monster) for monster in play.within(space))

    best: Space | None = max(
        (space for space in about.spaces if about.arc in (None, space.arc)), key=value, default=None
    )
    return best and (best.ring.value if about.arc else str(best.arc))


def _task(play: Play, prompt: Prompt[Any]) -> str:
    hand = play.hand().cards()

    def lacking(task: str) -> int:
        cost = play.box.tasks[task].cost
        return sum(max(cost.count(card) - hand.get(card, 0), 0) for card in set(cost))

    return min(prompt.options, key=lambda task: _TASKS.index(task) + lacking(task))


def _hit_card(play: Play, prompt: Prompt[Any]) -> str:
    def toughest(card: str) -> int:
        return (
            max((each.health for each in play.box.cards[card].targets(play)), default=0)
            if card in play.box.cards
            else 0
        )

    return max(prompt.options, key=toughest)


def _overlord(play: Play, prompt: Prompt[Any]) -> str | None:
    """Tough Monsters first. Other tokens wait, if they can, for a full board."""
    about, kinds = prompt.about, play.box.monsters
    tokens = sorted(
        (each for each in prompt.options if each != DONE),
        key=lambda each: kinds[each].health if each in kinds else len(play.state.monsters) / 2,
    )
    return DONE if about == "monstrous-choices" else tokens[-1]


def _double(play: Play, prompt: Prompt[Any]) -> str | None:
    """An Overlord wants the toughest."""
    if play.seat != play.box.monsters_seat:
        return None
    return str(max(prompt.options, key=lambda kind: play.box.monsters[kind].health))


_POLICIES: dict[str, Callable[[Play, Prompt[Any]], str | None]] = {
    Kind.ACTION: lambda play, prompt: action.advise(play, prompt.options).option,
    Kind.DECK: _deck,
    Kind.DISCARD: _discard,
    **dict.fromkeys((Kind.PARTNER, Kind.GIVE, Kind.TAKE), _trade),
    Kind.HIT_CARD: _hit_card,
    **dict.fromkeys((Kind.TARGET, Kind.VICTIM), _target),
    **dict.fromkeys((Kind.ARC, Kind.RING), _site),
    **dict.fromkeys((Kind.AMMUNITION, Kind.PAY), _cheapest),
    **dict.fromkeys((Kind.SCAVENGE, Kind.ORACLE, Kind.ORDER), _dearest),
    Kind.ALLY_CARD: lambda play, prompt: next(
        (card for card in _cards(play, prompt) if worth(play, card)), DONE
    ),
    Kind.FACING: lambda play, _: action.best_facing(play),
    Kind.TASK: _task,
    Kind.OVERLORD: _overlord,
    Kind.DOUBLE: _double,
}
