import json
from collections import Counter
from dataclasses import dataclass, field

from hypothesis import given
from hypothesis import strategies as st

from engines.core.codec import decode, encode
from engines.core.deck import Deck
from engines.core.setup import Medium


@dataclass
class Toy:
    decks: dict[int, Deck] = field(default_factory=dict)
    counts: Counter[Medium] = field(default_factory=Counter)
    racks: list[list[str | None] | None] = field(default_factory=list)
    pair: tuple[int, Medium] | None = None
    run: tuple[int, ...] = ()
    option: bool | str = False


CARDS, MEDIA = st.sampled_from(["tar", "7"]), st.sampled_from(Medium)
TOYS = st.builds(
    Toy,
    st.dictionaries(st.integers(), st.builds(Deck, st.dictionaries(CARDS, st.integers()), st.lists(CARDS))),
    st.lists(MEDIA).map(Counter),
    st.lists(st.none() | st.lists(st.none() | CARDS)),
    st.none() | st.tuples(st.integers(), MEDIA),
    st.lists(st.integers()).map(tuple),
    st.booleans() | CARDS,
)


@given(TOYS)
def test_a_state_comes_back_from_json_with_its_types(toy):
    assert repr(decode(Toy, json.loads(json.dumps(encode(toy))))) == repr(toy)


def test_the_stored_form_is_plain_json():
    stored = encode(Toy(counts=Counter([Medium.TABLE]), pair=(1, Medium.VIRTUAL)))
    assert repr((stored["counts"], stored["pair"])) == "({'table': 1}, [1, 'virtual'])"


def test_a_copy_shares_nothing_either_way():
    toy = Toy(racks=[["tar"]])
    stored = encode(toy)
    toy.racks[0].clear()
    decode(Toy, stored).racks[0].clear()
    assert stored["racks"] == [["tar"]]


def test_a_missing_field_takes_its_default():
    assert decode(Toy, {"decks": {"1": {"missing": 2}}}) == Toy({1: Deck(missing=2)})
