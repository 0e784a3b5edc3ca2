"""Overlord mode: the last seat runs the Monsters from a secret hand of tokens."""

from collections import Counter

from engines.castle_panic.board import ARCS
from engines.castle_panic.box import Addon, Box
from engines.castle_panic.events import MoreTokens
from engines.castle_panic.options.events import OverlordRefills, TokenHeld, TradedIn
from engines.castle_panic.prompts import Kind, Revealing, Siting
from engines.castle_panic.rules import horde
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Overlord, State
from engines.core.errors import InvalidError
from engines.core.prompt import DONE, Use, ask, named
from engines.core.setup import SeatKind, Setup

_PLAYED, _PLACES, _TRADED = "overlord-played", "overlord-places", "monstrous-choices"


class OverlordMode(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        overlord = box.horde = OverlordHorde(box.setup)
        if overlord.trusted and not box.real_tokens:
            raise InvalidError("A trusted Overlord needs table tokens.")
        box.turn_marks += [_PLAYED, _PLACES, _TRADED]
        box.chores["overlord"] = overlord.take_hand

    def furnish(self, box: Box[Play], state: State) -> None:
        state.overlord = Overlord()


class OverlordHorde(horde.BlindHorde):
    """A trusted Overlord's hand is not kept: any token of the pile may be played."""

    def __init__(self, setup: Setup) -> None:
        self.seat = len(setup.seats)
        self.winners = (self.seat,)
        self.trusted = setup.seat(self.seat).kind is SeatKind.TRUSTED
        self._options = setup.options
        self._limit = 4 if setup.options.get("more-minions") else 3

    async def take_hand(self, play: Play) -> None:
        if self._options.get("secret-forces") and not self.trusted:
            tokens = [
                token for token in self._in_order(play, play.state.pile) if not play.box.tokens[token].blind
            ]
            token = await self._ask(play, tokens, "secret-forces")
            _overlord(play).secret_force = token
            self._hold(play, token)
        self._refill(play)

    def begin(self, play: Play) -> None:
        play.turn.plays += play.box.tokens_per_turn
        self._refill(play)

    def more(self, play: Play, count: int) -> None:
        play.turn.plays += count
        play.turn.tokens_owed += 0 if self.trusted else count
        play.tell(MoreTokens(count))

    async def draw(self, play: Play) -> None:
        await self._draw(play)
        play.turn.tokens_owed -= 1

    async def goes_on(self, play: Play) -> bool:
        state, turn = play.state, play.turn
        tokens = self._in_order(play, state.pile if self.trusted else Counter(_overlord(play).hand))
        if not (turn.plays and tokens):
            return False
        if self._options.get(_TRADED) and not self.trusted and _TRADED not in turn.used and self._left(play):
            await self._trade_in(play, tokens)
            return True
        may_pass = _PLAYED in turn.used or any(play.kind(monster).needed for monster in state.monsters)
        token = await self._ask(play, [DONE, *tokens] if may_pass else tokens, "play")
        if token != DONE:
            await self._play(play, token)
        return token != DONE

    async def arc(self, play: Play, monster: str) -> int:
        """The turn's first token may go where the Overlord likes, and is then the only one."""
        if _PLACES in play.turn.used:
            play.turn.used.remove(_PLACES)
            arcs = named(ARCS)
            if arc := await ask(Kind.ARC, self.seat, {"roll": 0, **arcs}, about=Siting(monster)):
                play.turn.plays -= 1
                return arc
        return await super().arc(play, monster)

    async def _play(self, play: Play, token: str) -> None:
        turn, overlord = play.turn, _overlord(play)
        if _PLAYED not in turn.used:
            turn.used += [_PLAYED, _PLACES] if play.box.tokens[token].reinforces else [_PLAYED]
        turn.plays -= 1
        if not self.trusted:
            overlord.hand.remove(token)
        if token == overlord.secret_force:
            overlord.secret_force = None
        await horde.resolve(play, token)

    async def _trade_in(self, play: Play, tokens: list[str]) -> None:
        token = await self._ask(play, [DONE, *tokens], _TRADED)
        if token != DONE:
            await self._draw(play)
            overlord = _overlord(play)
            overlord.hand.remove(token)
            if overlord.secret_force not in overlord.hand:
                overlord.secret_force = None
            play.recycle(horde.PILE)
            play.tell(TradedIn())
        play.turn.used.append(_TRADED)

    def _refill(self, play: Play) -> None:
        overlord = _overlord(play)
        if self.trusted:
            play.tell(OverlordRefills(self._limit))
        else:
            play.turn.tokens_owed += max(self._limit + bool(overlord.secret_force) - len(overlord.hand), 0)

    def _left(self, play: Play) -> int:
        return play.state.pile_size - len(_overlord(play).hand)

    async def _draw(self, play: Play) -> None:
        state = play.state
        if not self._left(play):
            return
        heap = Counter(state.pile) - Counter(_overlord(play).hand)
        blind = [token for token in heap if play.box.tokens[token].blind]
        heap -= Counter(blind if len(blind) == state.absent else ())
        about = Revealing(min(max(play.turn.tokens_owed, 1), self._left(play)))
        self._hold(play, await horde.blind_draw(play, heap, about, self.seat))

    def _hold(self, play: Play, token: str) -> None:
        _overlord(play).hand.append(token)
        play.tell(TokenHeld(token, audience=(self.seat,)))

    def _in_order(self, play: Play, heap: Counter[str] | dict[str, int]) -> list[str]:
        return [token for token in play.box.tokens if token in heap]

    async def _ask(self, play: Play, tokens: list[str], about: str) -> str:
        options = named(tokens)
        private = not self.trusted
        return await ask(
            Kind.OVERLORD, self.seat, options, about=about, private=private, waits=True, use=Use.SPEND
        )


def _overlord(play: Play) -> Overlord:
    assert play.state.overlord is not None
    return play.state.overlord
