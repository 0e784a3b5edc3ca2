"""Loading and firing Catapults."""

from engines.core.prompt import seated
from engines.kastles import events
from engines.kastles.box import Run
from engines.kastles.prompts import Aiming, Ask, Loading, Striking, Verb
from engines.kastles.rules import ammo, harm
from engines.kastles.rules.ammo import Strike
from engines.kastles.rules.moves import weakest_first
from engines.kastles.rules.play import Play
from engines.kastles.state import Attack, Deed


def can_fire(play: Play, seat: int) -> bool:
    return bool(_next_cards(play, seat, [], ammo.strikes(play.box, play.state, seat)))


async def fire(play: Play, seat: int) -> None:
    """Nothing is spent until the ammo is complete and the walls are chosen."""
    strikes = ammo.strikes(play.box, play.state, seat)
    loaded = await _load(play, seat, strikes)
    strike = strikes[play.box.boulders(loaded)]
    able = ammo.targets(play.box, play.state, seat, strike.walls)
    options = seated(other for other in weakest_first(play.state, seat) if other in able)
    target = await play.choose(seat, options, Striking(strike.walls))
    walls = await choose_run(play, seat, target, strike.walls, secret=True)
    play.state.turn.played = True
    play.state.turn.fired += strike.catapults
    play.tell(events.Fired(seat, target, walls, tuple(loaded), strike.catapults))
    play.take(seat, loaded)
    play.discard(loaded)
    play.state.attack = Attack(Deed.STRIKE, target, walls)


async def choose_run(play: Play, seat: int, target: int, length: int, *, secret: bool) -> Run:
    """A run of this length, or else the longest that the kastle has. Sound walls come first."""
    kastle = play.kastles[target]
    runs = harm.strike_runs(play.box, kastle, length)
    runs.sort(key=lambda run: sum(len(kastle.places[wall].laid) for wall in run))
    return await play.choose_walls(seat, runs, Aiming(Deed.STRIKE, target), secret=secret)


async def _load(play: Play, seat: int, strikes: dict[int, Strike]) -> list[str]:
    loaded: list[str] = []
    largest = max(strike.walls for strike in strikes.values())
    while True:
        strike = strikes.get(play.box.boulders(loaded))
        # Only public facts end the loading unasked: otherwise it would tell that the hand can make no more.
        if strike and (strike.walls == largest or len(loaded) == play.kastles[seat].hand_size):
            return loaded
        options = [*([Verb.FIRE] if strike else []), *_next_cards(play, seat, loaded, strikes)]
        answer = await play.ask_hand(Ask.CHOICE, seat, options, Loading(tuple(loaded)))
        if answer == Verb.FIRE:
            return loaded
        loaded.append(answer)


def _next_cards(play: Play, seat: int, loaded: list[str], strikes: dict[int, Strike]) -> list[str]:
    return ammo.next_cards(play.box, play.holding(seat), play.kastles[seat].hand_size, loaded, strikes)
