"""The game as JSON, for one viewer. It can be given back as a position."""

from engines.castle_panic.rules import ending, horde
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster, Phase
from engines.core import pile
from engines.core.codec import encode
from engines.core.event import Viewer
from engines.core.setup import Json

_AS_STORED = (
    *("towers", "walls", "fortified", "flames", "pile", "absent", "set_aside", "token_discards", "trophies"),
    *(
        "keep",
        "engineer",
        "equipment",
        "wizards_tower",
        "hand_change",
        "kings_tower",
        "spare_walls",
        "happened",
    ),
)
FIELDS = (
    *("seat", "phase", "turn_number", "this_turn", "hands", "slots", "monsters"),
    *("discards", "banished", "missing", "homes", *_AS_STORED),
)
READ_ONLY = (
    *("max_health", "deck_sizes", "pile_size", "hand_size", "hand_sizes", "task_needs", "scores"),
    *("out", "overlord", "setting_up"),
)


def view(play: Play, viewer: Viewer) -> Json:
    state, turn, box = play.state, play.turn, play.box
    racks = [
        rack if viewer == seat or not box.hidden_hands else None for seat, rack in enumerate(state.racks, 1)
    ]
    return {
        "seat": turn.seat,
        "phase": turn.phase.value,
        "turn_number": state.turns + (turn.phase is Phase.DRAW_UP and not turn.begun),
        "this_turn": {
            "begun": turn.begun,
            "open": encode(turn.stages),
            "trades": turn.trades,
            "used": list(turn.used),
            "tokens_owed": turn.tokens_owed,
            "resolving": turn.resolving,
            "draws": encode(state.draws),
        },
        "hands": [None if rack is None else [card for card in rack if card] for rack in racks],
        "slots": [None if rack is None else [n for n, card in enumerate(rack, 1) if card] for rack in racks],
        "monsters": [_monster(play, monster) for monster in state.monsters],
        "discards": {name: list(deck.discards) for name, deck in state.decks.items()},
        "banished": {name: list(deck.banished) for name, deck in state.decks.items()},
        "missing": {name: deck.missing for name, deck in state.decks.items()},
        "homes": [state.homes.get(seat) for seat in box.defenders] if state.homes else None,
        **{name: encode(getattr(state, name)) for name in _AS_STORED},
        **_read_only(play, viewer),
    }


def _monster(play: Play, monster: Monster) -> Json:
    shown = {name: encode(getattr(monster, name)) for name in ("id", "kind", "health", "arc", "ring")}
    marks = {
        name: value for name in ("flames", "tarred", "halted", "lodged") if (value := getattr(monster, name))
    }
    return shown | ({"crew": list(monster.crew)} if play.kind(monster).crew else {}) | marks


def _read_only(play: Play, viewer: Viewer) -> Json:
    state, box = play.state, play.box
    needs = list(box.tasks[state.engineer.task].cost) if state.engineer and state.engineer.task else []
    for card in state.engineer.committed if state.engineer else ():
        needs.remove(card)
    seat = len(state.racks)
    return {
        "max_health": {kind.id: kind.health for kind in box.monsters.values()},
        "deck_sizes": {name: None if deck.pooled else deck.size for name, deck in state.decks.items()},
        "pile_size": horde.pile_size(play),
        "hand_size": play.hand_size,
        "hand_sizes": [
            None if rack is None else pile.size(play.hand(n).cards()) for n, rack in enumerate(state.racks, 1)
        ],
        "task_needs": needs,
        "scores": ending.scores(play) if box.keeps_trophies else None,
        "out": list(state.out),
        "overlord": state.overlord
        and {"seat": seat, "hand": list(state.overlord.hand) if viewer == seat else None},
        "setting_up": bool(state.chores),
    }
