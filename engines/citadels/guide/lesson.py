"""The lessons. Their cards are dealt by the table, so that the same characters are on offer each time."""

from engines.citadels.box import KIDS
from engines.core.lesson import Do, Find, Lesson, Tell

_SHAPE = (
    "There is no board. Your city is a row of cards, face up in front of you, and it grows to the right. "
    "Cards that you have not built yet are your hand. I count everyone's gold."
)
_FIND = Find("Take the districts, which are the big deck.", ["manor", "market"])
_CITY = "Put the Manor in front of you, to start your city. Keep the Market in your hand."
_BUILT = "Put the Market to the right of the Manor."
_SECRET = "In a real game, your cards and your character are read to you in an earphone, or on your phone."

_CLASSIC = Lesson(
    {
        "game": "citadels",
        "players": ["Robin", "Sam", "Kim", "Lee"],
        "seed": 2,
        "position": {
            "gold": [0, 2, 2, 2],
            "hands": [["market"], ["temple"], ["prison"], ["tavern"]],
            "cities": [["manor"], [], [], []],
        },
    },
    [
        Tell(
            "The aim. Each player builds a city out of district cards, and pays gold for each one. "
            "A district scores as many points as it costs. "
            "When a city has eight districts, the round is played out, and the most points win."
        ),
        Tell(_SHAPE),
        Tell(
            "Each round, everyone secretly picks one of eight characters. Each has a power, and a number. "
            "The characters are then called by number, and you take your turn when yours is called."
        ),
        _FIND,
        Tell(
            "Now a practice round. You are Robin, and I play Sam, Kim and Lee. "
            "Your city has a Manor, which is a yellow district. You hold a Market, which costs 2 gold, "
            "and you have no gold yet.",
            hands=_CITY,
        ),
        Do(
            "You have the crown, so you pick first. Some characters earn gold from districts of their color. "
            "The King earns from yellow, so he suits your Manor.",
            "king",
            then=["assassin", "merchant", "warlord", "take-gold", "murder", "merchant", "done"],
        ),
        Tell(
            "The Assassin names a character, and never a player. Sam could only guess who had the Merchant. "
            "That is why you keep your pick secret, and why the obvious pick is not always safe."
        ),
        Do(
            "Your turn starts with a choice: take 2 gold, or draw two cards and keep one. You need gold.",
            "take-gold",
        ),
        Do("Then you may build one district.", "market", lays=True, hands=_BUILT),
        Tell(
            "That was your turn. As the King you also keep the crown, so you pick first again next round. "
            "Three more characters earn gold as he does: the Bishop from blue districts, "
            "the Merchant from green, and the Warlord from red."
        ),
        Tell(
            "The Warlord can also pay to destroy a district, but never the Bishop's. "
            "The Thief steals all of a character's gold. The Magician can swap hands with you. "
            "And the Architect draws extra cards, and may build three districts in one turn."
        ),
        Tell(
            "Purple districts have powers of their own. "
            "To hear what a card does, use the look pad, or Look in the menu. "
            "At the end there are extra points for finishing your city, and for having all five colors."
        ),
        Tell(
            f"{_SECRET} To pick, you scan the character cards face down, "
            "and press Select when you hear the one that you want. "
            "For a hint in that game, press Back and choose Questions."
        ),
    ],
)

_KIDS = Lesson(
    {
        "game": KIDS,
        "players": ["Robin", "Sam", "Kim"],
        "seed": 11,
        "position": {
            "gold": [0, 2, 2],
            "hands": [["market", "palace"], ["temple"], ["prison"]],
            "cities": [["manor"], [], []],
        },
    },
    [
        Tell(
            "You are going to build a city! Each building is a card, called a district. "
            "You pay gold to build it. "
            "A district that costs 3 gold gives you 3 points. "
            "The game ends when someone has six districts, and the most points win."
        ),
        Tell(_SHAPE),
        Tell(
            "Each round, you pretend to be someone new, like the King or the Thief. That is your character. "
            "Keep it secret! I call the characters one by one. When you hear yours, it is your turn."
        ),
        _FIND,
        Tell(
            "Let's try a round. You are Robin, and I play Sam and Kim. "
            "Your city has one district, a Manor. You have a Market to build. "
            "It costs 2 gold, and you have no gold yet.",
            hands=_CITY,
        ),
        Do(
            "You have the crown, so you pick first. Be the Merchant, who always gets extra gold.",
            "merchant",
            then=["king", "warlord", "take-gold", "temple"],
        ),
        Do("First you take 2 gold, or draw a new card. You need gold.", "take-gold"),
        Do("Now you may build one district.", "market", lays=True, hands=_BUILT),
        Tell(
            "Well done! Here is a trick. Your Market is green, and green is the Merchant's color. "
            "Next time that you are the Merchant, it earns you 1 more gold. "
            "The King likes yellow, the Bishop blue, and the Warlord red."
        ),
        Tell(
            "Every character can do something special. The King may build two districts in one turn. "
            "The Magician finds you new cards. The Bishop puts a coin on a district, to make it worth more. "
            "And whoever reaches six districts gets 3 extra points."
        ),
        Tell(
            "Watch out for two characters. The Thief rolls a die, and takes gold from the others. "
            "The Warlord rolls a die too, and may knock a district down. Cheap ones fall most easily. "
            "After each round, the crown moves to the next player, and everyone picks a new character."
        ),
        Tell(f"{_SECRET} If you get stuck in that game, press Back and choose Questions, and then Hint."),
    ],
)

LESSONS = {lesson.request["game"]: lesson for lesson in (_CLASSIC, _KIDS)}
