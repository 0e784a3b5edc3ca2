"""Why something is no answer now, and what would work.

A card is discussed only if the asked seat holds it or openly plays it. Any other could be a wall, or
another player's secret, so the words are the same whatever it is.
"""

from typing import Any

from engines.core.english import counted, listed
from engines.core.line import Line
from engines.core.prompt import Prompt
from engines.kastles import view
from engines.kastles.box import Option
from engines.kastles.cards import Kind, parse
from engines.kastles.prompts import Ask, Loading, Pairing, Verb
from engines.kastles.state import Attack, State
from engines.kastles.words.names import Names, boulders
from engines.kastles.words.plays import defenses
from engines.kastles.words.questions import Asker, totals

_NO_USE = {
    Kind.FLAMING_ARROW: "A Flaming Arrow needs Gunpowder on an opponent's wall, "
    "or a second Arrow and a Boat to sink.",
    Kind.JACKO: "A Jacko needs a Saboteur on your wall or a gap to rebuild, "
    "or a second Jacko and a Moat to fill.",
    Kind.WATER: "You have no Gunpowder to wash off. Keep Water for Flaming Arrows.",
    Kind.THIEVES: "It takes two Thieves, and either a Catapult that no Moat guards, or a Boat to steal.",
    Kind.CRUCIBLE: "On your turn it takes two Crucibles, and a Catapult to destroy. "
    "Keep one to throw back a shot.",
    Kind.WIZARD: "No opponent holds a card. Keep the Wizard for the Dragon.",
}
_NOT_HELD = "That card is not in your hand. Ask for your hand, or correct it from the menu."


def refusal(names: Names, state: State, prompt: Prompt[Any], attempt: str) -> Line:
    about = prompt.about
    if prompt.kind == Ask.ACTION:
        return _action(names, state, prompt, attempt)
    if isinstance(about, Attack):
        answer = defenses(names, state, about)
        text = f"That does not stop the attack. It takes {answer} from your hand, with a red dot."
        text += " Press Select to let it happen."
        return Line(text, rule="defense")
    if isinstance(about, Loading) and parse(attempt):
        return _ammo(names, state, prompt, about, attempt)
    question = Asker(names, state, prompt).question()
    asked = question.cue.text if question.cue else question.text
    if prompt.kind == Ask.CARD and parse(attempt):
        return Line(f"That card is not in this deck, or every copy is accounted for. {asked}", rule="deck")
    if isinstance(about, Pairing):
        return Line(f"It takes another of the same card. {asked} Or press Back.")
    return Line(f"That is no answer now. {asked} Press Next to hear the choices.")


def why_unplayable(names: Names, state: State, seat: int, kind: Kind) -> str:
    if kind in _NO_USE:
        return _NO_USE[kind]
    others = [state.kastles[other] for other in state.opponents(seat)]
    if not state.kastles[seat].boats and any(kastle.moats for kastle in others):
        return f"No wall is open to {names.one(kind)}. A Boat crosses a Moat, and two Jackos fill it in."
    return f"Every opponent's wall already has {names.one(kind)}."


def why_no_shot(names: Names, state: State, seat: int) -> str:
    kastle = state.kastles[seat]
    if not kastle.catapults:
        return "You have no Catapult in play. Play one first."
    return f"Your cards cannot make exactly {totals(names, state, seat)}."


def _action(names: Names, state: State, prompt: Prompt[Any], attempt: str) -> Line:
    seat, go_on = prompt.seat, "Press Next to hear what you can do."
    if attempt in [*Verb]:
        text, rule = _verb(names, state, seat, Verb(attempt))
        return Line(f"{text} {go_on}", rule=rule)
    card = _held(names, state, seat, attempt)
    if card is None:
        return Line(_NOT_HELD if parse(attempt) else f"That cannot be played. {go_on}")
    kind = names.box.kind(card)
    if Verb.FIRE in prompt.options and names.box.cards[card].boulders:
        go_on = "To use it as ammo, choose Fire first."
    return Line(f"{why_unplayable(names, state, seat, kind)} {go_on}", rule=kind.value)


def _verb(names: Names, state: State, seat: int, verb: Verb) -> tuple[str, str]:
    if verb is Verb.FIRE:
        return why_no_shot(names, state, seat), "catapult"
    if verb is Verb.DO_OR_DIE:
        if Option.DO_OR_DIE not in names.box.options:
            return "Do or die is an optional rule, and it is off in this game.", "do-or-die"
        return (
            "Do or die needs exactly one wall, an empty gap, and the royal card in the middle.",
            "do-or-die",
        )
    if state.turn.played:
        return "Discarding takes a whole turn, and you have already played.", "exchange"
    if not state.kastles[seat].hand_size:
        return "You have no cards.", "exchange"
    return "You have used your one discard of a whole hand. Discard one card instead.", "exchange"


def _ammo(names: Names, state: State, prompt: Prompt[Any], about: Loading, attempt: str) -> Line:
    box, card = names.box, _held(names, state, prompt.seat, attempt)
    if card is None:
        return Line(_NOT_HELD)
    total, worth = box.boulders(about.loaded), box.cards[card].boulders
    if not worth:
        why = "That card has no boulders."
    elif about.loaded.count(card) >= view.holding(box, state, prompt.seat)[card]:
        why = "That card is already loaded."
    else:
        goal = totals(names, state, prompt.seat)
        why = f"That would make {boulders(total + worth)}, and the shot could not then be exactly {goal}."
    values = sorted({box.cards[option].boulders for option in prompt.options if option in box.cards})
    works = f"Lay a card whose boulders are {listed(values, 'or')}" if values else "Press Select to fire"
    return Line(
        f"{why} You have loaded {counted(total, 'boulder')}. {works}, or press Back.", rule="catapult"
    )


def _held(names: Names, state: State, seat: int, attempt: str) -> str | None:
    hand = view.holding(names.box, state, seat)
    return next((card for card in names.box.meanings(attempt) if card in hand), None)
