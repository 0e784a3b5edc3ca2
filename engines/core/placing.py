"""The steps of set-up that every game shares."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from engines.core.box import BaseBox
from engines.core.english import listed

BOX = "back in the box"
FACE_DOWN = "A card is face down when its sticker is underneath."


def seating(box: BaseBox, holders: Iterable[int]) -> Iterator[str]:
    """`holders` are the seats that have a hand of cards."""
    if len(box.setup.seats) > 2:
        yield f"Sit clockwise in this order: {box.who(*box.setup.numbers)}."
    if racked := [seat for seat in holders if box.real_cards and not box.is_trusted(seat)]:
        yield f"Put out a card rack for {'each of ' * (len(racked) > 1)}{box.who(*racked)}."
        yield "Slot 1 is on the left."
        if computers := [seat for seat in racked if box.is_computer(seat)]:
            yield f"Someone must move the cards for {box.who(*computers)}."


def into_heaps(what: str, heaps: Iterable[str]) -> str:
    names = listed(f"the {heap}" for heap in heaps if heap != BOX)
    return (
        f"Sort {what}. Make a place for {names}. Lay each one on the pad, and I will say where it goes. "
        f"If it has no sticker, it goes {BOX}. To sort by sight instead, press Select."
    )


def each_copy(heaps: Mapping[str, Counter[str]]) -> list[tuple[str, str]]:
    """For `Placing.pieces`. Copies go to the first heap that lacks one."""
    return [(piece, heap) for heap, pieces in heaps.items() for piece in pieces.elements()]
