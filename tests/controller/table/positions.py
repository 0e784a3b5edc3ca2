"""Small games for the table's tests."""

TROLL = {"id": "m1", "kind": "troll", "health": 3, "arc": 1, "ring": "archer"}
ORC = {"id": "m2", "kind": "orc", "health": 2, "arc": 2, "ring": "archer"}
REAL = {"cards": "table", "tokens": "table"}


def position(hand=("red-archer", "red-archer", "rope", "wood", "blue-knight"), monsters=(TROLL,), **more):
    return {"hands": [list(hand), ["tar"]], "monsters": list(monsters), **more}


def health(rig):
    return [monster["health"] for monster in rig.view["monsters"]]
