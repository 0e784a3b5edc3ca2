"""Playing a card on your own turn: the Card Guide."""

from collections.abc import Callable
from dataclasses import dataclass

from engines.core.prompt import ask, named
from engines.kastles import events
from engines.kastles.box import Run
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.prompts import Aiming, Ask, Drawing, Source, Using
from engines.kastles.rules import moves, walls
from engines.kastles.rules.moves import Move
from engines.kastles.rules.play import Play
from engines.kastles.state import Attack, Deed, Kastle, Place


@dataclass(frozen=True)
class Choice:
    """A play with all its details settled."""

    seat: int
    deed: Deed
    target: int
    walls: Run
    cards: list[str]


async def play_card(play: Play, seat: int, card: str) -> None:
    move = await _choose_move(play, seat, play.box.kind(card))
    chosen = await _choose_walls(play, seat, move)
    cards = await play.complete_set(seat, card, move.copies)
    play.state.turn.played = True
    play.tell(events.Played(seat, move.deed, move.target, chosen, _others(play, move)))
    play.take(seat, cards)
    choice = Choice(seat, move.deed, move.target, chosen, cards)
    if move.deed is Deed.SPY:
        await _spy(play, choice)
    elif move.deed is Deed.SNATCH:
        await _snatch(play, choice)
    elif move.deed is Deed.SEEK_DRAGON:
        await _seek_dragon(play, choice)
    else:
        _EFFECTS[move.deed](play, choice)


def _others(play: Play, move: Move) -> int:
    kastle = play.kastles[move.target]
    counts = {
        Deed.DIG_MOAT: len(kastle.moats),
        Deed.LAUNCH_BOAT: len(kastle.boats),
        Deed.FILL_MOAT: len(kastle.moats) - 1,
        Deed.STEAL_BOAT: len(kastle.boats) - 1,
    }
    return counts.get(move.deed, 0)


async def _choose_move(play: Play, seat: int, kind: Kind) -> Move:
    public = moves.moves(play.box, play.state, seat, kind)
    if len(public) == 1:
        return public[0]
    # It is asked even if the hand allows only one of them: skipping it would tell that there is no pair.
    options = {move.id: move for move in moves.affordable(play.box, play.holding(seat), kind, public)}
    return await ask(Ask.CHOICE, seat, options, about=Using(kind), private=play.is_known(seat))


async def _choose_walls(play: Play, seat: int, move: Move) -> Run:
    count = play.box.dragon_walls if move.deed is Deed.DRAGON else 1
    if len(move.walls) <= count:
        return tuple(sorted(move.walls))
    chosen: Run = ()
    while len(chosen) < count:
        left = [(wall,) for wall in move.walls if wall not in chosen]
        chosen += await play.choose_walls(seat, left, Aiming(move.deed, move.target, chosen))
    return tuple(sorted(chosen))


def _place(play: Play, choice: Choice) -> Place:
    return play.kastles[choice.target].places[choice.walls[0]]


def _both(play: Play, choice: Choice) -> tuple[Kastle, Kastle]:
    return play.kastles[choice.seat], play.kastles[choice.target]


def _attack(play: Play, choice: Choice) -> None:
    play.state.attack = Attack(choice.deed, choice.target, choice.walls, choice.cards)


def _plant(play: Play, choice: Choice) -> None:
    _place(play, choice).gunpowder = choice.cards[0]


def _sabotage(play: Play, choice: Choice) -> None:
    _place(play, choice).saboteur = choice.cards[0]
    if any(play.box.cards[card].red_dot for card in play.box.of_kind(Kind.JACKO)):
        play.state.attack = Attack(choice.deed, choice.target, choice.walls)


def _hunt(play: Play, choice: Choice) -> None:
    place = _place(play, choice)
    play.discard([place.saboteur, *choice.cards])
    place.saboteur = None


def _rebuild(play: Play, choice: Choice) -> None:
    _place(play, choice).jacko = choice.cards[0]


def _douse(play: Play, choice: Choice) -> None:
    place = _place(play, choice)
    play.discard([place.gunpowder, *choice.cards])
    place.gunpowder = None


def _set_catapult(play: Play, choice: Choice) -> None:
    play.kastles[choice.seat].catapults += choice.cards


def _dig_moat(play: Play, choice: Choice) -> None:
    play.kastles[choice.seat].moats += choice.cards


def _launch_boat(play: Play, choice: Choice) -> None:
    play.kastles[choice.seat].boats += choice.cards


def _fill_moat(play: Play, choice: Choice) -> None:
    play.discard([play.kastles[choice.target].moats.pop(), *choice.cards])


def _melt(play: Play, choice: Choice) -> None:
    play.discard([play.kastles[choice.target].catapults.pop(), *choice.cards])


def _steal_catapult(play: Play, choice: Choice) -> None:
    own, target = _both(play, choice)
    own.catapults.append(target.catapults.pop())
    play.discard(choice.cards)


def _steal_boat(play: Play, choice: Choice) -> None:
    own, target = _both(play, choice)
    own.boats.append(target.boats.pop())
    play.discard(choice.cards)


async def _spy(play: Play, choice: Choice) -> None:
    seat, owner, wall = choice.seat, choice.target, choice.walls[0]
    place = _place(play, choice)
    card, may_be_royal = place.card, wall in play.kastles[owner].royal
    place.card, place.spy = choice.cards[0], True
    drawing = Drawing(Source.SPIED_WALL, owner, wall)
    if card is None and play.is_known(seat):
        card = await play.scan(seat, drawing, may_be_royal=may_be_royal)
    elif card is None and may_be_royal:
        card = await walls.ask_if_royal(play, seat, drawing)
    play.state.recycled += 1
    if card != ROYAL:
        play.give(seat, card)
    if may_be_royal:
        walls.settle_royal(play, owner, wall, exposed=card == ROYAL)


async def _snatch(play: Play, choice: Choice) -> None:
    """From a known hand the program makes the blind pick, so that nothing need be scanned."""
    play.discard(choice.cards)
    card = None
    if hand := play.kastles[choice.target].hand:
        card = hand[play.chance.below("snatch", len(hand))]
    elif play.is_known(choice.seat):
        card = await play.scan(choice.seat, Drawing(Source.HAND, choice.target))
    play.state.recycled += 1
    play.take(choice.target, [card], unasked=True)
    play.give(choice.seat, card)


async def _seek_dragon(play: Play, choice: Choice) -> None:
    play.discard(choice.cards)
    dragons = play.box.of_kind(Kind.DRAGON, play.holding(choice.target))
    dragon = next(iter(dragons), None)
    if not play.is_known(choice.target):
        options = {"no": None, **named(dragons)}
        shortcuts = play.box.shortcuts(dragons)
        dragon = await ask(Ask.DRAGON, choice.target, options, about=choice.seat, shortcuts=shortcuts)
    play.tell(events.DragonSought(choice.seat, choice.target, dragon is not None))
    if dragon:
        play.state.recycled += 1
        play.take(choice.target, [dragon])
        play.give(choice.seat, dragon)


_EFFECTS: dict[Deed, Callable[[Play, Choice], None]] = {
    Deed.PLANT: _plant,
    Deed.IGNITE: _attack,
    Deed.BURN_BOAT: _attack,
    Deed.DRAGON: _attack,
    Deed.SABOTAGE: _sabotage,
    Deed.HUNT: _hunt,
    Deed.REBUILD: _rebuild,
    Deed.FILL_MOAT: _fill_moat,
    Deed.DOUSE: _douse,
    Deed.SET_CATAPULT: _set_catapult,
    Deed.STEAL_CATAPULT: _steal_catapult,
    Deed.STEAL_BOAT: _steal_boat,
    Deed.MELT: _melt,
    Deed.DIG_MOAT: _dig_moat,
    Deed.LAUNCH_BOAT: _launch_boat,
}
