"""Choosing characters."""

from engines.citadels.box import CHARACTERS, HIDDEN
from engines.citadels.events import Chose, Note, Picked, PicksUnseen, RoundBegan, TurnedUp
from engines.citadels.prompts import About, Kind
from engines.citadels.rules.play import Play
from engines.citadels.state import Phase
from engines.citadels.view import picker
from engines.core.prompt import DONE, Use, ask, named
from engines.core.rack import cards_in


async def shuffle(play: Play) -> None:
    """Set one character aside face down, then turn up as many as the number of players calls for."""
    box, state, this_round = play.box, play.state, play.state.round
    state.characters_recycled += 1
    play.tell(RoundBegan(this_round.number, state.crown))
    pack = [HIDDEN] * len(box.characters)
    if not box.real_cards:
        pack = play.chance.shuffled("characters", box.characters)
    face_down = pack.pop()
    while len(this_round.face_up) < box.face_up:
        card = await _turn_up(play, pack)
        stays = box.kids or CHARACTERS[card].rank != 4
        play.tell(TurnedUp(card, stays))
        if stays:
            pack.remove(HIDDEN if box.real_cards else card)
            this_round.face_up.append(card)
        else:
            state.characters_recycled += 1
    this_round.face_down, this_round.pack = face_down, [*pack]
    state.phase = Phase.DRAFT


async def _turn_up(play: Play, pack: list[str]) -> str:
    box, face_up = play.box, play.state.round.face_up
    if not box.real_cards:
        return next(card for card in pack if box.kids or CHARACTERS[card].rank != 4)
    options = named(card for card in box.characters if card not in face_up)
    about = About("face-up", len(face_up) + 1, box.face_up)
    return await ask(Kind.CARD, play.host, options, about=about, real=True, use=Use.DRAW)


async def pick(play: Play) -> None:
    box, state, this_round = play.box, play.state, play.state.round
    seat = picker(state)
    last = this_round.picks + 1 == len(state.players) * box.characters_each
    takes_face_down = last and (box.kids or len(_on_offer(play)) == 1)
    buries = len(state.players) == 2 and this_round.picks > 0 and not last
    if takes_face_down:
        this_round.pack.append(this_round.face_down)
        this_round.face_down = None
    if box.is_trusted(seat):
        play.tell(PicksUnseen(seat, takes_face_down, buries))
        play.player(seat).characters.append(HIDDEN)
        this_round.pack = [HIDDEN] * (len(_on_offer(play)) - 1 - buries)
    else:
        if takes_face_down:
            play.tell(Note("takes-face-down", seat))
        await _pick_known(play, seat, buries=buries, last=last)
    this_round.picks += 1
    if last:
        play.tell(Note("leftovers", seat, is_routine=this_round.number > 1))
        play.tell(Note("drafted", seat, is_routine=this_round.number > 1))
        this_round.pack, this_round.face_down = [], None
        state.characters_recycled += 1
        state.phase = Phase.TURNS


def _on_offer(play: Play) -> list[str]:
    return cards_in(play.state.round.pack)


def _in_call_order(play: Play) -> list[str]:
    """The characters that are known to be in the pack."""
    return [*filter(set(play.state.round.pack).__contains__, play.box.characters)]


async def _pick_known(play: Play, seat: int, *, buries: bool, last: bool) -> None:
    player, this_round = play.player(seat), play.state.round
    found = await _scan_row(play, seat, may_stop=not buries) if HIDDEN in this_round.pack else None
    player.characters.append(await _take(play, seat, Kind.CHARACTER, found))
    if buries:
        await _take(play, seat, Kind.BURY)
    player.passed_on = _in_call_order(play)
    if play.box.real_cards and play.box.is_tracked(seat):
        # This player knows the row, and could tell the next pick by its position. So it is shuffled.
        this_round.pack = [HIDDEN] * len(_on_offer(play))
        if not last:
            play.tell(Note("gathers-row", seat, is_routine=this_round.number > 1))


async def _scan_row(play: Play, seat: int, *, may_stop: bool) -> int | None:
    """A person may stop at a card that they like, and its position is returned.

    The row is shuffled, so the place at which they stop tells the others nothing of the card.
    """
    state, size = play.state, len(_on_offer(play))
    state.characters_recycled += 1
    elsewhere = [*state.round.face_up, *play.player(seat).characters]
    row: list[str] = []
    while len(row) < size:
        options = named(card for card in play.box.characters if card not in (*elsewhere, *row))
        latest = row[-1] if row and may_stop and play.box.is_tracked(seat) else ""
        options |= {DONE: DONE} if latest else {}
        about = About("row", len(row) + 1, size, just_scanned=latest)
        card = await ask(Kind.CARD, seat, options, about=about, private=True, real=True, use=Use.DRAW)
        if card == DONE:
            break
        row.append(card)
    for card in row:
        disown(play, card)
    state.round.pack = [*row, *[HIDDEN] * (size - len(row))]
    return len(row) if len(row) < size else None


def disown(play: Play, character: str) -> None:
    """The real card has turned up, so whoever was thought to hold it took another by mistake."""
    if holder := play.state.holder(character):
        held = play.player(holder).characters
        held[held.index(character)] = HIDDEN


async def _take(play: Play, seat: int, kind: Kind, position: int | None = None) -> str:
    box, pack = play.box, play.state.round.pack
    options = {card: pack.index(card) + 1 for card in _in_call_order(play)}
    # Counted as a draw, so that a nudge of the card just scanned does not choose it.
    position = position or await ask(kind, seat, options, private=True, use=Use.DRAW)
    card = pack[position - 1]
    assert card is not None
    pack[position - 1] = None
    place, buried = position if box.real_cards else None, kind is Kind.BURY
    play.tell(Picked(seat, place if box.is_computer(seat) else None, buried))
    if box.is_tracked(seat):
        play.tell(Chose(card, place, buried, audience=(seat,)))
    return card
