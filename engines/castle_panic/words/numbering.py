"""Each thing keeps one number, in whichever list it comes."""

from collections.abc import Iterable
from typing import Any

from engines.castle_panic.board import COLORS, RINGS
from engines.castle_panic.prompts import Kind, Trading
from engines.castle_panic.rules.play import Play
from engines.core.prompt import DONE, Prompt
from engines.core.rack import Rack

_FROM_OWN_RACK = (
    Kind.ACTION,
    Kind.DISCARD,
    Kind.GIVE,
    Kind.HIT_CARD,
    Kind.AMMUNITION,
    Kind.PAY,
    Kind.ALLY_CARD,
)


def numbers(play: Play, prompt: Prompt[Any]) -> dict[str, int]:
    box = play.box
    in_order: dict[str, Iterable[str]] = {
        Kind.ACTION: (DONE, *box.verbs),
        Kind.DECK: box.decks,
        Kind.FACING: COLORS,
        Kind.COLOR: COLORS,
        Kind.RING: RINGS,
        Kind.TASK: box.tasks,
    }
    return dict(zip(map(str, in_order.get(prompt.kind, ())), range(1, 10), strict=False))


def rack(play: Play, prompt: Prompt[Any]) -> Rack:
    if prompt.kind == Kind.TAKE and isinstance(prompt.about, Trading):
        return play.state.racks[prompt.about.partner - 1] or []
    return (play.state.racks[prompt.seat - 1] or []) if prompt.kind in _FROM_OWN_RACK else []
