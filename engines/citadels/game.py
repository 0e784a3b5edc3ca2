"""Kids' Citadels and Citadels, as the table knows them."""

from collections.abc import Iterable
from functools import partial

from engines.citadels import box
from engines.citadels.box import CHARACTERS, DISTRICTS, EXTRAS, KIDS, STEADY_CALLS, TITLES, Box, name
from engines.citadels.computer.judge import judge
from engines.citadels.computer.player import advise
from engines.citadels.guide.guide import Guide
from engines.citadels.guide.lesson import LESSONS
from engines.citadels.laying import means
from engines.citadels.phrases.book import Phrasebook
from engines.citadels.rules.referee import Referee
from engines.citadels.state import State
from engines.citadels.words.names import VERBS
from engines.citadels.words.narrator import Narrator
from engines.core.game import Engine, Game, GameOption, Piece
from engines.core.setup import Level, Setup

_STEADY = {
    STEADY_CALLS: GameOption(
        "Steady calls", "The table calls each character in turn, and does not wait for Nobody.", offered=True
    )
}


def _open(setup: Setup) -> Engine[State]:
    cards = Box(setup)
    return Engine(
        Referee(cards),
        Narrator(cards),
        Guide(cards),
        Phrasebook(cards),
        lambda state, prompt: advise(cards, state, prompt).option,
        lambda state, seat, card: [*state.player(seat).hand, *state.player(seat).characters].count(card),
        partial(means, cards),
        partial(judge, cards),
    )


def _districts(cards: Iterable[str]) -> Iterable[Piece]:
    for card in cards:
        each = DISTRICTS[card]
        group = "Starred districts" if card in EXTRAS else "Districts"
        pile = "District deck, if it is chosen for the game" if card in EXTRAS else "District deck"
        text = each.text or f"A {each.color} district that costs {each.cost} gold."
        yield Piece(card, each.name, box.FILE.id, group, each.copies, pile, text)


def _characters(cards: Iterable[str], *, kids: bool) -> Iterable[Piece]:
    for card in cards:
        each = CHARACTERS[card]
        bonus = each.rank == 9 or card != box.RANKS[each.rank][0]
        group = "Bonus characters" if bonus else "Characters"
        pile = "Character pack, if it is chosen for the game" if bonus else "Character pack"
        yield Piece(card, each.name, box.FILE.id, group, 1, pile, each.kids if kids else each.text)


def _options() -> dict[str, GameOption]:
    options = {"short": GameOption("Short game", "Seven districts finish a city, instead of eight.")}
    for rank, cards in box.RANKS.items():
        choices = {card: name(card) for card in cards}
        text = f"The {name(cards[1])}: {CHARACTERS[cards[1]].text}"
        if rank == 9:
            choices = {"none": "None"} | choices
            text = (
                "The Artist needs four players, and the Queen five. Eight players get the Artist by default."
            )
        options[f"rank-{rank}"] = GameOption(f"Character {rank}", text, next(iter(choices)), choices)
    extras = {card: GameOption(f"Add the {name(card)}", DISTRICTS[card].text) for card in EXTRAS}
    return options | extras | _STEADY


GAMES = {
    KIDS: Game(
        id=KIDS,
        title=TITLES[KIDS],
        players=range(3, 6),
        pieces={p.id: p for p in (*_characters(box.KIDS_CHARACTERS, kids=True), *_districts(box.ORDINARY))},
        verbs={verb: VERBS[verb] for verb in ("done", "nobody", "take-gold", "draw", "rob", "redraw")},
        options=_STEADY,
        level=Level.EASY,
        box_values={},
        open=_open,
        lesson=LESSONS[KIDS],
        hidden=True,
    ),
    "citadels": Game(
        id="citadels",
        title=TITLES["citadels"],
        players=range(2, 9),
        pieces={p.id: p for p in (*_characters(CHARACTERS, kids=False), *_districts(DISTRICTS))},
        verbs=VERBS,
        options=_options(),
        box_values=box.FILE.values(),
        open=_open,
        lesson=LESSONS["citadels"],
        hidden=True,
    ),
}
