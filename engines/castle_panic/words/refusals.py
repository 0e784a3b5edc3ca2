"""Why something is no answer now, and what would work."""

from typing import Any

from engines.castle_panic.board import COLORS
from engines.castle_panic.engines_of_war import engineer, weapons
from engines.castle_panic.pieces import Card, Task
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import exchanges
from engines.castle_panic.rules.cards import Masonry
from engines.castle_panic.rules.hits import HitCard
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Stage
from engines.castle_panic.words.names import Names
from engines.core.english import listed
from engines.core.game import Question
from engines.core.line import Line
from engines.core.prompt import DONE, Prompt

_FROM_HAND = (Kind.DISCARD, Kind.GIVE, Kind.HIT_CARD, Kind.AMMUNITION, Kind.PAY, Kind.ALLY_CARD)
_MOST_NAMED = 6


def refusal(names: Names, play: Play, prompt: Prompt[Any], question: Question, attempt: str) -> Line:
    play = play.acting(prompt.seat)
    if prompt.kind == Kind.ACTION:
        why, rule = _not_now(names, play, attempt)
        return Line(f"{why} {_what_works(names, play, prompt)}", why, rule=rule)
    box, name = play.box, names.piece(attempt)
    if attempt not in box.pieces:
        why = "That is not a choice now."
    elif prompt.kind == Kind.CARD and attempt in box.cards:
        why = (
            f"{name} cannot be in the deck that is being drawn from. "
            "If it was, correct the discards or the hands."
        )
    elif prompt.kind == Kind.TOKEN and attempt in box.tokens:
        why = f"The pile should have no {name} now. If it did, correct the pile."
    elif prompt.kind in _FROM_HAND and attempt in box.cards and attempt not in play.hand().cards():
        why = _not_held(names, play, attempt)
    else:
        why = f"{name} does not fit here."
    return Line(f"{why} {question.text}", rule="weapons" if prompt.kind == Kind.AMMUNITION else None)


def _what_works(names: Names, play: Play, prompt: Prompt[Any]) -> str:
    cards = [option for option in prompt.options if option in play.box.cards]
    if not play.hand().known or len(cards) > _MOST_NAMED:
        return "Play another card, or choose Done."
    return (
        f"You can play {names.cards(cards, 'or')}." if cards else "No card can be played. Done ends the turn."
    )


def _not_held(names: Names, play: Play, card: str) -> str:
    if play.hand().known:
        return f"{names.who(play.seat)} has no {names.piece(card)}."
    return f"Every {names.piece(card)} is in another hand or with the Engineer."


def _not_now(names: Names, play: Play, attempt: str) -> tuple[str, str | None]:
    box = play.box
    if attempt in box.cards and attempt not in play.hand().cards():
        return _not_held(names, play, attempt), None
    verb = box.verbs.get("rotate" if attempt in COLORS else "task" if attempt in box.tasks else attempt)
    if (verb or attempt in box.cards) and (verb.stage if verb else Stage.PLAY) not in play.turn.stages:
        return "That part of the turn is over.", "phases"
    if attempt in box.cards:
        return why_unplayable(names, play, box.cards[attempt])
    if attempt in box.tasks:
        return _why_no_task(names, play, box.tasks[attempt]), "engineer"
    if verb:
        return _why_not(names, play, verb.id, attempt)
    if attempt in box.tokens:
        return _why_no_token(names, play, attempt), "turn"
    return ("That is not a choice now." if attempt != DONE else ""), None


def _why_no_token(names: Names, play: Play, token: str) -> str:
    name = names.piece(token)
    if "missing" in play.turn.used:
        return f"Thanks to Missing, no token is drawn this turn. Put the {name} token back in the pile."
    if play.box.real_tokens and not play.state.overlord and token not in play.state.pile:
        return f"The pile should have no {name} now. If it did, correct the pile."
    return f"{name} is a Monster token. Those are drawn after Done."


def why_unplayable(names: Names, play: Play, card: Card[Play]) -> tuple[str, str]:
    if isinstance(card, HitCard):
        color = f"{card.colors[0]} " if len(card.colors) == 1 else ""
        rings = listed((ring.capitalize() for ring in card.rings), "or")
        there = any(each.ring in card.rings and each.color in card.colors for each in play.state.monsters)
        found = "nothing there can be hurt by it" if there else "there is none"
        return f"{card.name} needs a Monster in the {color}{rings} ring, and {found}.", "hit"
    if isinstance(card, engineer.Resource):
        task = engineer.engineer(play).task
        if task and card.id in play.box.task_needs(play.state):
            return (
                f"{names.task(task).capitalize()} cannot be finished now: it has nowhere to go.",
                "engineer",
            )
        return (
            f"{card.name} is not needed. {names.engineer(play.state)}"
            if task
            else f"Nothing can be built with {card.name} now."
        ), "engineer"
    if isinstance(card, Masonry):
        return (
            f"{card.name} needs a {names.piece(card.partner)} too."
            if play.state.gaps
            else "No Wall is missing."
        ), card.id
    return f"{card.name} has nothing to act on. {card.text}", card.id


def _why_no_task(names: Names, play: Play, task: Task[Play]) -> str:
    work, keep = engineer.engineer(play), play.state.keep
    if work.task == task.id or work.committed:
        return names.engineer(play.state) + ("" if work.task == task.id else " Finish or cancel that first.")
    if isinstance(task, weapons.Weapon) and keep and task.id not in keep.weapons:
        return f"The {task.name} needs a Keep that stands and is not burning."
    return f"No {task.name} can be built now: there is no token for one, or no room."


def _why_not(names: Names, play: Play, verb: str, attempt: str) -> tuple[str, str | None]:
    state, keep = play.state, play.state.keep
    if bar := verb in (Stage.DISCARD, Stage.TRADE) and exchanges.barring(play, Stage(verb)):
        return f"Nobody may {verb} while the {names.piece(bar.kind)} is on the board.", bar.kind
    if verb == "rotate" and keep:
        turned = keep.standing and attempt != keep.facing
        return ("The Keep has been turned once this turn. " if turned else "") + names.keep(state), "keep"
    if verb.startswith("fire-"):
        return why_no_shot(names, play, verb), "weapons"
    if verb in ("task", "cancel-task"):
        return names.engineer(state) + (
            " Finish or cancel that first." * bool(engineer.engineer(play).committed)
        ), "engineer"
    reasons = {
        "discard": "The hand is empty.",
        "trade": "No trade is left this turn."
        if play.turn.trades >= play.box.trades
        else "A trade needs a card in each hand.",
        "douse": "That takes a burning structure, and a Brick or Mortar.",
        "all-for-one": "That takes an Archer, a Knight and a Swordsman of a Monster's color.",
        "show-hand": "That is for a trusted seat, when hands are open.",
        "place-wall": "That takes a Wall of your own, and a gap for it.",
    }
    return reasons[verb], "trade" if verb == "trade" else None


def why_no_shot(names: Names, play: Play, verb: str) -> str:
    weapon, keep = verb.removeprefix("fire-"), play.state.keep
    assert keep is not None
    if weapon not in keep.weapons:
        return f"The Keep has no {names.piece(weapon)}."
    if verb in play.turn.used:
        return f"The {names.piece(weapon)} has fired this turn."
    if not weapons.in_sights(play):
        return f"The Keep faces {keep.facing}, where no Monster is in range."
    return "No two cards in the hand show a target's ring and color."
