"""What happens to districts, in words."""

from engines.citadels import events as ev
from engines.citadels.box import DISTRICTS, name
from engines.citadels.words.names import CLOSE, Names, districts, gold, instruction, points
from engines.core.english import article, counted, number
from engines.core.line import Line, Sound


def built(names: Names, event: ev.Built) -> list[Line]:
    who, card = names.who(event.seat), DISTRICTS[event.card]
    one = f"the {card.name}" if card.text or event.card == "docks" else article(card.name)
    what = f"{who} builds {one}"
    if not event.paid:
        text = f"{what} at no cost!"
    elif names.box.kids:
        text = f"{what}! {gold(event.purse + event.paid)} take away {event.paid} leaves {gold(event.purse)}."
    else:
        text = f"{what} for {gold(event.paid)}, and has {gold(event.purse)} left."
    near = f", and needs only {number(event.to_go)} more" if 0 < event.to_go <= CLOSE else ""
    size = f"{who}'s city has {districts(event.size)}{near}."
    line = Line(
        f"{text} {size}",
        f"{what}. {size}" if near else f"{what}.",
        f"The {card.name} is {card.color}. {card.text}".strip(),
        rule=event.card if card.text else "build",
        deed=f"{who}'s building of {one}",
        gist=f"{who} built {one}, making {districts(event.size)}.",
    )
    if names.real and names.box.is_computer(event.seat):
        return [line, instruction(f"Put the {card.name} face up in {who}'s city.")]
    return [line]


def rolled(names: Names, event: ev.Rolled) -> Line:
    who, face = names.who(event.seat), f"a {number(event.face)}"
    deed = f"{who}'s roll of {face}"
    if not event.target:
        coins = counted(event.face, "coin")
        return Line(f"{who} rolls {face}, and may steal {coins}.", sound=Sound.DIE, rule="thief", deed=deed)
    text, worth = f"{who} rolls {face}.", f"more than the {name(event.target)}'s {points(event.worth)}"
    if event.face > event.worth:
        return Line(f"{text} That is {worth}.", text, sound=Sound.DIE, rule="warlord", deed=deed)
    safe = f"The {name(event.target)} is safe!"
    return Line(
        f"{text} That is not {worth}. {safe}", f"{text} {safe}", sound=Sound.DIE, rule="warlord", deed=deed
    )


def destroyed(names: Names, event: ev.Destroyed) -> list[Line]:
    who, owner = names.who(event.seat), names.who(event.owner)
    does, did = ("knocks down", "knocked down") if names.box.kids else ("destroys", "destroyed")
    target = f"{owner}'s {name(event.card)}"
    line = Line(
        f"{who} {does} {target}. {owner}'s city has {districts(event.left)} left.",
        f"{who} {does} {target}.",
        sound=Sound.FALL,
        deed=f"{who}'s attack on {target}",
        gist=f"{who} {did} {target}.",
    )
    if event.coins and names.moves_pieces:
        return [line, instruction(f"Put the coins from the {name(event.card)} back in the bank.")]
    return [line]


def raised(names: Names, event: ev.Raised) -> Line:
    who = names.who(event.seat)
    whose = "the" if event.owner == event.seat else f"{names.who(event.owner)}'s"
    target = f"{whose} {name(event.card)}"
    text = f"{who} puts a coin on {target}."
    worth = f"{event.worth - 1} plus 1 makes" if names.box.kids else "It is now worth"
    return Line(
        f"{text} {worth} {points(event.worth)}.",
        text,
        rule="bishop" if names.box.kids else "artist",
        deed=f"{who}'s coin on {target}",
        gist=f"{who} put a coin on {target}.",
        concerns=(event.owner,),
    )


def traded(names: Names, event: ev.Traded) -> list[Line]:
    who, owner, given, taken = (
        names.who(event.seat),
        names.who(event.owner),
        name(event.given),
        name(event.taken),
    )
    trade = f"the {given} for {owner}'s {taken}"
    line = Line(
        f"{who}, the Diplomat, trades {trade}.",
        rule="diplomat",
        deed=f"{who}'s trade of {trade}",
        gist=f"{who} traded {trade}.",
    )
    move = instruction(f"Move the {given} to {owner}'s city, and the {taken} to {who}'s.", "diplomat")
    return [line, move] if names.moves_pieces else [line]
