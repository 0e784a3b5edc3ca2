"""Bodies for `POST /api/game`."""

MARKUP = "<img src=x onerror=alert(1)>"


def monster(kind, arc, ring, **marks):
    return {"kind": kind, "arc": arc, "ring": ring, **marks}


SIEGE = {
    "game": "engines-of-war",
    "players": ["Ann", "Bo"],
    "seed": 3,
    "position": {
        "hands": [
            ["red-knight", "wood", "green-archer", "blue-swordsman", "blue-hero", "tar"],
            ["any-color-knight", "rope", "barbarian", "red-archer"],
        ],
        "monsters": [
            monster("troll", 1, "knight"),
            monster("goblin", 1, "forest"),
            monster("siege-tower", 2, "archer"),
            monster("orc", 3, "archer"),
            monster("goblin-king", 3, "forest"),
            monster("shaman", 4, "forest"),
            monster("orc", 5, "swordsman", health=1),
            monster("battering-ram", 6, "archer"),
            monster("barracks", 5, "forest"),
        ],
        "towers": [1, 2, 3, 5, 6],
        "walls": [1, 2, 3, 5, 6],
        "fortified": [5],
        "keep": {"facing": "blue", "weapons": ["catapult"]},
        "engineer": {"task": "ballista", "committed": ["rope"]},
        "equipment": [
            {"kind": "barricade", "arc": 4, "ring": "knight"},
            {"kind": "pit", "arc": 6, "ring": "knight"},
        ],
    },
}

INFERNO = {
    "game": "engines-and-wizards",
    "players": ["Ann", "Bo"],
    "seed": 3,
    "options": {"my-home": True, "kings-tower": True, "master-slayer": True},
    "position": {
        "hands": [
            ["red-fireball", "rain-of-ice", "mystical-manufacturing", "flaming", "blue-knight", "teleport"],
            ["azriels-fist", "double-strike", "war-storm", "rope"],
        ],
        "monsters": [
            monster("dragon", 1, "archer", id="dragon"),
            monster("ogre", 2, "knight", id="ogre", flames=2),
            monster("gargoyle", 3, "knight"),
            monster("hydra", 4, "forest", flames=4),
            monster("imp", 4, "archer"),
            monster("imp", 4, "archer"),
            monster("centaur", 5, "knight", tarred=True),
            monster("conjurer", 6, "forest"),
            monster("climbing-troll", 6, "castle"),
        ],
        "towers": [1, 2, 3, 4, 5],
        "walls": [1, 2, 4, 5, 6],
        "flames": {"wall-1": 2, "tower-3": 1, "keep": 1},
        "wizards_tower": 2,
        "homes": [4, 5],
        "kings_tower": 1,
        "trophies": [["orc", "orc", "golem"], []],
    },
}

LAST_STAND = {
    "game": "castle-panic",
    "players": ["Ann", "Bo"],
    "seed": 1,
    "position": {
        "hands": [["red-archer", "red-archer", "tar"], ["green-knight", "blue-hero"]],
        "monsters": [
            monster("troll", 1, "archer"),
            monster("orc", 3, "archer"),
            monster("troll", 5, "knight"),
        ],
        "towers": [5],
        "walls": [],
        "pile": {"orc": 2},
    },
}

_NEARLY_BUILT = ["tavern", "market", "temple", "church", "watchtower", "prison", "manor"]
_LAST_MONSTERS = {
    "hands": [["red-archer", "red-archer"], ["green-knight"]],
    "monsters": [monster("orc", 1, "archer"), monster("goblin", 3, "archer")],
    "pile": {},
}
_ENDINGS = {
    "castle-panic": {"position": _LAST_MONSTERS, "options": {"master-slayer": True}},
    "engines-of-war": {"position": _LAST_MONSTERS},
    "wizards-tower": {"position": _LAST_MONSTERS},
    "engines-and-wizards": {"position": _LAST_MONSTERS},
    "kastles": {
        "position": {
            "hands": [["gunpowder", "flaming-arrow"], ["spy", "gunpowder", "flaming-arrow"]],
            "kastles": [{"walls": [1]}, {"walls": [2]}],
        }
    },
    "citadels": {
        "position": {"gold": [9, 9], "cities": [_NEARLY_BUILT] * 2, "hands": [["castle"], ["docks"]]}
    },
    "kids-citadels": {
        "players": ["Ann", "Bo", "Cy"],
        "position": {"gold": [9] * 3, "cities": [_NEARLY_BUILT[:5]] * 3, "hands": [["castle"]] * 3},
    },
}
ENDINGS = {
    game: {"game": game, "players": ["Ann", "Bo"], "seed": 1} | rest for game, rest in _ENDINGS.items()
}
"""Each title a few turns from its end."""
