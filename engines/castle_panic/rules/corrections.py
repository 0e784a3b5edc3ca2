"""Correcting one fact. A piece that is added comes from somewhere, and one that is removed goes somewhere."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable

from engines.castle_panic.events import Corrected
from engines.castle_panic.rules import corrections_board as board
from engines.castle_panic.rules import damage, horde
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import DEATH_BENEFIT, Engineer, Phase, Turn
from engines.core import pile
from engines.core.prompt import DONE, named, seated


async def correct(play: Play) -> None:
    before = play.state.copy()
    facts = _facts(play)
    await facts[await board.pick(play, "fact", facts)](play)
    play.turn.last_hit = None
    play.recycle("all")
    play.tell(Corrected(before, play.state.copy()))


def _facts(play: Play) -> dict[str, Callable[[Play], Awaitable[None]]]:
    state, box = play.state, play.box
    offered = {
        "monster": (state.monsters, board.monster),
        "add-monster": (board.absent_monsters(play), board.add_monster),
        "wall": (True, board.wall),
        "tower": (state.tower_sites, board.tower),
        "wizards-tower": (state.wizards_tower, board.wizards_tower),
        DEATH_BENEFIT: (box.setup.options.get(DEATH_BENEFIT), _death_benefit),
        "home": (state.homes and state.spare_towers, _home),
        "keep": (state.keep, board.keep),
        "engineer": (state.engineer, _engineer),
        "equipment": (box.obstacles, board.equipment),
        "flames": (box.numbers.get("fire") and state.burnable, board.flames),
        "hand": (_known_seats(play), _hand),
        "discards": (not box.pooled and not box.hidden_hands, _discards),
        "pile": (not state.overlord, _pile),
        "trophies": (box.keeps_trophies and (any(state.trophies) or _slain(play)), _trophies),
        "turn": (True, _turn),
    }
    if state.chores:
        offered = {name: offered[name] for name in ("monster", "wall", "tower")}
    return {name: fix for name, (possible, fix) in offered.items() if possible}


def _known_seats(play: Play) -> list[int]:
    return [seat for seat in sorted(play.seats) if play.hand(seat).known]


async def _seat(play: Play, seats: Iterable[int]) -> int:
    return await board.pick_value(play, "seat", seated(seats))


async def _change(
    play: Play, step: str, addable: Iterable[str], removable: Iterable[str]
) -> tuple[bool, str]:
    """Whether a piece is to be added, and which."""
    lists = {"add": list(addable), "remove": list(removable)}
    secret = step == "hand-card" and play.box.hidden_hands
    change = await board.pick(play, f"{step}-change", [name for name in lists if lists[name]], private=secret)
    return change == "add", await board.pick(play, step, lists[change], change, private=secret)


def _loose_cards(play: Play) -> Counter[str]:
    """In a deck or its discards."""
    loose = Counter[str]()
    for deck in play.state.decks.values():
        loose += Counter(deck.unseen) + Counter(deck.discards)
    return Counter({card: loose[card] for card in play.box.cards if loose[card]})


def _take_loose(play: Play, card: str) -> None:
    deck = play.state.decks[play.box.cards[card].deck]
    if card in deck.unseen:
        pile.take(deck.unseen, card)
        deck.missing = min(deck.missing, pile.size(deck.unseen))
    else:
        deck.retrieve(card)


async def _hand(play: Play) -> None:
    play = play.acting(await _seat(play, _known_seats(play)))
    adding, card = await _change(play, "hand-card", _loose_cards(play), play.hand().cards())
    if adding:
        _take_loose(play, card)
        play.hand().add(card)
    else:
        fates = ["deck"] if play.box.pooled else ["deck", "discards"]
        fate = await board.pick(play, "fate", fates, card, private=play.box.hidden_hands)
        play.hand().take(card)
        if fate == "deck":
            pile.put(play.state.decks[play.box.cards[card].deck].unseen, card)
        else:
            play.discard(card)


async def _discards(play: Play) -> None:
    decks = play.state.decks.values()
    unseen = [card for card in play.box.cards if any(card in deck.unseen for deck in decks)]
    adding, card = await _change(play, "discard", unseen, (card for deck in decks for card in deck.discards))
    deck = play.state.decks[play.box.cards[card].deck]
    if adding:
        _take_loose(play, card)
        deck.discards.append(card)
    else:
        deck.retrieve(card)
        pile.put(deck.unseen, card)


async def _home(play: Play) -> None:
    state = play.state
    seat = await _seat(play, play.box.defenders)
    state.homes[seat] = await board.pick_number(play, "arc", state.spare_towers)
    state.out = [each for each in state.out if each != seat]


async def _death_benefit(play: Play) -> None:
    happened = play.state.happened
    (happened.remove if DEATH_BENEFIT in happened else happened.append)(DEATH_BENEFIT)


async def _engineer(play: Play) -> None:
    state = play.state
    assert state.engineer is not None
    task = await board.pick(play, "task", ["none", *play.box.tasks])
    lacking = Counter(play.box.tasks[task].cost if task != "none" else ())
    available = _loose_cards(play) + Counter(state.engineer.committed)
    committed: list[str] = []
    while lacking.total() > 1:
        cards = [DONE, *((available - Counter(committed)) & lacking)]
        card = await board.pick(play, "committed", cards, task, private=play.box.hidden_hands)
        if card == DONE:
            break
        committed.append(card)
        lacking -= Counter([card])
    for card in (Counter(state.engineer.committed) - Counter(committed)).elements():
        play.discard(card)
    for card in (Counter(committed) - Counter(state.engineer.committed)).elements():
        _take_loose(play, card)
    state.engineer = Engineer(None if task == "none" else task, committed)


async def _pile(play: Play) -> None:
    state, tokens = play.state, play.box.tokens
    spare = [each for each in tokens if tokens[each].drawn and each in state.token_discards | state.reserve]
    adding, token = await _change(play, "token", spare, (each for each in tokens if each in state.pile))
    if adding:
        pile.take(state.token_discards if token in state.token_discards else state.reserve, token)
        pile.put(state.pile, token)
    else:
        horde.take(play, token)
        pile.put(state.token_discards, token)


def _slain(play: Play) -> list[str]:
    return [kind.id for kind in play.box.monsters.values() if kind.id in play.state.token_discards]


async def _trophies(play: Play) -> None:
    state = play.state
    seat = await _seat(
        play, [seat for seat in play.box.defenders if _slain(play) or state.trophies[seat - 1]]
    )
    kept = state.trophies[seat - 1]
    adding, kind = await _change(play, "trophy", _slain(play), kept)
    if adding:
        pile.take(state.token_discards, kind)
        kept.append(kind)
    else:
        kept.remove(kind)
        damage.put_away(play, play.box.monsters[kind])


async def _turn(play: Play) -> None:
    state = play.state
    seat = await _seat(play, sorted(play.seats))
    phase = await board.pick_value(play, "phase", named(Phase))
    turn = Turn(seat, phase, begun=phase is Phase.DRAW_UP)
    if phase is Phase.DRAW_MONSTERS and not state.overlord:
        turn.begun, turn.tokens_owed = True, await board.pick_number(play, "owed", range(10))
    for token in state.set_aside:
        pile.put(state.pile, token)
    state.turn, state.draws, state.set_aside = turn, [], []
