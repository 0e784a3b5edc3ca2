"""The Monster pile, and phase 6."""

from collections.abc import Mapping

from engines.castle_panic.box import Horde
from engines.castle_panic.events import MoreTokens, Returned, TokenDrawn
from engines.castle_panic.prompts import Kind, Revealing
from engines.castle_panic.rules.play import Play
from engines.core import pile
from engines.core.prompt import Use, ask, named

PILE = "pile"


class BlindHorde(Horde[Play]):
    """The players draw the tokens unseen, and roll for each Monster's arc."""

    def begin(self, play: Play) -> None:
        play.turn.tokens_owed += play.box.tokens_per_turn

    def more(self, play: Play, count: int) -> None:
        """Extra draws join the back of the queue."""
        play.turn.tokens_owed += count
        play.tell(MoreTokens(min(count, play.state.pile_size)))

    async def draw(self, play: Play) -> None:
        state, turn = play.state, play.state.turn
        if not state.pile:
            turn.tokens_owed = 0
            return
        token = await blind_draw(play, state.pile, Revealing(min(turn.tokens_owed, state.pile_size)))
        turn.tokens_owed -= 1
        await resolve(play, token)

    async def arc(self, play: Play, monster: str) -> int:
        return await play.roll("placement", monster)


async def blind_draw(play: Play, heap: Mapping[str, int], about: Revealing, secret: int | None = None) -> str:
    """Which token of these comes up. It stays in the pile. `secret` is the one seat that may see it."""
    if play.box.real_tokens:
        options = named(token for token in play.box.tokens if token in heap)
        seat, private = secret or play.seat, secret is not None
        return await ask(Kind.TOKEN, seat, options, about=about, real=True, private=private, use=Use.DRAW)
    blind = {token: heap[token] for token in play.box.blind if token in heap} if play.box.blind else None
    if not blind:
        return pile.pick(heap, play.chance, PILE)
    known = {token: count for token, count in heap.items() if token not in blind}
    token = pile.pick({**known, "": pile.size(blind) - play.state.absent}, play.chance, PILE)
    if play.state.overlord and (chosen := play.state.overlord.harbingers):
        blind = {each: 1 for each in chosen if each in blind}
    return token or pile.pick(blind, play.chance, "harbingers")


def take(play: Play, token: str) -> None:
    """Once as many Harbingers are left as were left out, none of them is in the pile."""
    state = play.state
    pile.take(state.pile, token)
    if state.absent:
        blind = [each for each in play.box.blind if each in state.pile]
        if len(blind) == state.absent:
            state.absent = 0
            for each in blind:
                pile.put(state.reserve, each, state.pile.pop(each))


async def resolve(play: Play, token: str) -> None:
    take(play, token)
    pile.put(play.state.token_discards, token)
    play.tell(TokenDrawn(token, play.state.pile_size))
    await play.box.tokens[token].resolve(play)


def put_back(play: Play, tokens: list[str]) -> None:
    """From the discards to the pile."""
    for token in tokens:
        pile.take(play.state.token_discards, token)
        pile.put(play.state.pile, token)
        play.recycle(token)
    play.tell(Returned(tuple(tokens)))
