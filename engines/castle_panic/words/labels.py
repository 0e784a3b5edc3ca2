"""The label of each option."""

from collections import Counter
from typing import Any

from engines.castle_panic.board import Ring
from engines.castle_panic.prompts import REDO, Aiming, Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster
from engines.castle_panic.words import fixes
from engines.castle_panic.words.aims import is_fatal
from engines.castle_panic.words.names import Names, place, structure
from engines.core.english import counted
from engines.core.prompt import Prompt, seat_of

_STRUCTURES = ("wall-", "tower-", "fortify-")


def labels(names: Names, play: Play, prompt: Prompt[Any]) -> dict[str, str]:
    monsters = [value for value in prompt.options.values() if isinstance(value, Monster)]
    return {
        option: _monster(names, play, prompt, value, monsters)
        if isinstance(value, Monster)
        else _label(names, play, prompt, option)
        for option, value in prompt.options.items()
    }


def short_labels(names: Names, prompt: Prompt[Any]) -> dict[str, str]:
    """For a trusted seat, which can see the board and the Task tile. Next still reads the whole label."""
    if not names.box.is_trusted(prompt.seat):
        return {}
    if prompt.kind == Kind.TASK:
        return {task: names.piece(task) for task in prompt.options}
    monsters = {option: value for option, value in prompt.options.items() if isinstance(value, Monster)}
    in_arc = Counter((each.kind, each.arc) for each in monsters.values())
    kinds = Counter(each.kind for each in monsters.values())
    return {
        option: names.piece(each.kind) + f" in arc {each.arc}" * (kinds[each.kind] > 1)
        for option, each in monsters.items()
        if in_arc[each.kind, each.arc] == 1
    }


def _monster(names: Names, play: Play, prompt: Prompt[Any], monster: Monster, among: list[Monster]) -> str:
    """Only as much of the place as tells the options apart."""
    if all(other.space == monster.space for other in among):
        where = ""
    elif all(other.ring is monster.ring for other in among):
        where = f" in arc {monster.arc}"
    else:
        where = f" in {place(monster.space)}"
    had = (getattr(prompt.about, "shared", None) or {}).get(monster.id)
    taken = f", already taking {counted(had, 'point')}" if had else ""
    aim = prompt.about
    dies = isinstance(aim, Aiming) and (aim.points or aim.slays) and is_fatal(play, monster, aim)
    fate = f", would be {'slain' if play.kind(monster).living else 'wrecked'}" if dies else ""
    return f"{names.piece(monster.kind)}{where}, {names.state_of(monster)}{taken}{fate}"


def _label(names: Names, play: Play, prompt: Prompt[Any], option: str) -> str:
    box, kind = play.box, prompt.kind
    if kind == Kind.FIX and (label := _fix(prompt.about, option)):
        return label
    if option.isdecimal():
        counts = kind == Kind.DIE or getattr(prompt.about, "step", "arc") not in ("arc", "tower")
        return option if counts else f"Arc {option}"
    if seat := seat_of(option):
        return names.who(seat)
    if kind in (Kind.DECK, Kind.CARD) and option in box.decks:
        return (
            f"{box.decks[option].name} deck"
            if kind == Kind.DECK
            else f"Reshuffle the {box.decks[option].name} deck"
        )
    if option in box.pieces or option in box.verbs:
        return names.piece(option) + _detail(names, play, kind, option)
    if kind == Kind.RING and option != Ring.FOREST:
        return f"{option.capitalize()} ring"
    if option.startswith(_STRUCTURES):
        return structure(option).removeprefix("the ")
    return "Redo the last hit" if option == REDO else option.capitalize()


def _detail(names: Names, play: Play, kind: str, piece: str) -> str:
    if kind == Kind.TASK:
        return f", for {names.amounts(play.box.tasks[piece].cost)}"
    unsure = kind == Kind.SCAVENGE and play.box.pooled and piece not in play.state.seen_discards
    return ", if it is there" * unsure


def _fix(about: Any, option: str) -> str | None:
    if about.step == "fact":
        return fixes.FACTS[option]
    if about.step.endswith("-change") and option == "remove":
        return "One too many"
    return None if about.step in ("hand-card", "discard") else fixes.LABELS.get(option)
