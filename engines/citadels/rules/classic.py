"""A turn of classic Citadels, with all that happens in it unasked."""

from engines.citadels import city
from engines.citadels.box import HIDDEN
from engines.citadels.events import Note
from engines.citadels.prompts import DRAW, INCOME, TAKE_GOLD, About, Kind
from engines.citadels.rules import building, calls, cards, powers
from engines.citadels.rules.play import Play
from engines.citadels.state import Step, Turn
from engines.core.prompt import DONE, ask, named

_GATHERING, _BUILDING = About("gather"), About("build")


async def _begin(play: Play, turn: Turn) -> None:
    this_round = play.state.round
    if not turn.borrowed:
        must_thank = turn.seat != play.state.crown and play.player(play.state.crown).owns("ball-room")
        polite = not must_thank or await _thanks_the_crown(play, turn.seat)
        _suffer(play, turn)
        if not polite:
            play.tell(Note("rude", turn.seat))
            _hand_to_witch(play, turn)
            return
    if not turn.action_only:
        this_round.powers[turn.character] = turn.seat
        if turn.character == "emperor":
            await _move_crown(play, turn.seat)
        elif turn.character == "queen":
            calls.pay_queen(play, turn.seat)
        elif turn.character == "tax-collector":
            for seat in this_round.untaxed:
                _tax(play, seat)
    turn.step = Step.POWER if turn.borrowed else Step.GATHER


async def _thanks_the_crown(play: Play, seat: int) -> bool:
    crown = play.state.crown
    polite = await ask(Kind.THANKS, seat, {"thanks": True, "forgot": False}, about=About(seat=crown))
    if polite:
        play.tell(Note("thanks", seat, other=crown))
    return polite


def _suffer(play: Play, turn: Turn) -> None:
    """What befalls a character as it is shown, whether or not it may then act."""
    this_round, player = play.state.round, play.player(turn.seat)
    thief = this_round.powers.get("thief")
    if turn.character == this_round.robbed and thief and thief != turn.seat:
        play.pay(turn.seat, thief, player.gold, "robbery")
    if turn.action_only:
        play.tell(Note("hospital" if turn.character == this_round.murdered else "bewitched", turn.seat))
    if turn.character == "king" and this_round.murdered != "king":
        play.give_crown(turn.seat)


async def _move_crown(play: Play, emperor: int) -> None:
    seats = [seat for seat in play.state.others(emperor) if seat != play.state.crown]
    heir = await play.choose_player_or_none(emperor, seats, About("emperor"))
    if not heir:
        play.tell(Note("declines", emperor, "emperor"))
        return
    play.give_crown(heir, by=emperor)
    payer = play.player(heir)
    means = [verb for verb, has in (("pay-gold", payer.gold), ("pay-card", payer.hand)) if has]
    if not means:
        return
    if await ask(Kind.TRIBUTE, heir, named(means), about=About(seat=emperor)) == "pay-gold":
        play.pay(heir, emperor, 1, "emperor")
        return
    card = await cards.part_with(play, heir, About("emperor", seat=emperor)) or HIDDEN
    play.tell(Note("gives-card", heir, other=emperor))
    cards.changing_hands(play)
    cards.add(play, emperor, await cards.identify(play, emperor, card, About("gift", 1, 1, heir)))


def _tithe(play: Play, turn: Turn) -> None:
    """The Abbot is paid at the first moment of his turn when one other player is the richest."""
    if turn.character != "abbot" or turn.action_only or "tithe" in turn.used:
        return
    most = max(player.gold for player in play.state.players)
    richest, *tied = (seat for seat in play.state.seats if play.player(seat).gold == most)
    if not tied and richest != turn.seat:
        turn.used.append("tithe")
        play.pay(richest, turn.seat, 1, "abbot")


async def _gather(play: Play, turn: Turn) -> None:
    _tithe(play, turn)
    verbs = ([TAKE_GOLD, DRAW] if play.state.deck else [TAKE_GOLD]) + powers.usable(play, turn)
    verb = await ask(Kind.ACTION, turn.seat, named(verbs), about=_GATHERING)
    if verb == TAKE_GOLD:
        play.pay(None, turn.seat, 2, "action")
    elif verb == DRAW:
        await cards.draw_and_keep(play, turn.seat, *city.draws(play.player(turn.seat)))
    else:
        await powers.use(play, turn, verb)
        return
    turn.step = Step.POWER


async def _after_action(play: Play, turn: Turn) -> None:
    if turn.action_only:
        _hand_to_witch(play, turn)
        return
    if turn.character == "witch":
        await powers.bewitch(play, turn)
        play.state.turn = None
        return
    if turn.character == "merchant":
        play.pay(None, turn.seat, 1, "merchant")
    elif turn.character == "architect":
        await cards.draw(play, turn.seat, 2, "architect")
    elif turn.character == "navigator":
        await powers.navigate(play, turn)
    turn.step = Step.BUILD


def _hand_to_witch(play: Play, turn: Turn) -> None:
    """End this character's own part in the turn."""
    state = play.state
    state.turn = None
    if turn.character == state.round.bewitched and (witch := state.round.powers.get("witch")):
        state.turn = Turn(witch, turn.character, borrowed=True)
        play.tell(Note("witch-plays", witch, turn.character))


async def _build_or_end(play: Play, turn: Turn) -> None:
    _tithe(play, turn)
    verbs = powers.usable(play, turn)
    may_build = city.builds_left(turn) > 0 and building.might_build(play, turn)
    if may_build:
        districts = building.buildable(play, turn, play.player(turn.seat).hand)
        choice = await building.ask_build(play, turn, Kind.ACTION, districts, verbs, _BUILDING)
    elif verbs and verbs != [INCOME]:
        choice = await ask(Kind.ACTION, turn.seat, named([*verbs, DONE]), about=About("powers"))
    else:
        await _end(play, turn)
        return
    if choice == DONE:
        play.tell(Note("ends-turn", turn.seat))
    elif choice in verbs:
        await powers.use(play, turn, choice)
    else:
        turn.builds += 1
        await building.build(play, turn, choice)
    if choice == DONE or choice in powers.LAST_ACTS:
        await _end(play, turn)


async def _end(play: Play, turn: Turn) -> None:
    player = play.player(turn.seat)
    building.collect_income(play, turn)
    if "build" in turn.used:
        _tax(play, turn.seat)
    if turn.character == "alchemist" and turn.spent:
        play.pay(None, turn.seat, turn.spent, "alchemist")
    if not player.gold and player.owns("poor-house"):
        play.pay(None, turn.seat, 1, "poor-house")
    if not player.rack and player.owns("park"):
        await cards.draw(play, turn.seat, 2, "park")
    play.state.turn = None


def _tax(play: Play, seat: int) -> None:
    this_round = play.state.round
    collector = this_round.powers.get("tax-collector")
    if collector is None:
        this_round.untaxed.append(seat)
    elif collector != seat and play.player(seat).gold:
        play.pay(seat, collector, 1, "tax-collector")


STEPS = {Step.BEGIN: _begin, Step.GATHER: _gather, Step.POWER: _after_action, Step.BUILD: _build_or_end}
