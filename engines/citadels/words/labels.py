"""The name of each option."""

from typing import Any

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, name
from engines.citadels.prompts import DRAW, INCOME, TAKE_GOLD, About, Kind
from engines.citadels.state import District
from engines.citadels.words.names import VERBS, cards, districts, gold, points
from engines.citadels.words.picture import Picture
from engines.core.english import number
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
_POWERS = {
    "murder": "Murder a character",
    "rob": "Rob a character",
    "swap-hands": "Swap hands with a player",
    "redraw": "Trade cards for new ones",
    "take-card": "Take a card from a hand",
    "destroy": "Destroy a district",
    "beautify": "Beautify a district for 1 gold",
    "use-laboratory": "Sell a card at the Laboratory for {pays}",
    "use-smithy": "Buy three cards at the Smithy for {price}",
    "use-museum": "Tuck a card under the Museum",
    "use-armory": "Give up the Armory to destroy a district",
}
_KIDS_POWERS = {"rob": "Roll the die", "redraw": "Draw four cards"}
_DECLINES: dict[str | tuple[str, str], str] = {
    Kind.ACTION: "End turn",
    Kind.DISCARD: "No more",
    Kind.BUILD: "No extra district",
    (Kind.PLAYER, "thief"): "Take no more coins",
    (Kind.PLAYER, "emperor"): "Leave the crown where it is",
}
_TALENTS = {
    "assassin": "murders a character",
    "thief": "robs a character",
    "magician": "changes cards",
    "king": "takes the crown",
    "bishop": "guards your city",
    "merchant": "gets extra gold",
    "architect": "draws and builds more",
    "warlord": "destroys a district",
    "witch": "takes over a turn",
    "tax-collector": "taxes builders",
    "wizard": "takes a card",
    "emperor": "moves the crown",
    "abbot": "takes from the richest",
    "alchemist": "gets building costs back",
    "navigator": "gets gold or cards, but cannot build",
    "diplomat": "trades districts",
    "artist": "adds points",
    "queen": "earns beside the ruler",
}
_KIDS_TALENTS = {
    "thief": "steals gold",
    "magician": "finds cards",
    "king": "builds twice",
    "bishop": "adds a point",
    "merchant": "gets more gold",
    "warlord": "knocks a district down",
}


def labels(picture: Picture, prompt: Prompt[Any], about: About) -> dict[str, str]:
    """The picture is the asked seat's if the prompt is private, and otherwise the public's."""
    return {option: _label(picture, prompt, about, option) for option in prompt.options}


def short_labels(picture: Picture, prompt: Prompt[Any]) -> dict[str, str]:
    """After the first round, grown-ups need not hear again what every character does."""
    if prompt.kind != Kind.CHARACTER or picture.box.kids or picture.state.round.number == 1:
        return {}
    earnings = {card: city.income(picture.state.player(prompt.seat), card) for card in prompt.options}
    return {card: name(card) + f", who earns you {gold(due)}" * bool(due) for card, due in earnings.items()}


def _label(picture: Picture, prompt: Prompt[Any], about: About, option: str) -> str:
    value = prompt.options[option]
    if option == DONE and about.just_scanned:
        return f"Be the {name(about.just_scanned)}" if picture.you else "Stop here"
    if option == DONE:
        return _DECLINES.get((prompt.kind, about.why)) or _DECLINES.get(prompt.kind, "No, thanks")
    if isinstance(value, District):
        return _district(picture, about, value)
    if seat_of(option):
        return _player(picture, about, value)
    if option in DISTRICTS:
        return _card(picture, prompt, about, option)
    if option in CHARACTERS:
        return _character(picture, prompt, option)
    return _verb(picture, prompt, about, option)


def on_offer(picture: Picture, seat: int, card: str) -> str:
    talent = (_KIDS_TALENTS if picture.box.kids else _TALENTS)[card]
    due = city.income(picture.state.player(seat), card)
    return f"{name(card)}, who {talent}" + f", and earns you {gold(due)}" * bool(due)


def _character(picture: Picture, prompt: Prompt[Any], card: str) -> str:
    state = picture.state
    if prompt.kind == Kind.CHARACTER:
        return on_offer(picture, prompt.seat, card)
    if card in state.round.face_up:
        return f"{name(card)}, who sits out"
    if prompt.kind in (Kind.VICTIM, Kind.BURY):
        earnings = {seat: city.income(state.player(seat), card) for seat in state.others(prompt.seat)}
        keenest = max(earnings, key=earnings.__getitem__)
        if earnings[keenest] > 1:
            return f"{name(card)}, worth {gold(earnings[keenest])} to {picture.names.who(keenest)}"
    return name(card)


def _card(picture: Picture, prompt: Prompt[Any], about: About, card: str) -> str:
    names, player = picture.names, picture.state.player(prompt.seat)
    if prompt.kind in (Kind.CARD, Kind.TRUE_CARD, Kind.LEAVE_OUT):
        return name(card)
    builds = prompt.kind in (Kind.ACTION, Kind.BUILD)
    facts = [names.card(card, city.price(names.box, player, card, about.number) if builds else None)]
    if picture.you and builds:
        facts += [f"which {gain}"] if (gain := picture.gain(card)) else []
    elif picture.you and about.why != "correct":
        facts.append(_prospect(picture, card))
    if names.real and (builds or prompt.kind == Kind.DISCARD) and card in player.rack:
        facts.append(f"in slot {player.rack.index(card) + 1}")
    return "Build " * builds + ", ".join(facts)


def _prospect(picture: Picture, card: str) -> str:
    if not picture.has_room_for(card):
        return "which your city already has"
    short = picture.shortfall(card)
    return f"and you need {short} more" if short else "which you can pay for"


def _district(picture: Picture, about: About, district: District) -> str:
    box, text = picture.box, picture.names.built(district)
    worth = city.worth(box, district)
    text += f", worth {points(worth)}"
    if about.why == "warlord" and box.kids:
        return f"{text}, " + (
            "too strong to fall" if worth > 5 else f"falls if you roll more than a {number(worth)}"
        )
    if about.why == "warlord":
        price = city.toll(box, picture.state.player(about.seat), district) - 1
        return f"{text}, costs {gold(price)} to destroy"
    if about.why == "offer":
        return f"{text}, with {gold(max(0, about.number - worth))} to pay"
    return text


def _player(picture: Picture, about: About, seat: int) -> str:
    player, who = picture.state.player(seat), picture.names.who(seat)
    if about.why in ("thief", "emperor"):
        return f"{who}, who has {gold(player.gold)}"
    if about.why in ("magician", "wizard"):
        return f"{who}, who has {cards(len(player.hand))}"
    if about.why in ("bishop", "warlord", "armory", "diplomat"):
        total = city.scores(picture.box, picture.state)[seat - 1].total
        return f"{who}, who has {districts(len(player.city))} and {points(total)}"
    return who


def _verb(picture: Picture, prompt: Prompt[Any], about: About, verb: str) -> str:
    box, state, navigator = picture.box, picture.state, about.why == "navigator"
    if verb == TAKE_GOLD:
        return f"Take {4 if navigator else 2} gold"
    if verb == DRAW:
        return "Draw four cards" if navigator else _draw(picture, prompt.seat)
    if verb == INCOME and state.turn:
        return f"Collect {gold(city.income_due(state, state.turn))} of income"
    if power := (_KIDS_POWERS if box.kids else _POWERS).get(verb):
        return power.format(pays=gold(box.laboratory_pays), price=gold(box.smithy_price))
    return VERBS.get(verb) or _OTHERS.get(verb, verb)


def _draw(picture: Picture, seat: int) -> str:
    drawn, kept = (1, 1) if picture.box.kids else city.draws(picture.state.player(seat))
    drawn = min(drawn, len(picture.state.deck))
    if drawn <= kept:
        return "Draw a card" if drawn == 1 else f"Draw {cards(drawn)}"
    return f"Draw {cards(drawn)} and keep {number(kept)}"
