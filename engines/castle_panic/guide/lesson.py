"""The lessons. Each title's stands alone, since its owner may never have played the base game."""

from collections.abc import Sequence

from engines.core.lesson import Do, Find, Lesson, Step, Tell
from engines.core.prompt import DONE
from engines.core.setup import Json

_PICTURE = (
    Tell(
        "The aim. Monsters come out of the Forest and march on your Castle. You all play as one team. "
        "Slay every Monster, and you win. Lose all six Towers, and you lose."
    ),
    Tell(
        "The board is a circle, cut like a pie into six slices, called arcs. "
        "Think of a clock: arc 1 is at one o'clock, and the numbers go clockwise. "
        "Arcs 1 and 2 are red, the next two green, and the last two blue.",
        hands="Open out the board. If it has the tactile overlay, each arc's number is at the rim, "
        "and its sides tell its color: smooth for red, studs for green, and ribs for blue.",
    ),
    Tell(
        "Run a finger from the rim to the middle, and it crosses five rings: "
        "the Forest, the Archer ring, the Knight ring, the Swordsman ring, and the Castle. "
        "In the Castle each arc has a Tower, with a Wall standing in front of it.",
        hands="For this lesson, those can stay in the box.",
    ),
    Tell(
        "A turn always goes in the same order. You draw up to a full hand. "
        "You may discard one card for a new one, and you may trade one card with a friend. "
        "Then you play your cards. Last, the Monsters move, and new ones arrive."
    ),
)
_HEALTH = "Health is how many hits a Monster can take."
_POINTS = "The corner that points at the Castle shows its health."
_ORC = {"kind": "orc", "arc": 1, "ring": "knight"}
_PLACE_ORC = "Put the Orc in arc 1, in the third ring from the rim."
_SCENE = "Now a practice turn. You are Robin, and I play your friend Sam."
_HIT = Do(
    "A card's name says where it hits. A Red Knight hits one Monster in the Knight ring of a red arc, "
    "which is where the Orc is.",
    "red-knight",
    lays=True,
    hands="Turn the Orc one corner clockwise, and discard the card.",
)
_DONE = Do(
    "When you have played all that you want to, end your turn. Every Monster then moves one ring inward.",
    DONE,
    hands="Move the real Monsters to match.",
)
_CLOSE = (
    Tell(
        "Some tokens, like that Plague, are not Monsters but events. And that was a whole turn. "
        "Most cards work like your Knight: Archers and Swordsmen hit in their own rings, "
        "and a Hero in any of the three. Very few cards reach inside the Castle, so strike early."
    ),
    Tell(
        "You need not remember all this. In a real game, I name each card that you draw. "
        "To hear what a piece does, use the look pad, or Look in the menu. "
        "And press Back and choose Questions to hear the board, get a hint, or look up a rule."
    ),
)


def _token(monster: str) -> Do:
    return Do(
        f"Last, two tokens are drawn from the Monster pile. Suppose the first is the {monster.capitalize()}. "
        "I roll a die for its arc, and draw the second token for you.",
        monster,
        then=["plague-swordsmen"],
        lays=True,
    )


def _lesson(game: str, position: Json, steps: Sequence[Step]) -> Lesson:
    chance = {"cards": "table", "tokens": "table"}
    request = {"game": game, "players": ["Robin", "Sam"], "seed": 1, "chance": chance, "position": position}
    request["board"] = "virtual"  # the lesson itself says which real pieces to move
    return Lesson(request, [*_PICTURE, *steps, *_CLOSE])


def _tokens(*monsters: str) -> Find:
    return Find("Take the Monster tokens, which are triangles.", monsters)


_BASE = _lesson(
    "castle-panic",
    {
        "hands": [["blue-archer", "brick"], ["red-knight"]],
        "monsters": [_ORC, {"kind": "troll", "arc": 4, "ring": "swordsman"}],
    },
    [
        _tokens("orc", "troll", "goblin"),
        Find("Take the Castle cards.", ["blue-archer", "red-knight"]),
        Tell(
            f"{_SCENE} An Orc with two health is in the Knight ring of arc 1. "
            f"A Troll with three health is at the Wall in arc 4. {_HEALTH}",
            hands=f"{_PLACE_ORC} Put the Troll in arc 4, in the fourth ring. {_POINTS}",
        ),
        Do(
            "You hold a Blue Archer and a Brick, and neither can hit those Monsters. "
            "But hands are open, and Sam has a Red Knight. "
            "Once a turn, before you play, you may trade one card.",
            "trade",
        ),
        Do("Give Sam the card that you cannot use.", "blue-archer", lays=True),
        _HIT,
        _DONE,
        Tell(
            "A Wall stops a Monster only once, and takes one health from it. "
            "Next time the Troll walks in and destroys a Tower. "
            "Your Brick, played with a Mortar, would rebuild the Wall. Towers cannot be rebuilt."
        ),
        _token("goblin"),
    ],
)

_KEEP = (
    "In the very center stands the Keep. It faces one color, and carries your weapons. "
    "An Engineer builds them, one task at a time, from Resource cards: Brick, Mortar, Rope and Wood."
)
_BALLISTA = {"keep": {"facing": "red"}, "engineer": {"task": "ballista", "committed": ["rope", "rope"]}}
_FIND_WOOD = Find("Take the Resource cards.", ["wood"])
_WOOD = Do("The Engineer is building the Ballista, a giant crossbow, and needs only Wood.", "wood", lays=True)

_ENGINES = _lesson(
    "engines-of-war",
    {
        "hands": [["red-knight", "wood", "green-archer", "rope"], []],
        "monsters": [_ORC, {"kind": "troll", "arc": 4, "ring": "archer"}],
        **_BALLISTA,
    },
    [
        Tell(_KEEP),
        _tokens("orc", "troll"),
        Find("Take the Castle cards.", ["red-knight", "green-archer"]),
        _FIND_WOOD,
        Tell(
            f"{_SCENE} An Orc with two health is in the Knight ring of arc 1. "
            f"A Troll with three health is in the Archer ring of arc 4. {_HEALTH}",
            hands=f"{_PLACE_ORC} Put the Troll in arc 4, in the second ring. {_POINTS}",
        ),
        _HIT,
        _WOOD,
        Do("But the Troll is in green. You may rotate the Keep once a turn.", "rotate"),
        Do("Face the Troll.", "green"),
        Do("Now shoot.", "fire-ballista"),
        Do(
            "A shot costs two cards, which between them must show the target's ring and color. "
            "Your Green Archer shows both, and your last card, a Rope, makes up the pair.",
            "green-archer",
            lays=True,
            hands="Turn the Troll two corners clockwise.",
        ),
        Do(
            f"{_DONE.text} Then two tokens are drawn from the Monster pile, which I do for you this time.",
            DONE,
            then=["goblin", "plague-swordsmen"],
        ),
    ],
)

_WIZARD = (
    "One of the six Towers is the Wizard's. "
    "While it stands, you can draw his spells, from a deck of their own."
)
_TROLL_IN_FOREST = {"kind": "troll", "arc": 4, "ring": "forest"}
_FOREST_SCENE = Tell(
    f"{_SCENE} An Orc with two health is in the Knight ring of arc 1. "
    f"A Troll with three health is in the Forest of arc 4. {_HEALTH}",
    hands=f"{_PLACE_ORC} Put the Troll in arc 4, at the rim. {_POINTS}",
)
_FIND_FIREBALL = Find("Take the Wizard cards.", ["green-fireball"])
_FIREBALL = Do(
    "No ordinary card hits in the Forest, but your Green Fireball can. Cast it at the Troll.",
    "green-fireball",
    lays=True,
)
_BURNS = "A burning Monster loses health after each move."

_WIZARDS = _lesson(
    "wizards-tower",
    {"hands": [["red-knight", "brick"], []], "monsters": [_ORC, _TROLL_IN_FOREST]},
    [
        Tell(_WIZARD),
        _tokens("orc", "troll"),
        Find("Take the Castle cards.", ["red-knight", "brick"]),
        _FIND_FIREBALL,
        _FOREST_SCENE,
        Do(
            "You hold a Red Knight and a Brick. "
            "Once a turn, before you play, you may discard a card and draw another. "
            "That is how you get spells.",
            "discard",
        ),
        Do("No Wall needs rebuilding, so give up the Brick.", "brick", lays=True),
        Do(
            "Draw from the Wizard deck. Suppose you get the Green Fireball.",
            "green-fireball",
            lays=True,
            hands="That spell is now in your hand.",
        ),
        _HIT,
        _FIREBALL,
        Do(
            f"{_DONE.text} {_BURNS} "
            "Then two tokens are drawn from the Monster pile, which I do for you this time.",
            DONE,
            then=["gargoyle", "plague-swordsmen"],
        ),
    ],
)

_BOTH = _lesson(
    "engines-and-wizards",
    {
        "hands": [["red-knight", "wood", "green-fireball"], []],
        "monsters": [_ORC, _TROLL_IN_FOREST],
        **_BALLISTA,
    },
    [
        Tell(_KEEP),
        Tell(f"{_WIZARD} To get one, discard a card before you play."),
        _tokens("orc", "troll"),
        Find("Take the Castle cards.", ["red-knight"]),
        _FIND_WOOD,
        _FIND_FIREBALL,
        _FOREST_SCENE,
        _HIT,
        _FIREBALL,
        _WOOD,
        Do(
            f"A shot would cost two cards, and you have none left. So end your turn. {_BURNS} "
            "Every Monster moves one ring inward, and then I draw two tokens from the Monster pile for you.",
            DONE,
            then=["gargoyle", "plague-swordsmen"],
        ),
    ],
)

LESSONS = {lesson.request["game"]: lesson for lesson in (_BASE, _ENGINES, _WIZARDS, _BOTH)}
