"""The name of each option."""

from typing import Any

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, name
from engines.citadels.prompts import DRAW, INCOME, TAKE_GOLD, About, Kind
from engines.citadels.state import District, State
from engines.citadels.words.names import VERBS, Names, cards, points
from engines.core.english import counted
from engines.core.prompt import DONE, Prompt, seat_of

_OTHERS = {
    "thanks": "Thanks, your Excellency",
    "forgot": "Forgot to say it",
    "pay-gold": "Pay 1 gold",
    "pay-card": "Pay a card",
    "buy": "Buy it for 1 gold",
    "ring": "Ring the bell",
    "gold": "Someone's gold",
    "crown": "Who has the crown",
    "add-district": "A district is missing from a city",
    "remove-district": "A city has a district too many",
    "coins": "The coins on a district",
    "add-card": "A card is missing from a hand",
    "remove-card": "A hand has a card too many",
    "character": "Someone's hidden character",
}
_DECLINES: dict[str, str] = {Kind.ACTION: "End turn", Kind.DISCARD: "No more"}
_KIDS_POWERS = {"rob": "Roll the die", "redraw": "Draw four cards"}

_KIDS_TALENTS = {
    "thief": "steals gold",
    "magician": "finds cards",
    "king": "builds twice",
    "bishop": "adds a point",
    "merchant": "gets more gold",
    "warlord": "knocks down",
}


def labels(names: Names, state: State, prompt: Prompt[Any], about: About) -> dict[str, str]:
    return {option: _label(names, state, prompt, about, option) for option in prompt.options}


def _label(names: Names, state: State, prompt: Prompt[Any], about: About, option: str) -> str:
    value = prompt.options[option]
    if option == DONE:
        return _DECLINES.get(prompt.kind, "No, thanks")
    if isinstance(value, District):
        return _district(names, state, about, value)
    if seat_of(option):
        return _player(names, state, about, value)
    if option in DISTRICTS:
        return _card(names, state, prompt, about, option)
    if prompt.kind == Kind.CHARACTER and names.box.kids:
        return f"{name(option)}, who {_KIDS_TALENTS[option]}"
    if option in CHARACTERS:
        return name(option) + (", who sits out" if option in state.round.face_up else "")
    return _verb(names, state, about, option)


def _card(names: Names, state: State, prompt: Prompt[Any], about: About, card: str) -> str:
    player = state.player(prompt.seat)
    if prompt.kind in (Kind.CARD, Kind.TRUE_CARD, Kind.LEAVE_OUT):
        return name(card)
    builds = prompt.kind in (Kind.ACTION, Kind.BUILD)
    text = names.card(card, city.price(names.box, player, card, about.number) if builds else None)
    if names.real and (builds or prompt.kind == Kind.DISCARD) and card in player.rack:
        text += f", slot {player.rack.index(card) + 1}"
    return f"Build {text}" if builds else text


def _district(names: Names, state: State, about: About, district: District) -> str:
    box, text = names.box, names.built(district)
    worth = city.worth(box, district)
    if about.why == "warlord" and box.kids:
        return f"{text}, " + ("too strong to fall" if worth > 5 else f"roll {worth + 1} or more")
    if about.why == "warlord":
        return f"{text}, for {city.toll(box, state.player(about.seat), district) - 1} gold"
    if about.why == "offer":
        return f"{text}, and {max(0, about.number - worth)} gold"
    return f"{text}, {points(worth)}"


def _player(names: Names, state: State, about: About, seat: int) -> str:
    player, who = state.player(seat), names.who(seat)
    if about.why in ("thief", "emperor"):
        return f"{who}, {player.gold} gold"
    if about.why in ("magician", "wizard"):
        return f"{who}, {cards(len(player.hand))}"
    if about.why in ("bishop", "warlord", "armory", "diplomat"):
        return f"{who}, {counted(len(player.city), 'district')}"
    return who


def _verb(names: Names, state: State, about: About, verb: str) -> str:
    kids, navigator = names.box.kids, about.why == "navigator"
    if verb == TAKE_GOLD:
        return f"Take {4 if navigator else 2} gold"
    if verb == DRAW:
        return "Draw a card" if kids else "Draw four cards" if navigator else "Draw cards"
    if verb == INCOME and state.turn:
        return f"Collect {city.income_due(state, state.turn)} gold of income"
    return (_KIDS_POWERS.get(verb) if kids else None) or VERBS.get(verb) or _OTHERS.get(verb, verb)
