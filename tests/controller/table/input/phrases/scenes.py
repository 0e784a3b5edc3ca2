"""Positions to speak in, and a way to tell what a phrase played."""

from controller.table.origin import Origin

ANN, BO, CODE = Origin(1), Origin(2), Origin()
FOUR = ["Ann", "Bo", "Cy", "Di"]
REAL = dict.fromkeys(("cards", "tokens", "dice"), "table")


def monster(number, kind, arc, ring, **more):
    return {"id": f"m{number}", "kind": kind, "arc": arc, "ring": ring, **more}


def siege(rig, players=("Ann", "Bo"), hand=("red-knight", "red-hero", "rope", "wood", "barbarian"), **more):
    position = {
        "hands": [[*hand], ["brick", "green-archer", "red-knight"]],
        "keep": {"facing": "red", "weapons": ["ballista"]},
        "monsters": [
            monster(1, "troll", 1, "knight"),
            monster(2, "orc", 2, "knight"),
            monster(3, "goblin", 3, "archer"),
        ],
    }
    rig.start("engines-of-war", players, position=position | more.pop("position", {}), **more)


def token_due(rig):
    siege(rig, position={"phase": "draw-monsters"}, chance={"tokens": "table", "dice": "table"})


def die_due(rig):
    token_due(rig)
    rig.answer("troll")


def draw_due(rig, seed=1):
    siege(rig, hand=["tar", "rope", "wood"], position={"phase": "draw-up"}, seed=seed)


def kastles(rig, own=("spy", "jacko", "gunpowder", "catapult", "wizard"), theirs=("water", "moat")):
    position = {
        "hands": [[*own], [*theirs], ["boat"]],
        "kastles": [{"catapults": 1, "walls": [1, 2, 4]}, {}, {}],
    }
    rig.start("kastles", FOUR[:3], position=position)


def citadels(rig, first="assassin", theirs=("docks",), deck=("harbor", "castle"), **options):
    position = {
        "characters": [[first], ["king"], ["merchant"], ["bishop"]],
        "hands": [["temple", "palace"], [*theirs], [], []],
        "cities": [["prison"], ["tavern", "manor"], ["tavern"], []],
        "gold": [2] * 4,
        "deck": [*deck],
        "calling": first,
    }
    rig.start("citadels", FOUR, position=position, options=options)


def draft(rig):
    rig.start("citadels", FOUR, seed=28)
    assert "king" in [option["id"] for option in rig.table.state(ANN)["prompt"]["options"]]


def keep_due(rig):
    citadels(rig)
    rig.table.answer(ANN, "draw", None)


def say(rig, text, origin=ANN):
    return rig.table.phrases.say(origin, text)


def played(rig, *phrases, origin=ANN):
    """The answers of the step that the last phrase made, or None if the game is as it was."""
    before = rig.state["revision"]
    for phrase in phrases:
        assert rig.state["revision"] == before, "only the last phrase may act"
        reply = say(rig, phrase, origin)
    assert (reply["outcome"] == "done") == (rig.state["revision"] != before), reply
    return " ".join(rig.table._parts.games.game.step.answers) if reply["outcome"] == "done" else None
