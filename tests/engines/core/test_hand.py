from engines.core.deck import Deck
from engines.core.hand import TrackedHand, TrustedHand
from engines.core.rack import Held


def test_a_tracked_hand_is_its_rack():
    rack = ["tar", None, "brick", "tar"]
    hand = TrackedHand(rack)
    assert hand.known and hand.cards() == {"tar": 2, "brick": 1}
    assert [*hand.kinds()] == ["tar", "brick"] and hand.holds("brick") and not hand.holds("wood")
    assert (hand.find("tar"), hand.take("tar")) == (Held("tar", 1), Held("tar", 1, (4,)))
    assert hand.add("wood") == Held("wood", 1) and rack == ["wood", None, "brick", "tar"]


def test_a_trusted_hand_may_hold_whatever_is_unseen():
    deck = Deck({"tar": 1, "brick": 2}, pooled=True)
    hand = TrustedHand(dict.fromkeys(("tar", "brick", "mortar"), deck))
    assert not hand.known and hand.cards() == {"tar": 1, "brick": 2}
    assert [*hand.kinds()] == ["tar", "brick"] and [*filter(hand.holds, ("tar", "mortar", "wood"))] == ["tar"]
    assert hand.find("tar") == hand.take("tar") == Held("tar")
    assert hand.add("mortar") == Held("mortar")
    assert hand.cards() == deck.unseen == {"brick": 2, "mortar": 1}
