"""The six phases, an action at a time."""

from engines.castle_panic.board import Direction
from engines.castle_panic.events import NoTokens, TarRemoved, TurnBegan
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import drawing, movement
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import DrawReason, Phase, Stage, Turn
from engines.core.prompt import DONE, Use, ask, named


def _enter(play: Play, phase: Phase) -> None:
    turn = play.state.turn
    turn.phase, turn.begun = phase, False


async def draw_up(play: Play) -> None:
    state = play.state
    known = state.racks[play.seat - 1] is not None
    short = play.hand_size - drawing.cards_held(play, play.seat) if known else 0
    if not state.turn.begun:
        state.turn.begun = True
        state.turns += 1
        play.forget_hands(play.seat)
        fresh_deal = state.turns == 1 and not play.box.setup.position
        play.tell(TurnBegan(play.seat, play.hand_size, full=short <= 0 if known else fresh_deal))
        for deck in state.decks if play.box.pooled else ():
            play.recycle(deck)  # a trusted seat may have reshuffled
        for addon in play.box.addons_with["turn_begins"]:
            await addon.turn_begins(play)
        return
    drew = short > 0 and await drawing.draw(play, DrawReason.DRAW_UP, play.box.plain_decks, short)
    if not drew or short == 1:
        _enter(play, Phase.PLAY)


def playable_cards(play: Play) -> list[str]:
    if Stage.PLAY not in play.state.turn.stages:
        return []
    cards = play.box.cards
    return [card for card in play.hand().kinds() if cards[card].playable(play)]


async def play_cards(play: Play) -> None:
    """Phases 2 to 4 are one question, which stops offering a phase once a later one has begun."""
    if play.seat in play.state.out:
        _enter(play, Phase.MOVE)
        return
    options, shortcuts = named([DONE, *playable_cards(play)]), {}
    for name, verb in play.box.verbs.items():
        if verb.stage in play.state.turn.stages and verb.allowed(play):
            options[name] = name
            for word in verb.shortcuts(play):
                shortcuts[word] = name, word
    private = play.box.hidden_hands
    choice = await ask(Kind.ACTION, play.seat, options, private=private, use=Use.SPEND, shortcuts=shortcuts)
    await carry_out(play, choice)


async def carry_out(play: Play, choice: str) -> None:
    """An option of the turn's main question."""
    turn, verb = play.state.turn, play.box.verbs.get(choice)
    last_hit = turn.last_hit
    if choice == DONE:
        _enter(play, Phase.MOVE)
    elif verb and verb.is_free:
        await verb.perform(play)
        return
    else:
        del turn.stages[: turn.stages.index(verb.stage if verb else Stage.PLAY)]
        await (verb.perform(play) if verb else play.box.cards[choice].play(play))
    if turn.last_hit is last_hit:
        turn.last_hit = None


async def move_monsters(play: Play) -> None:
    """The move is an action of its own, so that its deaths are settled before anything follows it."""
    turn = play.state.turn
    if not turn.begun:
        await movement.march(play, Direction.FORWARD, burns=True)
        turn.begun = True
        return
    for addon in play.box.addons_with["monsters_moved"]:
        await addon.monsters_moved(play)
    _enter(play, Phase.DRAW_MONSTERS)


async def draw_monsters(play: Play) -> None:
    """The draws themselves come first in any phase, as long as they are owed."""
    turn = play.turn
    if "missing" in turn.used:
        play.tell(NoTokens())
    elif not turn.begun:
        turn.begun = True
        play.box.horde.begin(play)
        return
    elif await play.box.horde.goes_on(play):
        return
    end_turn(play)


def end_turn(play: Play) -> None:
    for addon in play.box.addons_with["turn_ends"]:
        addon.turn_ends(play)
    if tarred := [monster for monster in play.state.monsters if monster.tarred]:
        play.tell(TarRemoved(play.all_seen(tarred)))
    for monster in play.state.monsters:
        monster.tarred = monster.halted = False
    waiting = play.seats[0 if play.seat in play.state.out else 1 :]
    play.state.turn = Turn(waiting[0] if waiting else play.seat)


PHASES = {
    Phase.DRAW_UP: draw_up,
    Phase.PLAY: play_cards,
    Phase.MOVE: move_monsters,
    Phase.DRAW_MONSTERS: draw_monsters,
}
