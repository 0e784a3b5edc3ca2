"""A hint from the search: the plan, and what it was found to bring."""

from typing import Any

from engines.citadels import city
from engines.citadels.box import DISTRICTS, name
from engines.citadels.prompts import DRAW, Kind
from engines.citadels.state import State
from engines.citadels.words.names import Names, gold, points
from engines.citadels.words.questions import about_of, question
from engines.core.english import counted, sentence
from engines.core.prompt import DONE, Prompt
from engines.core.search import Plan

_UNFORESEEN = (DRAW, "redraw", "swap-hands", "use-smithy", "take-card")


def hint(names: Names, state: State, prompt: Prompt[Any], plan: Plan[State]) -> str:
    if prompt.kind in (Kind.CHARACTER, Kind.VICTIM):
        return _character(prompt, plan)
    steps, is_blind = list[str](), False

    def note(imagined: State, asked: Prompt[Any], option: str) -> None:
        nonlocal is_blind
        if is_blind or asked.seat != prompt.seat or (option == DONE and steps):
            return
        builds = option in DISTRICTS and asked.kind in (Kind.ACTION, Kind.BUILD)
        if builds and option not in state.player(prompt.seat).hand:  # it came from an imagined draw
            is_blind = True
            return
        label = question(names, imagined, asked).labels[option].partition(",")[0]
        lead = {Kind.PLAYER: "choose ", Kind.DISTRICT: "choose the "}.get(Kind(asked.kind), "")
        steps.append(
            f"build the {name(option)}" if builds else lead + label if lead else label[0].lower() + label[1:]
        )
        is_blind = option in _UNFORESEEN or asked.kind == Kind.POWER

    after, _ = plan.rehearse(note)
    return f"{sentence(', then '.join(steps))} {_gain(names, state, after, prompt.seat, is_blind=is_blind)}"


def _character(prompt: Prompt[Any], plan: Plan[State]) -> str:
    best, *others = sorted(plan.scores, key=lambda card: -plan.scores[card])
    verb = "Be" if prompt.kind == Kind.CHARACTER else about_of(prompt).why.capitalize()
    if not others:
        return f"{verb} the {name(best)}. No other choice can do any good."
    lead = round(plan.scores[best] - plan.scores[others[0]])
    margin = f"about {points(lead)} better" if lead else "a little better"
    tried = f"The table played this round out in {counted(plan.judge.effort.worlds, 'way')}"
    return f"{verb} the {name(best)}. {tried}, and that left you {margin} off than the {name(others[0])}."


def _gain(names: Names, before: State, after: State, seat: int, *, is_blind: bool) -> str:
    if is_blind:
        return "That did best over the cards that could come. Ask again once you have seen them."
    old, new = (city.scores(names.box, state)[seat - 1].total for state in (before, after))
    purse = gold(after.player(seat).gold)
    if new > old:
        return f"That takes your city from {points(old)} to {points(new)}, and leaves you {purse}."
    return f"That leaves you {purse}, which does more for you than anything that it could buy now."
