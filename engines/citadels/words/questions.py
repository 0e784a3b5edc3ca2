"""Prompts in words. The text of a private prompt is spoken to all, so it holds only public facts."""

from typing import Any, NamedTuple

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, STEADY_CALLS, name
from engines.citadels.prompts import DRAW, INCOME, NOBODY, TAKE_GOLD, About, Kind
from engines.citadels.state import State
from engines.citadels.words.labels import labels, on_offer, short_labels
from engines.citadels.words.names import Names, cards, gold, nth_card
from engines.citadels.words.picture import Picture
from engines.core.english import listed, number
from engines.core.game import Question
from engines.core.line import Line
from engines.core.prompt import DONE, Prompt, Use


class _Wording(NamedTuple):
    text: str
    cue: str | None = None
    """None to speak the text itself, which is always done for a private prompt."""
    lists: bool = True


_WORDINGS: dict[str | tuple[str, str], _Wording] = {
    Kind.LEAVE_OUT: _Wording(
        "Which purple district makes way for a starred one? This is choice {number} of {total}."
    ),
    Kind.CHARACTER: _Wording("{who} is picking a character.", "Which character will you be?"),
    Kind.BURY: _Wording("{who} is setting a character aside.", "Which character shall nobody have?"),
    Kind.CLAIMANT: _Wording("Who is the {card}?"),
    Kind.THANKS: _Wording("{other} has the Ball Room and the crown. Did {who} say thanks?"),
    (Kind.ACTION, "powers"): _Wording("{who}, use a power, or end the turn?"),
    (Kind.POWER, "thief"): _Wording("{who}, roll the die to steal some gold?", lists=False),
    (Kind.POWER, "magician"): _Wording("{who}, draw four cards and put two back?", lists=False),
    (Kind.POWER, "navigator"): _Wording("{who}, what does the Navigator bring home?"),
    Kind.KEEP: _Wording("{who} is choosing a card to keep.", "Which card will you keep?"),
    (Kind.TAKE, "wizard"): _Wording("{who} is choosing one of {other}'s cards.", "Which card will you take?"),
    (Kind.TAKE, "lighthouse"): _Wording("{who} is searching the deck.", "Which card will you take?"),
    Kind.DISCARD: _Wording(
        "{who} is choosing a card to put under the deck.", "Which card will you put under the deck?"
    ),
    (Kind.DISCARD, "emperor"): _Wording(
        "{who} is choosing a card for {other}.", "Which card will you give for the crown?"
    ),
    (Kind.DISCARD, "museum"): _Wording(
        "{who} is choosing a card for the Museum.", "Which card goes under the Museum?"
    ),
    (Kind.DISCARD, "correct"): _Wording(
        "{who} is naming the card that is not in the hand.", "Which card is not in your hand?"
    ),
    (Kind.VICTIM, "murder"): _Wording("{who}, murder which character?"),
    (Kind.VICTIM, "rob"): _Wording("{who}, rob which character?"),
    (Kind.VICTIM, "bewitch"): _Wording("{who}, bewitch which character?"),
    (Kind.PLAYER, "thief"): _Wording("{who}, from whom will you steal coin {number} of {total}?"),
    (Kind.PLAYER, "bishop"): _Wording("{who}, put a coin on a district. In whose city?"),
    (Kind.PLAYER, "magician"): _Wording("{who}, swap hands with whom?"),
    (Kind.PLAYER, "wizard"): _Wording("{who}, look at whose hand?"),
    (Kind.PLAYER, "emperor"): _Wording("{who}, who gets the crown?"),
    (Kind.PLAYER, "diplomat"): _Wording("{who}, trade with which city?"),
    (Kind.PLAYER, "correct"): _Wording("For which player?"),
    Kind.PLAYER: _Wording("{who}, attack which city?"),
    (Kind.DISTRICT, "bishop"): _Wording("Which of {other}'s districts gets the coin?"),
    (Kind.DISTRICT, "artist"): _Wording("Which of {other}'s districts gets the coin?"),
    (Kind.DISTRICT, "offer"): _Wording("{who}, which district will you give for the {card}?"),
    (Kind.DISTRICT, "diplomat"): _Wording("{who}, take which of {other}'s districts?"),
    (Kind.DISTRICT, "correct"): _Wording("Which of {other}'s districts?"),
    Kind.DISTRICT: _Wording("{who}, attack which of {other}'s districts?"),
    Kind.TRIBUTE: _Wording("{who}, how will you pay {other} for the crown?"),
    Kind.GRAVEYARD: _Wording("{who}, use your Graveyard to buy the destroyed {card} for your hand?"),
    Kind.BELL: _Wording("{who}, ring the bell, so that seven districts finish a city?"),
    (Kind.DIE, "thief"): _Wording("Roll the four-sided die for {who}, and enter the number.", lists=False),
    (Kind.DIE, "warlord"): _Wording(
        "Roll the six-sided die for {who}. It must show more than a {face}.", lists=False
    ),
    Kind.FACT: _Wording("What is wrong?"),
    (Kind.AMOUNT, "gold"): _Wording("How much gold does {other} have?", lists=False),
    (Kind.AMOUNT, "coins"): _Wording("How many coins are on {other}'s {card}?", lists=False),
    (Kind.AMOUNT, "slot"): _Wording("Which of {other}'s slots is empty?", lists=False),
    (Kind.AMOUNT, "redraw"): _Wording("{who}, how many cards will you trade in?", lists=False),
    (Kind.TRUE_CARD, "add-district"): _Wording(
        "Which district does {other} have? Lay it on the pad.", lists=False
    ),
    (Kind.TRUE_CARD, "character"): _Wording(
        "{who}, lay character card {number} of {total} face down on the pad.", lists=False
    ),
}
_FOR_ANYONE = (Kind.FIRST, Kind.LEAVE_OUT, Kind.CALL, Kind.CLAIMANT, Kind.THANKS, Kind.FACT)
_CORRECTIONS = ("correct", "gold", "coins", "slot", "add-district")
_VERB_NUMBERS = {
    TAKE_GOLD: 1,
    DRAW: 2,
    "redraw": 4,
    INCOME: 5,
    "use-laboratory": 6,
    "use-smithy": 7,
    "use-museum": 8,
    DONE: 9,
}
_OWN_POWERS = ("murder", "rob", "swap-hands", "take-card", "destroy", "trade", "beautify")


def about_of(prompt: Prompt[Any]) -> About:
    return prompt.about if isinstance(prompt.about, About) else About()


def question(names: Names, state: State, prompt: Prompt[Any]) -> Question:
    about = about_of(prompt)
    picture = Picture(names, state, prompt.seat if prompt.private else None)
    named = labels(picture, prompt, about)
    text, cue, lists = _wording(names, picture.state, prompt, about, named)
    if cue is None and not prompt.private:
        cue = text
    if cue and prompt.kind == Kind.CALL:
        line = Line(cue, more=text.removeprefix(cue).strip(), rule="claims")
    elif cue and prompt.kind == Kind.CHARACTER and picture.you:
        line = Line(
            " ".join([*picture.before_picking(), cue]), f"{picture.alarm()} {cue}".strip(), rule="draft"
        )
    elif about.just_scanned:
        cue = f"{on_offer(picture, prompt.seat, about.just_scanned)}."
        line = Line(cue + " Select takes it, or scan the next." * (about.number == 2))
    elif cue and state.round.number > 1 and (short := _routine(names, prompt, about, named)) is not None:
        line = Line(short, full=cue)
    else:
        line = Line(cue or "")
    anyone = prompt.real or prompt.kind in _FOR_ANYONE or about.why in _CORRECTIONS
    is_steady = names.box.setup.options.get(STEADY_CALLS) and about.why == "call"
    return Question(
        text,
        named,
        line if cue else None,
        lists,
        short=short_labels(picture, prompt),
        numbers=_numbers(names, prompt),
        rack=state.player(prompt.seat).rack if prompt.private and prompt.use is Use.SPEND else (),
        to_room=anyone and not prompt.private,
        asks_who=prompt.kind in (Kind.FIRST, Kind.CLAIMANT),
        default=DONE if about.just_scanned else "",
        reminder=_reminder(names, prompt),
        lapses_to=NOBODY if is_steady else "",
    )


def _routine(names: Names, prompt: Prompt[Any], about: About, named: dict[str, str]) -> str | None:
    """After the first round, what a friend would still say. Asking again gives the whole question."""
    who = names.who(prompt.seat)
    if about.why == "face-up":
        return "Turn up a character."
    if names.box.kids or prompt.private or prompt.kind != Kind.ACTION:
        return None
    if about.why == "gather" and names.box.is_trusted(prompt.seat):
        return _powers(named, f"{who} may").strip()
    return f"{who} may build.{_powers(named)}" if about.why == "build" else None


def _numbers(names: Names, prompt: Prompt[Any]) -> dict[str, int]:
    """A character's number is its rank, and each verb has one of its own."""
    if prompt.kind in (Kind.CHARACTER, Kind.BURY, Kind.VICTIM):
        return {card: CHARACTERS[card].rank for card in names.box.characters}
    if prompt.kind != Kind.ACTION or names.box.kids:
        return {}
    return _VERB_NUMBERS | {verb: 3 for verb in _OWN_POWERS if verb in prompt.options}


def _reminder(names: Names, prompt: Prompt[Any]) -> str:
    if prompt.kind != Kind.ACTION or DONE not in prompt.options:
        return ""
    return f"{names.who(prompt.seat)}, when you have finished, choose End turn."


def public_text(names: Names, state: State, prompt: Prompt[Any]) -> str:
    """The question alone, which needs none of the asked seat's secrets."""
    about, picture = about_of(prompt), Picture(names, state, None)
    return _wording(names, picture.state, prompt, about, labels(picture, prompt, about)).text


def _wording(
    names: Names, state: State, prompt: Prompt[Any], about: About, named: dict[str, str]
) -> _Wording:
    who = names.who(prompt.seat)
    if prompt.kind == Kind.CARD:
        return _Wording(_scan(names, prompt.seat, about, is_routine=state.round.number > 1), lists=False)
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
    text = wording.text.format(
        who=who, other=other, card=card, number=about.number, total=about.total, face=number(about.number)
    )
    return wording._replace(text=text)


def _scan(names: Names, seat: int, about: About, *, is_routine: bool) -> str:
    """Each names its pile. After the first card of several, the words are few."""
    who, place, total = names.who(seat), about.number, about.total
    if about.why == "face-up":
        return "Turn up the top card of the character pack, and lay it on the pad."
    if about.why == "row":
        if place > 1:
            return f"Scan character card {place} out of {total}."
        if is_routine:
            return f"For {who}: shuffle the character pack, and scan a row of {number(total)}."
        scan = f"scan its {cards(total)} face down into a row"
        return f"For {who}: shuffle the character pack, and {scan}. Start with position 1."
    if about.why == "lighthouse" and names.box.is_computer(seat):
        return f"Scan any card of the district deck for {who}, face down."
    if about.why in ("lighthouse", "correct"):
        source = "chosen from the district deck" if about.why == "lighthouse" else "that the table has missed"
        return f"Scan {who}'s card {source}, face down."
    pile = f"{names.who(about.seat)}'s hand" if about.seat else "the district deck"
    if place > 1:
        return f"Scan {nth_card(place)} from {pile}."
    row = " Keep them in a row." if about.why in ("choice", "wizard") and total > 1 else ""
    return f"Scan {'a card' if total == 1 else cards(total)} from {pile} for {who}, face down.{row}"


def _call(names: Names, state: State, about: About) -> _Wording:
    how = "on the pad, or choose Nobody."
    if about.why == "last":
        waiting = names.all_of(seat for seat in state.seats if state.player(seat).characters)
        last = f"Last call for {waiting}."
        return _Wording(
            f"{last} Lay your character card {how}", last if state.round.number > 1 else None, False
        )
    called = name(about.card)
    if about.card == state.round.murdered:
        asks = f"Does the murdered {called}'s player have the Hospital?"
        return _Wording(f"{asks} Lay that character card {how}", lists=False)
    steady = names.box.setup.options.get(STEADY_CALLS)
    text = f"Calling the {called}. Lay that character card {'on the pad.' if steady else how}"
    taught = state.round.number > 1 or state.round.unanswered or state.turns
    return _Wording(text, f"Calling the {called}." if taught else text, lists=False)


def _gather(names: Names, who: str, named: dict[str, str]) -> _Wording:
    choices = ", or ".join(label.lower() for verb, label in named.items() if verb in (TAKE_GOLD, DRAW))
    short = "take gold or draw cards" if DRAW in named and not names.box.kids else choices
    return _Wording(f"{who}, {choices}.{_powers(named)}", f"{who}, {short}?{_powers(named)}", lists=False)


def _powers(named: dict[str, str], lead: str = "You may also") -> str:
    """Income is left out, since it is never lost."""
    plain = (TAKE_GOLD, DRAW, INCOME, DONE, *DISTRICTS)
    verbs = [label[0].lower() + label[1:] for verb, label in named.items() if verb not in plain]
    return f" {lead} {listed(verbs, 'or')}." if verbs else ""


def _build(names: Names, state: State, prompt: Prompt[Any], about: About, named: dict[str, str]) -> _Wording:
    assert state.turn is not None
    who, budget = names.who(prompt.seat), city.budget(state, state.turn)
    text = {
        "king": f"{who} may build an extra district as the King, for 1 gold less.",
        "wizard": f"{who} may build that card at once, as an extra district.",
    }.get(about.why, f"{who} may build {'another' if state.turn.builds else 'a'} district.")
    purse = f"{gold(budget)}{', counting income' if city.income_due(state, state.turn) else ''}"
    if prompt.private:
        stuck = "that card" if about.why == "wizard" else "any of your cards"
        able = any(option in DISTRICTS for option in named)
        return _Wording(text, f"You have {purse}." + ("" if able else f" You cannot build {stuck}."))
    how = f" You have {purse}. Lay the card on the pad, or choose {named[DONE]}."
    return _Wording(text + how + _powers(named), lists=False)
