"""Set-up and the turn, in the rulebook's order."""

from engines.core.prompt import ask, seated
from engines.core.rack import Held
from engines.kastles import events
from engines.kastles.events import Reason
from engines.kastles.prompts import Ask, Discarding, Drawing, Source, Verb
from engines.kastles.rules import catapult, deeds, defense, moves, walls
from engines.kastles.rules.play import Play
from engines.kastles.state import Chore, Deed, Phase, Place, Turn


async def act(play: Play) -> None:
    state = play.state
    if state.owed:
        await _draw(play)
    elif state.chores:
        await _do_chore(play, state.chores[0])
        del state.chores[0]
    elif state.attack:
        await defense.resolve(play, state.attack)
    elif state.turn.phase is Phase.DRAW_UP:
        _begin_turn(play, state.turn.seat)
    elif state.turn.phase is Phase.END:
        await _end_turn(play, state.turn.seat)
    elif state.turn.played and not play.kastles[state.turn.seat].hand_size:
        _empty_hand(play, state.turn.seat)
    else:
        await _take_action(play, state.turn.seat)


async def _do_chore(play: Play, chore: Chore) -> None:
    state = play.state
    if chore is Chore.FIRST_PLAYER:
        await _choose_first_player(play)
        return
    play.tell(events.Began(from_position=chore is Chore.TAKE_OVER))
    for seat, kastle in play.kastles.items():
        for slot, card in enumerate(kastle.hand, 1):
            play.tell(events.Gained(Held(card, slot), audience=(seat,)))
        _owe(play, seat, state.undealt.pop(seat, 0), Reason.DEAL)
    if state.turn.phase is not Phase.DRAW_UP:
        _announce_turn(play, state.turn.seat)


async def _choose_first_player(play: Play) -> None:
    seats = play.box.setup.numbers
    person = next((seat for seat in seats if not play.box.is_computer(seat)), 1)
    options: dict[str, int | None] = {**seated(seats)}
    grumpiest = await ask(Ask.FIRST_PLAYER, person, options | {"random": None})
    play.state.turn.seat = grumpiest or play.chance.below("first-player", len(seats)) + 1
    play.tell(events.FirstPlayer(play.state.turn.seat))


def _announce_turn(play: Play, seat: int) -> None:
    play.state.turns += 1
    play.tell(events.TurnBegan(seat, play.kastles[seat].saboteurs))


def _begin_turn(play: Play, seat: int) -> None:
    kastle = play.kastles[seat]
    _announce_turn(play, seat)
    if kastle.jackos:
        play.tell(events.WallsBuilt(seat, kastle.jackos))
    for wall in kastle.jackos:
        play.discard([kastle.places[wall].jacko])
        kastle.places[wall] = Place(standing=True, card=play.top_card("walls"))
    _owe(play, seat, play.box.hand_size - kastle.hand_size, Reason.DRAW_UP)
    play.state.turn.phase = Phase.PLAY


def _owe(play: Play, seat: int, count: int, reason: Reason) -> None:
    """A trusted seat draws on its own, and nobody waits for it."""
    state = play.state
    count = min(count, state.deck + len(state.discards) - len(state.owed))
    if count <= 0:
        return
    play.tell(events.Draws(seat, count, reason))
    if play.is_known(seat):
        state.owed += [seat] * count
        return
    state.recycled += 1
    for _ in range(count):
        play.give(seat, play.top_card())


async def _draw(play: Play) -> None:
    state, seat = play.state, play.state.owed[0]
    play.reshuffle_if_empty()
    if not state.deck:  # a correction has used the last cards
        state.owed.clear()
        return
    scanned = await play.scan(seat, Drawing(Source.DECK)) if play.box.real_cards else None
    del state.owed[0]
    play.give(seat, play.top_card() or scanned)


async def _take_action(play: Play, seat: int) -> None:
    kastle, turn = play.kastles[seat], play.state.turn
    options: list[str] = [Verb.DONE, *moves.playable_cards(play.box, play.state, seat, play.holding(seat))]
    if kastle.catapults and catapult.can_fire(play, seat):
        options.append(Verb.FIRE)
    if kastle.hand_size and not turn.played:
        options += [Verb.DISCARD] if kastle.exchanged else [Verb.DISCARD, Verb.DISCARD_ALL]
    if moves.can_do_or_die(play.box, kastle):
        options.append(Verb.DO_OR_DIE)
    match await play.ask_hand(Ask.ACTION, seat, options):
        case Verb.DONE:
            play.tell(events.Finished(seat))
            turn.phase = Phase.END
        case Verb.FIRE:
            await catapult.fire(play, seat)
        case Verb.DISCARD:
            await _exchange_one(play, seat)
        case Verb.DISCARD_ALL:
            kastle.exchanged = True
            _exchange(play, seat, [*kastle.hand, *[None] * kastle.unseen], whole_hand=True)
        case Verb.DO_OR_DIE:
            walls.do_or_die(play, seat)
        case card:
            await deeds.play_card(play, seat, card)


async def _exchange_one(play: Play, seat: int) -> None:
    card = None
    if play.is_known(seat):
        card = await play.ask_hand(Ask.CHOICE, seat, [*play.holding(seat)], Discarding())
    _exchange(play, seat, [card], whole_hand=False)


def _exchange(play: Play, seat: int, cards: list[str | None], *, whole_hand: bool) -> None:
    play.tell(events.Exchanged(seat, tuple(filter(None, cards)), whole_hand))
    play.take(seat, cards)
    play.discard(cards)
    _owe(play, seat, play.box.hand_size if whole_hand else 1, Reason.EXCHANGE)
    play.state.turn.phase = Phase.END


def _empty_hand(play: Play, seat: int) -> None:
    turn = play.state.turn
    if turn.frenzy:
        play.tell(events.HandEmptied(seat))
        turn.phase = Phase.END
    else:
        turn.frenzy = True
        play.tell(events.Frenzy(seat))
        _owe(play, seat, play.box.hand_size, Reason.FRENZY)


async def _end_turn(play: Play, seat: int) -> None:
    if saboteurs := play.kastles[seat].saboteurs:
        await walls.destroy(play, seat, saboteurs, Deed.SABOTAGE)
    if len(play.state.survivors) > 1:
        play.state.turn = Turn(play.state.opponents(seat)[0])
