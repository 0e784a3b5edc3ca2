"""Answering an attack out of turn, and what the attack does if it is not stopped."""

from engines.core.prompt import seated
from engines.kastles import events
from engines.kastles.box import Option
from engines.kastles.cards import Kind
from engines.kastles.prompts import Ask, Striking, Verb
from engines.kastles.rules import harm, moves
from engines.kastles.rules.catapult import choose_run
from engines.kastles.rules.play import Play
from engines.kastles.rules.walls import destroy
from engines.kastles.state import Attack, Deed


async def resolve(play: Play, attack: Attack) -> None:
    """The target is always asked, so that the pause gives nothing away."""
    seat = attack.target
    cards = moves.defenses(play.box, play.state, attack, play.holding(seat))
    answer = await play.ask_hand(Ask.DEFEND, seat, [Verb.DONE, *cards], attack)
    if answer == Verb.DONE:
        play.state.attack = None
        play.tell(events.Undefended(seat))
        play.discard(attack.cards)
        await _land(play, attack)
        return
    kind = play.box.kind(answer)
    smokes = attack.deed is Deed.DRAGON and kind is Kind.WATER
    played = await play.complete_set(seat, answer, 2 if smokes else 1)
    play.state.attack = None
    play.tell(events.Defended(seat, play.state.turn.seat, attack.deed, kind, attack.walls))
    play.take(seat, played)
    if kind is Kind.WIZARD:
        play.state.recycled += 1
        play.give(seat, attack.cards[0])
    else:
        play.discard(attack.cards)
    _clear_wall(play, attack)
    play.discard(played)
    if kind is Kind.CRUCIBLE:
        await _reflect(play, attack)


async def _land(play: Play, attack: Attack) -> None:
    kastle = play.kastles[attack.target]
    if attack.deed is Deed.BURN_BOAT:
        play.discard([kastle.boats.pop()])
        play.tell(events.BoatSank(attack.target, play.state.turn.seat, len(kastle.boats)))
    elif walls := harm.falling(play.box, play.state, attack):
        await destroy(play, attack.target, walls, attack.deed, play.state.turn.seat)


def _clear_wall(play: Play, attack: Attack) -> None:
    """A stopped attack takes its Gunpowder or Saboteur with it."""
    for wall in attack.walls:
        place = play.kastles[attack.target].places[wall]
        if attack.deed is Deed.IGNITE:
            play.discard([place.gunpowder])
            place.gunpowder = None
        elif attack.deed is Deed.SABOTAGE:
            play.discard([place.saboteur])
            place.saboteur = None


async def _reflect(play: Play, attack: Attack) -> None:
    """Nothing answers a reflected strike."""
    seat, length = attack.target, len(attack.walls)
    targets = [play.state.turn.seat]
    if Option.CURVE_BALL in play.box.options:
        targets = moves.weakest_first(play.state, seat)
    target = await play.choose(seat, seated(targets), Striking(length), secret=False)
    walls = await choose_run(play, seat, target, length, secret=False)
    await destroy(play, target, walls, Deed.STRIKE, seat)
