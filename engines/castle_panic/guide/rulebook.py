"""The rules in our own words, for Explain, the guide and the index."""

from engines.castle_panic.box import Box
from engines.castle_panic.pieces import MonsterKind, Printed, Task
from engines.castle_panic.rules.play import Play
from engines.castle_panic.words.names import Names
from engines.castle_panic.words.sorting import pieces
from engines.core.english import number
from engines.core.rulebook import Contents, Entry, entries

_RULES = {
    "goal": (
        "You win together by slaying every Monster of the pile while a Tower stands. "
        "You lose with the last Tower."
    ),
    "board": "The board has six arcs, two of each color. "
    "From the edge in, the rings are Forest, Archer, Knight, "
    "Swordsman and Castle. A place is named by arc, color and ring.",
    "turn": "On your turn you draw up, may discard and draw, may trade, and then play any cards. "
    "After Done, the Monsters move and new ones come.",
    "phases": (
        "Discarding comes first, then trading, then playing. "
        "Once a later step begins, an earlier one is closed."
    ),
    "hit": "A hit card takes 1 health from a Monster in the ring and color that it names. "
    "A Hero reaches the Archer, "
    "Knight and Swordsman rings. No hit card reaches the Forest.",
    "slain": "A slain Monster is taken off the board.",
    "trade": "The player whose turn it is may swap one card for one card with a willing partner.",
    "reshuffle": "An empty deck is remade from its discards when a card is needed. "
    "The Resource deck loses two unseen cards each time.",
    "move": "All Monsters move at the same moment. To advance is to go one ring toward the Castle.",
    "castle": (
        "Inside the Castle, Monsters go clockwise from Tower to Tower. "
        "Ordinary hit cards cannot reach them there."
    ),
    "wall": (
        "A Wall keeps Monsters out for one move. It falls, and one attacker of your choice loses 1 health."
    ),
    "fortify": "A Fortify token falls in place of its Wall, and hurts one attacker as the Wall would.",
    "tower": "Monsters that enter a Tower's space destroy it, and one of them loses 1 health.",
    "tar": "A tarred Monster makes no move for the rest of the turn, whatever tokens come.",
    "monster": "A new Monster starts at full health in the Forest of a rolled arc. "
    "The corner of its token that points at the Castle shows its health.",
    "boulder": "A Boulder rolls from the Forest straight across the board, crushing Monsters, "
    "until it destroys one structure.",
    "master-slayer": (
        "Whoever slays a Monster keeps it. It scores its full health, a Boss 4 and a Mega Boss 5."
    ),
    "engineer": "The Engineer builds one task at a time. Anyone may add Resources on their turn. "
    "Once one is added, the task must be finished, or canceled at the cost of those cards.",
    "field-equipment": "Field Equipment goes in any free space outside the Forest. "
    "It works once, on Monsters that enter, and before any Tower there.",
    "keep": "The Keep may be turned to another color once a turn, and its weapons aim only there. "
    "It is not a Tower. Monsters ignore it, but Boulders and fire do not.",
    "weapons": "Each weapon fires once a turn, at the Archer, Knight or Swordsman ring of the color that the "
    "Keep faces. "
    "It costs two cards that between them show the target's ring and color.",
    "siege-engine": "A Siege Engine takes all damage until it is wrecked. "
    "Then spare damage goes to its crew, "
    "who march on as two Orcs.",
    "saboteur": (
        "A Saboteur that a structure hurts dies at once, and each deck loses as many cards as it had health."
    ),
    "wizard-deck": "Wizard cards come by discarding and drawing, never by drawing up. "
    "They can be drawn only while the Wizard's Tower stands.",
    "fire": "After the Monsters move, each flame on one takes 1 health. The flames stay on it.",
    "burning-structure": "A structure falls at its third flame. A Brick or Mortar puts one out. "
    "A Monster that attacks it takes the flames instead of damage. On the Keep, fire takes a weapon first.",
    "death-benefit": "Once the Wizard's Tower has fallen, a full hand is one card larger for good.",
    "flaming-tar": "A Monster gains one more flame at the moment when it becomes both tarred and burning.",
    "too-quiet": "If the last moving Monster dies before the pile is empty, six Imps enter the Forest.",
    "growing-fire": "Each new Monster adds a flame to the Wall and the Tower of its arc, if they burn.",
    "my-home": "A player whose home Tower falls claims a spare one. With none spare, that player is out.",
    "overlord": (
        "After each turn the Overlord plays up to two tokens in rolled arcs, or one Monster in a chosen arc."
    ),
}
# No line of news names these, so only the index has them.
_FURTHER = {
    "set-up": "Every Tower and Wall stands, and six Monsters start in the Archer ring, one in each arc. "
    "The other tokens are mixed face down, as the Monster pile. Each player is dealt a full hand, face up.",
    "hand": "A full hand is six cards with one or two players, five with three to five players, and four "
    "with six. You draw up to that as your turn starts. Hands are open, and you may keep extra cards.",
    "discard": "Once a turn, before you trade or play, you may discard a card and draw another. "
    "A lone player may discard two.",
    "play": "Play as many cards as you like, each on a target that it can reach. Then it is discarded.",
    "health": "Health is how much damage a Monster can take. The corner of its token that points at the "
    "Castle shows it, so turn the token after each hit. With none left, the Monster is slain.",
    "tokens": "After the Monsters move, two tokens are drawn from the Monster pile, one at a time. "
    "A token is a new Monster, or an effect that happens at once. An empty pile is not refilled.",
    "boss": "A Boss has a power that works once, as he arrives. After that he is like any other Monster.",
    "rebuild": "A Brick and a Mortar together rebuild one Wall, in any gap. They cannot rebuild a Tower.",
    "resources": "Brick, Mortar, Rope and Wood are a deck of their own. "
    "Whenever you draw, you choose between it and the Castle deck. Resources pay for the Engineer's tasks.",
    "encampment": "An Encampment never leaves the Forest, and changes where new Monsters start. "
    "The Ballista can reach one by shooting past a Monster in its arc. You can win while it stands.",
    "wizards-tower": "The Wizard's Tower takes the place of one Tower, and falls like any other. "
    "The Wizard deck leaves the game with it, but you may still play the spells in your hand.",
    "flying": "Archers and Heroes of its color hit a flying Monster in any of the three middle rings. "
    "Knights, Swordsmen, Tar and Drive Him Back cannot touch it.",
    "mega-boss": "A Mega Boss waits beside the board until its Harbinger token is drawn. "
    "Then it enters the Forest. Each has powers of its own.",
}
_BASE: Contents = {
    "The basics": {
        "goal": ("Winning and losing", "win lose aim goal end game over"),
        "set-up": ("Setting up", "set setup start"),
        "board": ("The board: arcs and rings", "color space forest"),
        "turn": ("A turn", "my go"),
        "phases": ("The order of a turn", "phase step"),
    },
    "Your cards": {
        "hand": ("Hand size and drawing up", "many cards draw limit"),
        "discard": ("Discarding", "swap throw away cards"),
        "trade": ("Trading", "give swap cards"),
        "play": ("Playing cards", "many"),
        "hit": ("Hitting a Monster", "hit attack damage archer knight swordsman swordsmen hero cards"),
        "reshuffle": ("An empty deck", "reshuffle shuffle runs out cards"),
    },
    "How Monsters behave": {
        "move": ("How Monsters move", "advance movement"),
        "tokens": ("Drawing Monster tokens", "pile bag effect"),
        "monster": ("New Monsters", "appear arrive die roll"),
        "health": ("Health and damage", "points wound monster"),
        "slain": ("Slain Monsters", "slay kill dead"),
        "boss": ("Bosses", "boss"),
        "mega-boss": ("Mega Bosses and Harbingers", "boss"),
        "boulder": ("Boulders", "rock"),
    },
    "The Castle": {
        "wall": ("Walls", "break"),
        "rebuild": ("Rebuilding a Wall", "build repair fix"),
        "fortify": ("Fortify tokens", "fortified"),
        "tower": ("Towers", "fall destroy"),
        "castle": ("Monsters inside the Castle", "ring"),
    },
}
_ENGINES: Contents = {
    "The Engineer and the Keep": {
        "resources": ("Resources", "deck cards"),
        "engineer": ("The Engineer", "task cancel build"),
        "costs": ("What each task costs", "price need build"),
        "keep": ("The Keep", "rotate face turn"),
        "weapons": ("Firing a weapon", "fire shoot ammunition ammo ballista catapult"),
        "field-equipment": ("Field Equipment", "trap"),
        "siege-engine": ("Siege Engines", "crew"),
        "encampment": ("Encampments", "camp"),
        "saboteur": ("Saboteurs", "banish"),
    }
}
_WIZARDS: Contents = {
    "Magic and fire": {
        "wizards-tower": ("The Wizard's Tower", ""),
        "wizard-deck": ("Getting Wizard cards", "get draw spell magic deck"),
        "fire": ("Fire on a Monster", "fire flame burn alight"),
        "burning-structure": ("Fire on a Wall or Tower", "flame burn put out douse structure"),
        "flying": ("Flying Monsters", "fly flyer"),
    }
}


def index(box: Box[Play]) -> list[Entry]:
    names, wizards = Names(box), "wizard" in box.decks
    texts = _RULES | _FURTHER
    texts["trade"] += " That is allowed once a turn, or twice in a game of six."
    texts["board"] += " Going clockwise, arcs 1 and 2 are red, the next two green, and the last two blue."
    if box.tasks:
        texts["rebuild"] = (
            "Walls are the Engineer's work, for a Brick and a Mortar. He cannot rebuild a Tower."
        )
        texts["costs"] = " ".join(f"{task.name}: {names.amounts(task.cost)}." for task in box.tasks.values())
    else:
        texts["reshuffle"] = "An empty deck is remade from its discards when a card is needed."
    if not (box.tasks or wizards):
        del texts["mega-boss"]
    contents = {**_BASE, **(_ENGINES if box.tasks else {}), **(_WIZARDS if wizards else {})}
    return entries(contents, texts) + [
        Entry(piece.id, piece.group, piece.name, _described(names, box.pieces[piece.id]))
        for piece in sorted(pieces(box).values(), key=lambda piece: (piece.group, piece.name))
    ]


def _described(names: Names, piece: Printed) -> str:
    if isinstance(piece, MonsterKind):
        return f"{piece.text} It starts with {number(piece.health)} health."
    if isinstance(piece, Task):
        return f"{piece.text} The Engineer builds it from {names.amounts(piece.cost)}."
    return f"{piece.text} {_RULES.get(piece.id, '')}".strip()


def rules(box: Box[Play]) -> dict[str, str]:
    return {piece.id: f"{piece.name}: {piece.text}" for piece in box.pieces.values()} | _RULES
