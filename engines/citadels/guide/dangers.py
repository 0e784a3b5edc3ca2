"""What can still hit one seat this round, as far as that seat may know."""

from collections.abc import Callable

from engines.citadels import city
from engines.citadels.box import name
from engines.citadels.rules.attacks import warlord_price, warlord_targets
from engines.citadels.state import District, Phase, State, Step
from engines.citadels.words.names import cards, gold
from engines.citadels.words.picture import Picture
from engines.core.english import listed, number

_THIEFS_DIE = 4
_WARLORDS_DIE = 6
_MOST_NAMED = 2


def blows(picture: Picture) -> list[str]:
    """What waits for a character: for the listener's own if the table knows them, or else for any."""
    this_round, you = picture.state.round, picture.you
    waiting = picture.state.player(you).characters if you else to_be_called(picture)
    robs_self = you and this_round.powers.get("thief") == you
    fates = (
        (this_round.murdered, "is murdered, and loses the turn"),
        (this_round.bewitched, "is bewitched, and will only take gold or cards"),
        (None if robs_self else this_round.robbed, "will lose all gold to the Thief when called"),
    )
    return [
        f"{'Your' if you else 'The'} {name(card)} {fate}." for card, fate in fates if card and card in waiting
    ]


def to_be_called(picture: Picture) -> list[str]:
    state = picture.state
    later = picture.box.characters[state.round.calls :]
    return [card for card in later if card not in state.round.face_up and not state.shown_by(card)]


class Dangers:
    def __init__(self, picture: Picture, seat: int) -> None:
        self._picture, self._seat = picture, seat
        self._box, self._state = picture.box, picture.state
        self._player = picture.state.player(seat)
        self._your = picture.whose(seat)

    def all(self) -> list[str]:
        """The worst first."""
        if self._state.phase is Phase.OVER:
            return []
        harms = self._kids_harms() if self._box.kids else self._harms()
        found = [
            f"{self._attacker(card)} could {harm}."
            for card, describe in harms.items()
            if self._may_strike(card) and (harm := describe())
        ]
        return [*found, *self._armories(), *self._tax()]

    def _kids_harms(self) -> dict[str, Callable[[], str]]:
        most = min(_THIEFS_DIE, self._player.gold)
        return {
            "warlord": self._knock_down,
            "thief": lambda: f"steal {number(most)} of {self._your} coins" if most else "",
        }

    def _harms(self) -> dict[str, Callable[[], str]]:
        player, your, waiting = self._player, self._your, self._has_turn_to_come()
        richest = all(player.gold > self._state.player(seat).gold for seat in self._state.others(self._seat))
        held = len(player.hand)
        return {
            "warlord": self._destroy,
            "diplomat": self._trade,
            "assassin": lambda: f"murder {your} character" * waiting,
            "witch": lambda: f"take over {your} turn" * waiting,
            "thief": lambda: (
                f"take all of {your} gold" * (waiting and (player.gold > 0 or self._box.characters_each > 1))
            ),
            "magician": lambda: f"swap hands, and take {your} {cards(held)}" * (held > 0),
            "wizard": lambda: f"take one of {your} cards" * (held > 0),
            "emperor": lambda: (
                f"take 1 gold or one of {your} cards, in return for the crown" * self._may_be_crowned()
            ),
            "abbot": lambda: f"take 1 gold from {your} purse, which is the fullest" * richest,
        }

    def _has_turn_to_come(self) -> bool:
        return self._state.phase is not Phase.TURNS or bool(self._player.characters)

    def _may_be_crowned(self) -> bool:
        return self._state.crown != self._seat and bool(self._player.gold or self._player.hand)

    def _may_strike(self, card: str) -> bool:
        """Whether a rival may yet use this character's power."""
        state, this_round, turn = self._state, self._state.round, self._state.turn
        if card == this_round.murdered:
            return False
        if card == this_round.bewitched and this_round.powers.get("witch") == self._seat:
            return False
        if turn and turn.character == card:
            rival = turn.seat != self._seat or card == this_round.bewitched
            return rival and not is_spent(state, kids=self._box.kids)
        if card not in to_be_called(self._picture):
            return False
        if card in self._player.characters:
            return card == this_round.bewitched
        unshown = any(state.player(seat).characters for seat in state.others(self._seat))
        return unshown or state.phase is not Phase.TURNS

    def _attacker(self, card: str) -> str:
        turn = self._state.turn
        if turn and turn.character == card and not turn.action_only:
            return f"{self._picture.names.who(turn.seat)}, the {name(card)},"
        return (
            f"The Witch, as the {name(card)}," if card == self._state.round.bewitched else f"The {name(card)}"
        )

    def _exposed(self) -> list[District]:
        this_round = self._state.round
        struck = "bishop" in (this_round.murdered, this_round.bewitched)
        at_risk = any(self._may_strike(card) for card in ("assassin", "witch"))
        if "bishop" in self._player.characters and not (struck or at_risk):
            return []
        return city.exposed(self._box, self._state, self._seat)

    def _destroy(self) -> str:
        box, state, turn = self._box, self._state, self._state.turn
        targets = self._exposed()
        if turn and turn.character == "warlord" and turn.step is Step.BUILD:
            targets = warlord_targets(box, state, turn).get(self._seat, [])
        prices = {each.kind: warlord_price(box, state, self._seat, each) for each in targets}
        cheapest = sorted(prices, key=prices.__getitem__)[:_MOST_NAMED]
        each = [
            f"{self._your} {name(card)} for {gold(prices[card]) if prices[card] else 'free'}"
            for card in cheapest
        ]
        rest = ["a dearer district"] * (len(prices) > _MOST_NAMED)
        return f"destroy {listed([*each, *rest], 'or')}" if each else ""

    def _trade(self) -> str:
        best = max(self._exposed(), key=lambda each: city.worth(self._box, each), default=None)
        return f"take a district in a trade, such as {self._your} {name(best.kind)}" if best else ""

    def _knock_down(self) -> str:
        weakest = min(self._player.city, key=lambda each: city.worth(self._box, each), default=None)
        if weakest is None or (worth := city.worth(self._box, weakest)) >= _WARLORDS_DIE:
            return ""
        return f"knock down {self._your} {name(weakest.kind)}, by rolling more than a {number(worth)}"

    def _armories(self) -> list[str]:
        box, state = self._box, self._state
        if not self._player.city or city.is_finished(box, state, self._seat):
            return []
        return [
            f"{self._picture.names.who(seat)}'s Armory could destroy any of {self._your} districts."
            for seat in state.others(self._seat)
            if state.player(seat).owns("armory") and not city.is_finished(box, state, seat)
        ]

    def _tax(self) -> list[str]:
        collector = self._state.round.powers.get("tax-collector")
        may_build = self._has_turn_to_come() or self._picture.own_turn()
        owes = collector is None and self._seat in self._state.round.untaxed
        if (
            not (may_build or owes)
            or collector == self._seat
            or not (collector or self._may_strike("tax-collector"))
        ):
            return []
        verb = "will" if collector else "could"
        return [f"The Tax Collector {verb} charge 1 gold for building in {self._your} city."]


def is_spent(state: State, *, kids: bool) -> bool:
    """Whether the character who is playing has used the power."""
    turn = state.turn
    assert turn is not None
    if kids:
        return turn.step is Step.BUILD
    if turn.character == "emperor":
        return turn.step is not Step.BEGIN and not turn.action_only
    return ("tithe" if turn.character == "abbot" else turn.character) in turn.used
