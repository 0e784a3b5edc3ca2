"""Prompts in words. The text of a private prompt is spoken to all, so it holds only public facts."""

from typing import Any, NamedTuple

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, name
from engines.citadels.prompts import DRAW, INCOME, TAKE_GOLD, About, Kind
from engines.citadels.state import State
from engines.citadels.words.labels import labels
from engines.citadels.words.names import Names, cards, nth_card
from engines.core.english import listed
from engines.core.game import Question
from engines.core.line import Line
from engines.core.prompt import DONE, Prompt


class _Wording(NamedTuple):
    text: str
    cue: str | None = None
    """None to speak the text itself, which is always done for a private prompt."""
    lists: bool = True


_WORDINGS: dict[str | tuple[str, str], _Wording] = {
    Kind.LEAVE_OUT: _Wording("Which purple district makes way for an extra? This is {number} of {total}."),
    Kind.CHARACTER: _Wording("{who} picks a character.", "Who will you be?"),
    Kind.BURY: _Wording("{who} sets a character aside.", "Which one shall nobody have?"),
    Kind.CLAIMANT: _Wording("Who is the {card}?"),
    Kind.THANKS: _Wording("{other} has the Ball Room and the crown. What did {who} say?"),
    (Kind.ACTION, "powers"): _Wording("{who}, anything else?"),
    (Kind.POWER, "thief"): _Wording("{who}, roll the die to steal some gold?", lists=False),
    (Kind.POWER, "magician"): _Wording("{who}, draw four cards and put two back?", lists=False),
    (Kind.POWER, "navigator"): _Wording("{who}, what does the Navigator bring home?"),
    Kind.KEEP: _Wording("{who} chooses a card to keep.", "Keep which?"),
    (Kind.TAKE, "wizard"): _Wording("{who} chooses one of {other}'s cards.", "Take which?"),
    (Kind.TAKE, "lighthouse"): _Wording("{who} searches the deck.", "Take which?"),
    Kind.DISCARD: _Wording("{who} chooses a card to put under the deck.", "Which one?"),
    (Kind.DISCARD, "emperor"): _Wording("{who} chooses a card for {other}.", "Give which?"),
    (Kind.DISCARD, "museum"): _Wording("{who} chooses a card for the Museum.", "Which one?"),
    (Kind.DISCARD, "correct"): _Wording("{who} names the card that is not in the hand.", "Which one?"),
    (Kind.VICTIM, "murder"): _Wording("Which character does {who} murder?"),
    (Kind.VICTIM, "rob"): _Wording("Which character does {who} rob?"),
    (Kind.VICTIM, "bewitch"): _Wording("Which character does {who} bewitch?"),
    (Kind.PLAYER, "thief"): _Wording("Coin {number} of {total}. Who gives it to {who}?"),
    (Kind.PLAYER, "bishop"): _Wording("{who}, put a coin on a district. In whose city?"),
    (Kind.PLAYER, "magician"): _Wording("{who}, swap hands with whom?"),
    (Kind.PLAYER, "wizard"): _Wording("{who}, look at whose hand?"),
    (Kind.PLAYER, "emperor"): _Wording("{who}, who gets the crown?"),
    (Kind.PLAYER, "diplomat"): _Wording("{who}, trade with which city?"),
    (Kind.PLAYER, "correct"): _Wording("For which player?"),
    Kind.PLAYER: _Wording("{who}, attack which city?"),
    (Kind.DISTRICT, "bishop"): _Wording("Which of {other}'s districts gets the coin?"),
    (Kind.DISTRICT, "artist"): _Wording("Which of {other}'s districts gets the coin?"),
    (Kind.DISTRICT, "offer"): _Wording("What does {who} give for the {card}?"),
    Kind.DISTRICT: _Wording("Which of {other}'s districts?"),
    Kind.TRIBUTE: _Wording("{who}, how will you pay {other} for the crown?"),
    Kind.GRAVEYARD: _Wording("{who}, buy the {card} with your Graveyard?"),
    Kind.BELL: _Wording("{who}, ring the bell, so that seven districts finish a city?"),
    (Kind.DIE, "thief"): _Wording("Roll the four-sided die for {who}.", lists=False),
    (Kind.DIE, "warlord"): _Wording("Roll the six-sided die for {who}. It must beat {number}.", lists=False),
    Kind.FACT: _Wording("What is wrong?"),
    (Kind.AMOUNT, "gold"): _Wording("How much gold does {other} have?", lists=False),
    (Kind.AMOUNT, "coins"): _Wording("How many coins are on {other}'s {card}?", lists=False),
    (Kind.AMOUNT, "slot"): _Wording("Which of {other}'s slots is empty?", lists=False),
    (Kind.AMOUNT, "redraw"): _Wording("{who}, how many cards will you trade in?", lists=False),
    (Kind.TRUE_CARD, "add-district"): _Wording("Which district does {other} have? Lay it.", lists=False),
    (Kind.TRUE_CARD, "character"): _Wording(
        "{who}, lay character {number} of {total} face down.", lists=False
    ),
}


def about_of(prompt: Prompt[Any]) -> About:
    return prompt.about if isinstance(prompt.about, About) else About()


def question(names: Names, state: State, prompt: Prompt[Any]) -> Question:
    about = about_of(prompt)
    named = labels(names, state, prompt, about)
    text, cue, lists = _wording(names, state, prompt, about, named)
    if cue is None and not prompt.private:
        cue = text
    if cue and prompt.kind == Kind.CALL:
        return Question(text, named, Line(cue, more=text.removeprefix(cue).strip(), rule="claims"))
    return Question(text, named, Line(cue) if cue else None, lists)


def _wording(
    names: Names, state: State, prompt: Prompt[Any], about: About, named: dict[str, str]
) -> _Wording:
    who = names.who(prompt.seat)
    if prompt.kind == Kind.CARD:
        return _Wording(_scan(names, prompt.seat, about), lists=False)
    if prompt.kind == Kind.CALL:
        return _call(names, state, about)
    if prompt.kind == Kind.FIRST:
        return _Wording(f"Who is the {'youngest' if names.box.kids else 'oldest'}?")
    if about.why == "gather":
        return _gather(names, who, named)
    if prompt.kind in (Kind.ACTION, Kind.BUILD) and about.why != "powers":
        return _build(names, state, prompt, about, named)
    wording = _WORDINGS.get((prompt.kind, about.why)) or _WORDINGS[prompt.kind]
    other, card = about.seat and names.who(about.seat), about.card
    card = name(card) if card in DISTRICTS or card in CHARACTERS else card
    text = wording.text.format(who=who, other=other, card=card, number=about.number, total=about.total)
    return wording._replace(text=text)


def _scan(names: Names, seat: int, about: About) -> str:
    """Each names its pile. After the first card of several, the words are few."""
    who, place, total = names.who(seat), about.number, about.total
    if about.why == "face-up":
        return "Turn up a character from the pack, and lay it on the pad."
    if about.why == "row":
        if place > 1:
            return f"Character pack, position {place} of {total}."
        scan = f"scan its {cards(total)} face down into a row"
        return f"For {who}: shuffle the character pack, and {scan}. Position 1."
    if about.why == "lighthouse" and names.box.is_computer(seat):
        return f"Scan any card of the district deck for {who}, face down."
    if about.why in ("lighthouse", "correct"):
        source = "chosen from the district deck" if about.why == "lighthouse" else "that the table has missed"
        return f"Scan {who}'s card {source}, face down."
    pile = f"{names.who(about.seat)}'s hand" if about.seat else "the district deck"
    if place > 1:
        return f"From {pile}, {nth_card(place)}."
    row = " Keep them in a row." if about.why in ("choice", "wizard") and total > 1 else ""
    return f"Scan {'a card' if total == 1 else cards(total)} from {pile} for {who}, face down.{row}"


def _call(names: Names, state: State, about: About) -> _Wording:
    if about.why == "last":
        waiting = names.all_of(seat for seat in state.seats if state.player(seat).characters)
        return _Wording(f"Last call for {waiting}. Lay your character card, or choose Nobody.", lists=False)
    called = name(about.card)
    if about.card == state.round.murdered:
        return _Wording(
            f"Is the murdered {called} in the Hospital? Lay the card, or choose Nobody.", lists=False
        )
    return _Wording(f"Calling the {called}. Lay the card, or choose Nobody.", f"Calling the {called}.", False)


def _gather(names: Names, who: str, named: dict[str, str]) -> _Wording:
    choices = listed((label.lower() for verb, label in named.items() if verb in (TAKE_GOLD, DRAW)), "or")
    powers = _powers(named)
    short = "Gold or cards?" if DRAW in named and not names.box.kids else f"{choices.capitalize()}?"
    return _Wording(f"{who}, {choices}.{powers}", short + powers, lists=False)


def _powers(named: dict[str, str]) -> str:
    """Income is left out, since it is never lost."""
    plain = (TAKE_GOLD, DRAW, INCOME, DONE, *DISTRICTS)
    verbs = [label[0].lower() + label[1:] for verb, label in named.items() if verb not in plain]
    return f" You may also {listed(verbs, 'or')}." if verbs else ""


def _build(names: Names, state: State, prompt: Prompt[Any], about: About, named: dict[str, str]) -> _Wording:
    assert state.turn is not None
    who, budget = names.who(prompt.seat), city.budget(state, state.turn)
    text = {
        "king": f"{who} may build an extra district, for 1 gold less.",
        "wizard": f"{who} may build that card at once.",
    }.get(about.why, f"{who} may build{' again' if state.turn.builds else ''}.")
    purse = f"You have {budget} gold{' with income' if INCOME in named else ''}."
    if prompt.private:
        stuck = not any(option in DISTRICTS for option in named)
        return _Wording(text, purse + (" You cannot build any of your cards." if stuck else ""))
    how = f" {purse} Lay a district, or choose {named[DONE]}."
    return _Wording(text + how + _powers(named), lists=False)
