"""The rules in our own words, for Explain, the guide and the index."""

from engines.citadels.box import CHARACTERS, DISTRICTS, ORDINARY, name
from engines.citadels.words.names import Names, districts, gold
from engines.core.english import listed
from engines.core.rulebook import Contents, Entry, entries

_BOTH = {
    "calls": "Characters are called in a fixed order, and each player acts when theirs is called.",
    "claims": "When your character is called, lay its card on the pad. If nobody has it, Select says Nobody. "
    "If you miss your call, lay your card at a later one.",
}
_KIDS = {
    "goal": "Build the best city! Pay gold to build the cards in your hand. Each is worth what it costs.",
    "draft": "Each round, everyone picks a secret character. Whoever has the crown picks first. "
    "Next round, the crown moves to the left.",
    "face-up": "With three players, one character sits out each round.",
    "last-pick": "The last player may also pick the card that was put face down.",
    "action": "Start your turn with 2 gold, or one new card.",
    "income": "Each district that matches your character's color gives you 1 gold.",
    "build": "At the end of your turn you may build one card, if you can pay. Two of a kind are fine.",
    "end": "The game ends when a round is over and a city has six districts.",
    "scoring": "Add up your districts and the coins on them. Six or more districts earn 3 extra points.",
}
_CLASSIC = {
    "goal": "Pay gold to build districts from your hand. Each scores its cost, and the highest score wins.",
    "draft": "Each round, players pick secret characters from one pack, from the crown to the left.",
    "face-up": "Characters that are turned up are out for the round. The King and the Emperor never are.",
    "last-pick": "A last player who is passed only one character may take the face-down one instead.",
    "two-characters": "With two or three players, each has two characters, and a turn for each. "
    "With two, every pick after the first also sets a character aside.",
    "action": "Each turn, take 2 gold, or draw two cards and keep one. Then you may build.",
    "income": "Once in your turn, districts of your character's color pay 1 gold each. "
    "The table collects it when you need it, or else as your turn ends.",
    "build": "After your action you may build one district by paying its cost, but no two of one name.",
    "crown": "Whoever has the crown picks first. The King takes it, even if he is murdered or bewitched.",
    "end": "Once a city is finished, the round is played out and the game ends.",
    "scoring": "Districts score their cost. Five colors add 3, the first finished city 4, and any other "
    "finished city 2. Ties go to the dearer districts, then to gold.",
}
# No line of news names these, so only the index has them.
_FURTHER = {
    "set-up": "Everyone starts with 2 gold and four district cards. One player gets the crown.",
    "secrets": "Your hand is secret, and so is your character until it is called. "
    "Everyone may know your gold, your city and how many cards you hold.",
    "powers": "Each character has one power, which its player may use once, in that character's turn.",
}
_CONTENTS: Contents = {
    "The basics": {
        "goal": ("Winning", "win aim goal"),
        "set-up": ("Setting up", "set setup start"),
        "secrets": ("What is secret", "hidden hand"),
        "end": ("The end of the game", "finish over many districts"),
        "scoring": ("Scoring", "score points bonus tie colors"),
    },
    "Picking characters": {
        "draft": ("Picking a character", "choose draft round"),
        "crown": ("The crown", "first"),
        "face-up": ("Characters that sit out", "face up"),
        "last-pick": ("The last pick", "face down"),
        "two-characters": ("Two or three players", ""),
        "calls": ("The order of turns", "call rank"),
        "claims": ("When you are called", "call miss nobody claim"),
    },
    "Your turn": {
        "action": ("Taking gold or cards", "turn draw get money action"),
        "income": ("Income from colors", "earn gold districts"),
        "powers": ("Using your power", "use character ability"),
        "build": ("Building a district", "cost pay duplicate same"),
    },
}


def index(names: Names) -> list[Entry]:
    """With the characters and districts that this game leaves in the box, since another may use them."""
    box = names.box
    texts = rulebook(names) | _FURTHER
    texts["calls"] += f" The order is {listed(map(name, box.characters))}."
    if not box.kids:
        texts["end"] = f"A city is finished at {districts(box.goal)}. {texts['end']}"
    found = entries(_CONTENTS, texts)
    for card in box.characters if box.kids else sorted(CHARACTERS, key=lambda card: CHARACTERS[card].rank):
        rank = "" if box.kids else f"Rank {CHARACTERS[card].rank}. "
        if card not in box.characters:
            rank += "Not in this game, unless chosen under Options. "
        found.append(Entry(card, "Characters", name(card), rank + names.power(card)))
    for card in sorted(ORDINARY if box.kids else DISTRICTS, key=lambda card: (card not in ORDINARY, card)):
        each = DISTRICTS[card]
        chapter = "Districts" if card in ORDINARY else "Purple districts"
        text = f"A {each.color} district that costs {gold(box.cost(card))}. {each.text}"
        found.append(Entry(card, chapter, each.name, text.strip()))
    return found


def rulebook(names: Names) -> dict[str, str]:
    box = names.box
    characters = {card: f"The {name(card)}: {names.power(card)}" for card in box.characters}
    districts = {
        card: f"The {name(card)}: {DISTRICTS[card].text}" for card in box.copies if DISTRICTS[card].text
    }
    return _BOTH | (_KIDS if box.kids else _CLASSIC) | characters | districts
