"""Castle Panic and its expansions, as games that the table can play."""

from collections.abc import Mapping, Sequence
from functools import partial

from engines.castle_panic.board import COLORS
from engines.castle_panic.box import Addon, Box, Expansion
from engines.castle_panic.computer.judge import judge
from engines.castle_panic.computer.player import choose
from engines.castle_panic.engines_of_war.expansion import EnginesOfWar
from engines.castle_panic.guide.guide import Guide
from engines.castle_panic.guide.lesson import LESSONS
from engines.castle_panic.laying import means
from engines.castle_panic.options import catalog
from engines.castle_panic.options.own_set_up import OwnSetUp
from engines.castle_panic.phrases.book import Phrasebook
from engines.castle_panic.rules.base_game import CastlePanic
from engines.castle_panic.rules.entries import Entry
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.referee import Referee
from engines.castle_panic.state import State
from engines.castle_panic.wizards_tower import variants
from engines.castle_panic.wizards_tower.expansion import WizardsTower
from engines.castle_panic.words.faces import faces
from engines.castle_panic.words.narrator import Narrator
from engines.castle_panic.words.respellings import RESPELLINGS
from engines.castle_panic.words.sorting import pieces
from engines.core.game import Engine, Game
from engines.core.prompt import DONE
from engines.core.setup import Seat, Setup

_PLAYERS = range(1, 7)


def _open(boxes: Sequence[Addon[Play]], entries: Mapping[str, Entry], setup: Setup) -> Engine[State]:
    defenders = len(setup.seats) - bool(setup.options.get("overlord"))
    box = Box(setup, [*boxes, *catalog.chosen(setup, entries)], defenders)
    guide = Guide(box)
    return Engine(
        Referee(box),
        Narrator(box),
        guide,
        Phrasebook(box, guide),
        partial(choose, box),
        _holds,
        partial(means, box),
        partial(judge, box),
    )


def _holds(state: State, seat: int, piece: str) -> int:
    held = state.overlord.hand if state.overlord and seat == len(state.racks) else state.racks[seat - 1]
    return held.count(piece) if held else 0


def _options(*, engines: bool, wizards: bool) -> dict[str, Entry]:
    entries = catalog.ENTRIES | (variants.ENTRIES if wizards else {})
    entries |= catalog.FOR_BOTH_EXPANSIONS if engines and wizards else {}
    return {
        name: each for name, each in entries.items() if not (engines and name in catalog.NOT_WITH_ENGINES)
    }


def _game(name: str, title: str, *boxes: Expansion[Play]) -> Game:
    box = Box(Setup(name, (Seat(""),) * 2, ""), boxes, 2)
    engines = box.has(EnginesOfWar)
    facings = {color.value: f"Face {color}" for color in COLORS if engines}
    entries = _options(engines=engines, wizards=box.has(WizardsTower))
    own = [OwnSetUp(box)] if engines else []
    kinds = pieces(box)
    return Game(
        id=name,
        title=title,
        players=_PLAYERS,
        pieces=kinds,
        faces=faces(kinds, box.stand_ins),
        verbs={DONE: "Done", **{verb.id: verb.name for verb in box.verbs.values()}, **facings},
        options={name: option for name, (option, _) in entries.items()},
        box_values=box.stand_ins | (own[0].values if own else {}),
        open=partial(_open, [*boxes, *own], entries),
        lesson=LESSONS[name],
        hidden_by=("overlord", "friends-close"),
        respellings=RESPELLINGS,
        mqtt_topics=("keep", "engineer") if engines else (),
        suggested=[name for name in catalog.FOR_BOTH_EXPANSIONS if name in entries],
    )


_BASE, _ENGINES, _WIZARDS = CastlePanic(), EnginesOfWar(), WizardsTower()
GAMES = {
    game.id: game
    for game in (
        _game("castle-panic", "Castle Panic", _BASE),
        _game("engines-of-war", "Engines of War", _BASE, _ENGINES),
        _game("wizards-tower", "The Wizard's Tower", _BASE, _WIZARDS),
        _game("engines-and-wizards", "Engines and Wizards, an unofficial mix", _BASE, _WIZARDS, _ENGINES),
    )
}
