"""Why something is no answer now. A refusal that all can hear is the same for every card of a sort."""

from typing import Any

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, name
from engines.citadels.prompts import DRAW, TAKE_GOLD, Kind
from engines.citadels.state import State, Step
from engines.citadels.words.names import VERBS, Names
from engines.citadels.words.questions import about_of, question
from engines.core.line import Line
from engines.core.prompt import DONE, Prompt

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
    return Line(f"{why} {question(names, state, prompt).text}", rule=rule)


def _district(names: Names, state: State, prompt: Prompt[Any], card: str) -> str:
    why = about_of(prompt).why
    if why == "gather":
        return "Building comes after gold or cards."
    if prompt.kind in (Kind.ACTION, Kind.BUILD):
        return (
            "You have no build, gold or card left this turn."
            if why == "powers"
            else _unbuildable(names, state, prompt, card)
        )
    if prompt.kind == Kind.DISTRICT:
        return "That district is not among the choices, which Next reads."
    if not prompt.private or why in ("row", "character") or prompt.kind in (Kind.CHARACTER, Kind.BURY):
        return "A district card is no answer now."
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
        return f"The {name(card)} costs {price} gold, and you have {budget}."
    return "Only the card that you just took can be built now."


def _character(prompt: Prompt[Any], card: str) -> str:
    if prompt.kind == Kind.CALL:
        return "That character is not being called. Keep it hidden."
    if prompt.kind == Kind.VICTIM:
        return "Only a character who is still to be called, and not already struck, can be named."
    if prompt.kind in (Kind.CHARACTER, Kind.BURY):
        return f"The {name(card)} is not in the pack."
    if about_of(prompt).why in ("row", "face-up", "character"):
        return "That character is already placed, or not in this game."
    return "A character card is no answer now."


def _verb(names: Names, state: State, prompt: Prompt[Any], verb: str) -> str:
    acting = prompt.kind == Kind.ACTION and state.turn is not None
    gathering = acting and state.turn is not None and state.turn.step is not Step.BUILD
    if gathering and verb == DONE:
        return "A turn must start with gold or cards."
    if gathering and verb == DRAW:
        return "The deck is empty."
    if acting and verb in (TAKE_GOLD, DRAW):
        return "You have had this turn's gold or cards."
    if acting and verb in _POWER_NEEDS and not names.box.kids:
        return f"{VERBS[verb]} works once in a turn, and needs {_POWER_NEEDS[verb]}."
    return "That is not a choice now."
