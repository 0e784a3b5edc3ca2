"""Setting the real pieces up, packing them away, and setting them up again."""

from collections import Counter
from collections.abc import Iterator

from engines.citadels.box import FREE_EXTRAS, PURPLES, STARTING_GOLD
from engines.citadels.state import Phase, State
from engines.citadels.words.names import Names, cards, gold, the
from engines.core.english import listed, sentence
from engines.core.game import Placing, racked
from engines.core.placing import BOX, FACE_DOWN, each_copy, into_heaps, seating
from engines.core.setup import Medium

_PACK, _DECK, _PURPLES = "character pack", "district deck", "purple districts"


def setting_up(names: Names) -> Iterator[Placing]:
    box = names.box
    if not names.real:
        return
    yield Placing(" ".join([*seating(box, box.setup.numbers), "Keep your cards hidden from each other."]))
    deck = Counter(box.copies)
    purples = Counter({card: deck[card] for card in PURPLES if len(box.extras) > FREE_EXTRAS})
    heaps = {_PACK: Counter(box.characters), _DECK: deck - purples} | ({_PURPLES: purples} if purples else {})
    yield Placing(into_heaps("the cards", heaps), each_copy(heaps), others=BOX, by_sight=[*_by_sight(names)])
    apart = f" Keep the {_PURPLES} apart, since some must make way." * bool(purples)
    yield Placing(f"Shuffle the {_DECK}, and lay it face down. {FACE_DOWN}{apart}")
    yield Placing(
        f"Give each player {gold(STARTING_GOLD)}. The other coins are the bank. "
        "Keep the crown by you, until I say who has it."
    )
    if box.kids and box.setup.dice is Medium.TABLE:
        yield Placing("Fetch a four-sided die and a six-sided die. They are not in the box.")


def _by_sight(names: Names) -> Iterator[str]:
    box = names.box
    yield f"Take these for the {_PACK}: {the(box.characters)}. Put the other characters {BOX}."
    if box.kids:
        yield f"Put the purple districts {BOX}. The other districts are the {_DECK}."
        return
    if box.extras:
        yield f"Take these for the {_DECK}: {the(box.extras)}."
    unused = f"the {'other ' * bool(box.extras)}starred districts"
    unused += " and the Graveyard" * ("graveyard" not in box.copies)
    apart = f" Take the {_PURPLES} that have no star, and keep them apart." * (len(box.extras) > FREE_EXTRAS)
    yield f"Put {unused} {BOX}.{apart} The other districts are the {_DECK}."


def packing(names: Names, state: State) -> Iterator[Placing]:
    if names.real:
        for seat, player in enumerate(state.players, 1):
            also = ", with any character card" * bool(player.characters)
            also += ", and the cards under the Museum" * any(each.tucked for each in player.city)
            yield Placing(f"Put {names.who(seat)}'s hand in a bag of its own, face down{also}.")
        yield Placing("Put the district deck in a bag, in its order.")
        if state.phase is Phase.DRAFT:
            yield Placing("Put the character pack in a bag, in its order, and the face-down card in another.")
    yield Placing("Everything else goes in the box. The table remembers the cities and the gold.")


def rebuilding(names: Names, state: State) -> Iterator[Placing]:
    for seat, player in enumerate(state.players, 1):
        who = names.who(seat)
        built = listed(f"the {names.built(each)}" for each in player.city) or "no districts"
        crown = " and the crown" * (seat == state.crown)
        yield Placing(
            f"{who} has {gold(player.gold)}{crown}. {who}'s city has {built}.",
            [(each.kind, f"{who}'s city") for each in player.city],
        )
        if names.real:
            yield from _hand(names, state, seat)
    if names.real:
        yield Placing(f"Take the district deck out of its bag. It has {cards(len(state.deck))}.")
        if out := state.round.face_up:
            yield Placing(sentence(f"Lay {the(out)} face up, to sit out"), [(card, "") for card in out])
        if state.phase is Phase.DRAFT:
            yield Placing("Take the character pack and the face-down card out of their bags.")


def _hand(names: Names, state: State, seat: int) -> Iterator[Placing]:
    player, who = state.player(seat), names.who(seat)
    if player.shown:
        yield Placing(
            f"Lay {the(player.shown)} face up in front of {who}.", [(card, "") for card in player.shown]
        )
    hidden = " Keep the character face down." * bool(player.characters)
    if names.box.is_trusted(seat) or not player.hand:
        yield Placing(f"{who}'s bag has a hand of {cards(len(player.hand))}.{hidden}")
    else:
        held = [
            *racked(player.rack),
            *((card, "face down, in front of the rack") for card in player.characters),
        ]
        yield Placing(f"Lay each card from {who}'s bag face down, to hear where it goes.", held, seat)
