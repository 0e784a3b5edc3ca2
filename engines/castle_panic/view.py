"""The game as JSON, for one viewer. It can be given back as a position."""

from engines.castle_panic.box import Box
from engines.castle_panic.pieces import P
from engines.castle_panic.state import Monster, Phase, State
from engines.core.codec import encode
from engines.core.event import Viewer
from engines.core.rack import by_slot, cards_in
from engines.core.setup import Json

_AS_STORED = (
    *("towers", "walls", "fortified", "flames", "pile", "absent", "set_aside", "token_discards", "trophies"),
    *("keep", "engineer", "equipment", "wizards_tower"),
    *("hand_change", "kings_tower", "spare_walls", "happened"),
)
FIELDS = (
    *("seat", "phase", "turn_number", "this_turn", "hands", "slots", "monsters"),
    *("discards", "banished", "missing", "homes", *_AS_STORED),
)
READ_ONLY = (
    *("max_health", "deck_sizes", "pile_size", "hand_size", "hand_sizes", "task_needs", "scores"),
    *("out", "overlord", "setting_up"),
)


def view(box: Box[P], state: State, viewer: Viewer) -> Json:
    turn = state.turn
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
        "hands": [None if rack is None else cards_in(rack) for rack in racks],
        "slots": [None if rack is None else [*by_slot(rack)] for rack in racks],
        "monsters": [_monster(box, monster) for monster in state.monsters],
        "discards": {name: list(deck.discards) for name, deck in state.decks.items()},
        "banished": {name: list(deck.banished) for name, deck in state.decks.items()},
        "missing": {name: deck.missing for name, deck in state.decks.items()},
        "homes": [state.homes.get(seat) for seat in box.defenders] if state.homes else None,
        **{name: encode(getattr(state, name)) for name in _AS_STORED},
        **_read_only(box, state, viewer),
    }


def _monster(box: Box[P], monster: Monster) -> Json:
    shown = {name: encode(getattr(monster, name)) for name in ("id", "kind", "health", "arc", "ring")}
    marks = {
        name: value for name in ("flames", "tarred", "halted", "lodged") if (value := getattr(monster, name))
    }
    return shown | ({"crew": list(monster.crew)} if box.monsters[monster.kind].crew else {}) | marks


def _read_only(box: Box[P], state: State, viewer: Viewer) -> Json:
    seat = len(state.racks)
    return {
        "max_health": {kind.id: kind.health for kind in box.monsters.values()},
        "deck_sizes": {name: None if deck.pooled else deck.size for name, deck in state.decks.items()},
        "pile_size": state.pile_size,
        "hand_size": box.hand_size + state.extra_cards,
        "hand_sizes": [None if rack is None else len(rack) - rack.count(None) for rack in state.racks],
        "task_needs": list(box.task_needs(state)),
        "scores": box.scores(state) if box.keeps_trophies else None,
        "out": list(state.out),
        "overlord": state.overlord
        and {"seat": seat, "hand": list(state.overlord.hand) if viewer == seat else None},
        "setting_up": bool(state.chores),
    }
