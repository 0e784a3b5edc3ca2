"""Bold line drawings for the printed cards and labels, as SVG paths on a grid of 24 by 24."""


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


def _dots(*places: tuple[float, float]) -> str:
    return "".join(_circle(x, y, 0.6) for x, y in places)


_CARD = "M6 2h12v20H6z"
_SMALL_CARD = "M2 5h10v14H2z"
_SPEAKER = "M2 9h4l5-5v16l-5-5H2z"
_BUBBLE = "M2 3h20v14H11l-5 5v-5H2z"
_CLOCK = _circle(12, 12, 10)
_TOWER = "M6 22V10L4 8V2h4v3h2V2h4v3h2V2h4v6l-2 2v12z"
_HAMMER = "M3 21l11-11M10 6l4-4 8 8-4 4z"
_FLAME = "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-5 3-6 0 2 1 3 2 3 1-3 0-7 2-10z"
_EYE = "M1 12Q12-1 23 12 12 25 1 12z" + _circle(12, 12, 3)
_FACING = "M4 7l8-5 8 5"
_SWAP = "M3 7h18M16 2l5 5-5 5M21 17H3M8 12l-5 5 5 5"
_CATAPULT = (
    "M2 18h20M8 18l4-7 4 7M16 15L5 6M2 5q1 4 5 2"
    + _circle(5, 21, 1.5)
    + _circle(19, 21, 1.5)
    + _circle(17, 4, 2)
)
_COINS = _circle(9, 14, 7) + "M9 11v6M10 4a7 7 0 0 1 10 10"
_PIPS = {
    "1": [(12, 12)],
    "2": [(7, 7), (17, 17)],
    "4": [(7, 7), (17, 7), (7, 17), (17, 17)],
    "6": [(x, y) for x in (7, 17) for y in (7, 12, 17)],
    "8": [(x, y) for x in (7, 12, 17) for y in (7, 12, 17) if (x, y) != (12, 12)],
}
_PIPS |= {str(int(even) + 1): [*pips, (12, 12)] for even, pips in _PIPS.items() if even != "1"}

CARDS = {
    **{digit: "M2 2h20v20H2z" + _dots(*pips) for digit, pips in _PIPS.items()},
    # The table's commands
    "next": "M12 2v20M4 14l8 8 8-8",
    "previous": "M12 22V2M4 10l8-8 8 8",
    "select": _CLOCK + _circle(12, 12, 4) + _circle(12, 12, 2) + _dots((12, 12)),
    "back": "M22 12H2M10 4l-8 8 8 8",
    "menu": "M3 5h18M3 12h18M3 19h18",
    "ask": "M6 8a6 6 0 1 1 9 5q-3 1.5-3 4" + _dots((12, 21.5)),
    "more": _BUBBLE + _dots((7, 10), (12, 10), (17, 10)),
    "aside": "M3 15v-3a9 9 0 0 1 18 0v3M3 14h4v8H3zM17 14h4v8h-4z",
    "briefing": _BUBBLE + "M6 8h12M6 12h8",
    "since": _CLOCK + "M12 6v6H7",
    "look": _EYE,
    "undo": "M3 9h12a6 6 0 0 1 0 12H8M9 3L3 9l6 6",
    "redo": "M21 9H9a6 6 0 0 0 0 12h7M15 3l6 6-6 6",
    "stop": "M8 2h8l6 6v8l-6 6H8l-6-6V8zM7 12h10",
    "repeat": "M20 8a9 9 0 1 0 1 5M21 2v6h-6",
    "earlier": _CLOCK + "M17 12H7M11 8l-4 4 4 4",
    "later": _CLOCK + "M7 12h10M13 8l4 4-4 4",
    "explain": "M12 6Q7 2 2 4v15q5-2 10 2 5-4 10-2V4q-5-2-10 2v15",
    "walk": _circle(13, 3.5, 2) + "M12 8l-1 7-4 7M11 15l5 3v4M5 12l7-4 3 4h4",
    "correct": "M3 21l1-6L17 2l5 5L9 20zM14 5l5 5",
    "help": _CLOCK + _circle(12, 12, 4) + "M5 5l4 4M19 5l-4 4M5 19l4-4M19 19l-4-4",
    "faster": "M3 4l8 8-8 8M13 4l8 8-8 8",
    "slower": "M2 17a8 9 0 0 1 16 0zM5 17v4M15 17v4" + _circle(20.5, 12.5, 2),
    "louder": _SPEAKER + "M15 12h8M19 8v8",
    "quieter": _SPEAKER + "M15 12h8",
    "verbosity": _BUBBLE + "M6 8h12M6 12h6",
    # Questions
    "turn": _circle(12, 7, 4.5) + "M3 22a9 7 0 0 1 18 0z",
    "hand": "M8 4h8v14H8zM8 7L1 9l3 12 6-3M16 7l7 2-3 12-6-3",
    "plays": _CARD + "M9 12l2 3 4-6",
    "threats": "M12 2l11 19H1zM12 9v5" + _dots((12, 17.5)),
    "board": _CLOCK + _circle(12, 12, 4) + "M2 12h6M16 12h6M7 3.3l3 5M17 3.3l-3 5M7 20.7l3-5M17 20.7l-3-5",
    "hint": "M9 17c0-3-4-4-4-8a7 7 0 0 1 14 0c0 4-4 5-4 8zM10 21h4",
    "keep": _TOWER + "M10 22v-6h4v6",
    "engineer": _circle(12, 12, 7)
    + _circle(12, 12, 2)
    + "M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M19 5l-2 2M5 19l2-2M19 19l-2-2",
    "deck-empty": _CARD + "M2 22L22 2",
    # The games' verbs
    "done": "M2 13l7 7L22 4",
    "discard": _SMALL_CARD + "M15 12h8M19 8l4 4-4 4",
    "discard-all": "M2 8h9v13H2zM6 8V3h9v5M14 15h9M19 11l4 4-4 4",
    "draw": _SMALL_CARD + "M15 12h8M19 8v8",
    "redraw": _SMALL_CARD + "M16 7h2a5 5 0 0 1 0 10h-2M19 13l-3 4 4 3",
    "take-card": _SMALL_CARD + "M23 12h-8M19 8l-4 4 4 4",
    "trade": _SWAP,
    "show-hand": "M2 9l7-3 5 13-7 3zM11 4h8v14h-3M21 7l2 1-3 12",
    "swap-hands": "M2 2h7v10H2zM15 12h7v10h-7zM13 4h6v4M16 6l3 3 3-3M11 20H5v-4M2 18l3-3 3 3",
    "fire": _CATAPULT,
    "fire-catapult": _CATAPULT,
    "fire-ballista": "M12 22V2M9 5l3-3 3 3M2 14q10-11 20 0l-10 5z",
    "rotate": "M20 7a9.5 9.5 0 1 0 1.5 6M21 2v5h-5M9 16V9h6v7z",
    "task": _HAMMER,
    "cancel-task": _HAMMER + "M15 17l6 6M21 17l-6 6",
    "red": _FACING + "M12 9l8 13H4z",
    "green": _FACING + _circle(12, 16, 6),
    "blue": _FACING + "M6 11h12v11H6z",
    "douse": _FLAME + "M2 22L22 2",
    "do-or-die": "M3 19L2 6l6 5 4-8 4 8 6-5-1 13z",
    "nobody": _CLOCK + "M5 19L19 5",
    "take-gold": _COINS,
    "income": "M2 22h12M2 18h12M2 14h12M2 10h12M19 2v8M15 6h8",
    "rob": "M9 7L7 2h10l-2 5zM9 7c-9 7-7 15 3 15s12-8 3-15",
    "murder": "M9 8v8l3 7 3-7V8M5 8h14M12 8V2",
    "destroy": "M4 22V6h4v3h3l2 5-3 3 2 5zM16 22l-1-4 3-3-2-6h4v13zM13 2v2M18 3l-1 2",
    "beautify": "M12 2l3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9z",
    "use-laboratory": "M8 2h8M10 2v7L3 22h18L14 9V2M7 16h10",
    "use-smithy": "M2 6h20v4l-6 2v4l3 4H7l3-4v-4Q4 12 2 6z",
    "use-museum": "M2 9l10-7 10 7zM2 22h20M5 13v5M12 13v5M19 13v5",
    "use-armory": "M12 2l9 3c0 9-3 14-9 17C6 19 3 14 3 5zM12 7v10M8 11h8",
}
OTHER_CARD = _CARD + "M10 9l4 3-4 3"
PADS = {"Play": "M2 22h20M12 2v14M6 10l6 6 6-6", "Look": _EYE}

# By a word in the pile's name.
PILES = {
    "deck": "M3 7h12v15H3zM8 7V2h13v15h-6",
    "pack": CARDS["turn"],
    "pile": "M12 2l6 10H6zM6 12l5 9H1zM18 12l5 9H13z",
    "board": CARDS["board"],
    "box": "M2 4h20v5H2zM4 9v12h16V9M9 13h6",
    "player": CARDS["do-or-die"],
}
OTHER_PILE = "M12 3l10 18H2z"
