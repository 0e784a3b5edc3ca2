"""How walls fall, and kastles with them."""

from engines.core.prompt import ask
from engines.kastles import events
from engines.kastles.box import Option, Run
from engines.kastles.cards import ROYAL
from engines.kastles.prompts import Ask, Drawing, Source
from engines.kastles.rules.moves import loneliest_first
from engines.kastles.rules.play import Play
from engines.kastles.state import Deed, Kastle, Phase, Place


async def destroy(play: Play, seat: int, walls: Run, cause: Deed, by: int | None = None) -> None:
    kastle = play.kastles[seat]
    tested = [wall for wall in kastle.royal if wall in walls]
    await _turn_over_royal(play, seat, tested)
    fallen = {wall: kastle.places[wall] for wall in walls}
    kastle.places |= {wall: Place() for wall in walls}
    exposed = next((wall for wall, place in fallen.items() if place.card == ROYAL), None)
    debris = tuple(card for place in fallen.values() for card in place.laid)
    play.discard([*debris, *(place.card for place in fallen.values())])
    reflected = by not in (None, play.state.turn.seat)
    play.tell(
        events.WallsFell(seat, walls, cause, by, reflected, debris, 0 if exposed else len(kastle.walls))
    )
    if shown := {wall: place.card for wall, place in fallen.items() if place.card and place.card != ROYAL}:
        play.tell(events.WallsShown(seat, tuple(shown), tuple(shown.values())))
    if tested:
        settle_royal(play, seat, exposed or tested[0], exposed=exposed is not None)
    if not exposed:
        check_kastle(play, seat)
    if play.kastles[seat].walls and Option.UNSCANNED_WALLS not in play.box.options:
        for wall in (wall for wall in walls if fallen[wall].card is None):
            await _name_fallen(play, seat, wall)


def settle_royal(play: Play, seat: int, wall: int, *, exposed: bool) -> None:
    """A wall that might have been the royal card has been seen."""
    kastle = play.kastles[seat]
    if exposed:
        play.tell(events.RoyalTested(seat, exposed, wall))
        knock_out(play, seat)
    else:
        kastle.royal.remove(wall)
        kastle.places[kastle.royal[0]].card = ROYAL
        play.tell(events.RoyalTested(seat, exposed, kastle.royal[0]))


async def ask_if_royal(play: Play, seat: int, drawing: Drawing) -> str | None:
    """For a card that need not be named. Laying any other card says no."""
    shortcuts: dict[str, tuple[str, ...]] = {
        name: ("other",) for card in play.box.cards.values() for name in card.spellings
    }
    options = {"other": None, ROYAL: ROYAL}
    return await ask(Ask.ROYAL, seat, options, about=drawing, real=True, shortcuts=shortcuts)


def check_kastle(play: Play, seat: int) -> None:
    """Call it when a kastle has lost a wall."""
    kastle = play.kastles[seat]
    holds = kastle.true_walls > 0 or (kastle.royal and play.box.royal_is_wall)
    if not holds:
        knock_out(play, seat)


def knock_out(play: Play, seat: int) -> None:
    state, kastle = play.state, play.kastles[seat]
    walls = [kastle.places[wall].card for wall in kastle.walls]
    play.bury([*walls, *kastle.hand, *[None] * kastle.unseen])  # so that they are still secret after an undo
    play.discard(kastle.face_up)
    play.kastles[seat] = Kastle(rack=None if kastle.rack is None else [], exchanged=kastle.exchanged)
    state.owed = [other for other in state.owed if other != seat]
    play.tell(events.KnockedOut(seat, last=len(state.survivors) == 1))
    if seat == state.turn.seat:
        state.turn.phase = Phase.END
    if len(state.survivors) == 1:
        play.tell(events.Won(state.survivors[0]))


def do_or_die(play: Play, seat: int) -> None:
    """The royal card and the last wall are shuffled, and laid in that wall's place and a gap."""
    kastle = play.kastles[seat]
    kastle.royal = sorted((kastle.walls[0], loneliest_first(play.box, kastle)[0]))
    cards: list[str | None] = [None, None]
    if not play.box.real_cards:
        cards = [kastle.places[kastle.walls[0]].card] * 2
        cards[play.chance.below("royal", 2)] = ROYAL
    for wall, card in zip(kastle.royal, cards, strict=True):
        place = kastle.places[wall]
        place.standing, place.card, place.spy = True, card, False
    play.tell(events.RoyalHid(seat, tuple(kastle.royal)))


async def _turn_over_royal(play: Play, seat: int, tested: list[int]) -> None:
    """Find out whether the royal card is among the walls that are about to fall."""
    kastle = play.kastles[seat]
    if not tested or kastle.places[tested[0]].card:
        return
    place, drawing = kastle.places[tested[0]], Drawing(Source.FALLEN_WALL, seat, tested[0])
    if len(tested) == len(kastle.royal):
        place.card = ROYAL  # both fall, so it is no matter which it was
    elif Option.UNSCANNED_WALLS in play.box.options:
        place.card = await ask_if_royal(play, seat, drawing)
    else:
        place.card = await play.scan(seat, drawing, may_be_royal=True)


async def _name_fallen(play: Play, seat: int, wall: int) -> None:
    """It lands face up, so those who cannot see it are told."""
    card = await play.scan(seat, Drawing(Source.FALLEN_WALL, seat, wall))
    discards = play.state.discards
    discards.remove(None)
    discards.append(card)
    play.tell(events.WallsShown(seat, (wall,), (card,)))
