"""Kastles: Medieval Mayhem, as the table sees it."""

from functools import partial

from engines.core.game import CardValue, Engine, Game, GameOption, Piece
from engines.core.setup import Setup
from engines.kastles.box import FILE, PLAYERS, Box, Option
from engines.kastles.cards import ROYAL, card_of
from engines.kastles.computer.judge import judge
from engines.kastles.computer.player import Computer
from engines.kastles.guide.guide import Guide
from engines.kastles.guide.lesson import LESSON
from engines.kastles.laying import means
from engines.kastles.phrases.book import Phrasebook
from engines.kastles.rules.referee import Referee
from engines.kastles.state import State
from engines.kastles.words.names import Names
from engines.kastles.words.narrator import Narrator
from engines.kastles.words.questions import VERBS

_DATA = FILE.read({})
_VALUES = {"boulders": CardValue("Boulders", range(9)), "red_dot": CardValue("Red dot", range(2))}
_OPTIONS = {
    Option.DO_OR_DIE: GameOption("Do or die", "With one wall left, hide your royal card as a second wall."),
    Option.SMOKING_DRAGON: GameOption(
        "Smoking Dragon", "With two Catapults in play, two Waters stop the Dragon."
    ),
    Option.CURVE_BALL: GameOption("Curve Ball Crucible", "A Crucible may send a strike at any opponent."),
    Option.SNATCH: GameOption("Snatch and Grab", "Three Thieves take a card from an opponent's hand."),
    Option.BIG_WHACK: GameOption(
        "Big Whack",
        "With three Catapults, a strike of 10 takes two walls. It replaces the 12 and 15 strikes.",
    ),
    Option.CHAIN_BLASTS: GameOption("Chain blasts", "A blast sets off the Gunpowder on the walls beside it."),
    Option.NO_MOATS: GameOption("No Moats or Boats", "Two players may leave them out."),
    Option.GRUMPIEST: GameOption("Ask who is grumpiest", "Choose the first player even with virtual cards."),
    Option.UNSCANNED_WALLS: GameOption(
        "Do not scan fallen walls", "Saves a scan, but the table cannot say which card a fallen wall was."
    ),
}


def _pieces() -> dict[str, Piece]:
    royal = _DATA["royal"]
    return {
        **{
            kind: Piece(
                kind, card["name"], FILE.id, "Cards", card["count"], "Draw deck", card["text"], _VALUES
            )
            for kind, card in _DATA["cards"].items()
        },
        ROYAL: Piece(
            ROYAL, royal["name"], FILE.id, "Royals", royal["count"], "One to each player", royal["text"]
        ),
    }


def _open(setup: Setup) -> Engine[State]:
    box = Box(setup)
    names = Names(box)

    def holds(state: State, seat: int, card: str) -> int:
        return sum(held in box.meanings(card) for held in state.kastles[seat].hand)

    return Engine(
        Referee(box),
        Narrator(names),
        Guide(names),
        Phrasebook(names),
        Computer(box),
        holds,
        partial(means, box),
        partial(judge, box),
    )


GAMES = {
    FILE.id: Game(
        id=FILE.id,
        title=_DATA["title"],
        players=PLAYERS,
        pieces=_pieces(),
        verbs={verb.value: label for verb, label in VERBS.items()},
        options={option.value: meaning for option, meaning in _OPTIONS.items()},
        box_values=FILE.values(),
        open=_open,
        lesson=LESSON,
        hidden=True,
        card_of=card_of,
        respellings={"saboteur": "saboteure", "wall 2": "wall number 2"},  # or it is "wall, too"
    )
}
