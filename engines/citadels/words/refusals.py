"""Why something is no answer now. A refusal that all can hear is the same for every card of a sort."""

from typing import Any

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, name
from engines.citadels.prompts import DRAW, TAKE_GOLD, Kind
from engines.citadels.state import State, Step
from engines.citadels.words.names import VERBS, Names, gold, the
from engines.citadels.words.questions import about_of, public_text
from engines.core.line import Line
from engines.core.prompt import DONE, Prompt

_MOST_NAMED = 8
_POWER_NEEDS = {
    "murder": "the Assassin",
    "rob": "the Thief",
    "swap-hands": "the Magician",
    "redraw": "the Magician, with cards to change",
    "take-card": "the Wizard, and another hand with cards",
    "destroy": "the Warlord, after the action, and gold enough for an unprotected district",
    "trade": "the Diplomat, after the action, and two districts that can be traded",
    "beautify": "the Artist, gold, and a district with no coin",
    "use-laboratory": "the Laboratory and a card",
    "use-smithy": "the Smithy and its price",
    "use-museum": "the Museum and a card",
    "use-armory": "the Armory, and two unfinished cities",
    "income": "a district of your character's color",
}


def refusal(names: Names, state: State, prompt: Prompt[Any], attempt: str) -> Line:
    if attempt in DISTRICTS:
        why, rule = _district(names, state, prompt, attempt), "build"
    elif attempt in CHARACTERS:
        why, rule = _character(prompt, attempt), "draft"
    else:
        why, rule = _verb(names, state, prompt, attempt), "action"
    return Line(f"{why} {_instead(names, state, prompt)}", rule=rule)


def _instead(names: Names, state: State, prompt: Prompt[Any]) -> str:
    """Only its own seat hears a private prompt's refusal, so that may name the cards which would do."""
    if not prompt.private or prompt.real or prompt.kind == Kind.TRUE_CARD:
        return public_text(names, state, prompt)
    pieces = [option for option in prompt.options if option in DISTRICTS or option in CHARACTERS]
    if prompt.kind in (Kind.ACTION, Kind.BUILD):
        stop = "end your turn" if prompt.kind == Kind.ACTION else "build no extra district"
        return f"You can build {the(pieces, 'or')}, or {stop}." if pieces else f"You can {stop}."
    if len(pieces) > _MOST_NAMED:
        return "Press Next to hear the choices."
    return f"You can choose {the(pieces, 'or')}."


def _district(names: Names, state: State, prompt: Prompt[Any], card: str) -> str:
    why = about_of(prompt).why
    if why == "gather":
        return "You can build after you take gold or cards."
    if prompt.kind in (Kind.ACTION, Kind.BUILD):
        return (
            "You cannot build any more in this turn."
            if why == "powers"
            else _unbuildable(names, state, prompt, card)
        )
    if prompt.kind == Kind.DISTRICT:
        return "That district is not among the choices. Press Next to hear them."
    if not prompt.private or why in ("row", "character") or prompt.kind in (Kind.CHARACTER, Kind.BURY):
        return "That is a district card, and none is needed now."
    if card not in names.box.copies:
        return f"The {name(card)} is not used in this game. Set it aside, and take another."
    if prompt.kind == Kind.CARD:
        return f"Every {name(card)} is already in a city or with you. If not, use Correct."
    return f"The {name(card)} is not among the cards to choose from."


def _unbuildable(names: Names, state: State, prompt: Prompt[Any], card: str) -> str:
    assert state.turn is not None
    box, player, about = names.box, state.player(prompt.seat), about_of(prompt)
    budget = city.budget(state, state.turn)
    if not prompt.private:
        twice = "" if box.kids else ", is in your city already,"
        return f"That district costs more than you can pay{twice} or is not in this game's deck."
    if card not in player.hand:
        return f"You hold no {name(card)}. If you do, use Correct."
    if not city.has_room_for(box, player, card, state.turn.character):
        return f"Your city has the {name(card)} already."
    if (price := city.price(box, player, card, about.number)) > budget:
        return f"The {name(card)} costs {gold(price)}, and you have {gold(budget)}."
    return "Only the card that you just took can be built now."


def _character(prompt: Prompt[Any], card: str) -> str:
    if prompt.kind == Kind.CALL:
        return "That character is not being called. Keep it hidden."
    if prompt.kind == Kind.VICTIM:
        return "Only a character who is still to be called, and is not murdered or bewitched, can be named."
    if prompt.kind in (Kind.CHARACTER, Kind.BURY):
        return f"The {name(card)} is not in the pack."
    if about_of(prompt).why in ("row", "face-up", "character"):
        return "That character is already placed, or not in this game."
    if prompt.kind == Kind.ACTION:
        return "That character cannot be shown yet, or has been already."
    return "That is a character card, and none is needed now."


def _verb(names: Names, state: State, prompt: Prompt[Any], verb: str) -> str:
    acting = prompt.kind == Kind.ACTION and state.turn is not None
    gathering = acting and state.turn is not None and state.turn.step is not Step.BUILD
    if gathering and verb == DONE:
        return "A turn must start with gold or cards."
    if gathering and verb == DRAW:
        return "The deck is empty."
    if acting and verb in (TAKE_GOLD, DRAW):
        return "You have already taken gold or cards in this turn."
    if acting and verb in _POWER_NEEDS and not names.box.kids:
        return f"{VERBS[verb]} works once in a turn, and needs {_POWER_NEEDS[verb]}."
    return "That is not a choice now."
