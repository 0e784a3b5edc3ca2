"""Each rule in our own words, for Explain, the guide and the index."""

from engines.core.english import counted
from engines.core.rulebook import Contents, Entry, entries
from engines.kastles.box import Box
from engines.kastles.cards import ROYAL, Kind

_CONTENTS: Contents = {
    "The basics": {
        "goal": ("Winning", "win aim goal end game over"),
        "set-up": ("Setting up", "set setup start"),
        "walls": ("Walls", "kastle number destroyed fall gap"),
        "out": ("Going out", "lose last wall"),
        "deck": ("Which cards are in the deck", "tags"),
    },
    "Your turn": {
        "turn": ("A turn", "play many cards"),
        "draw": ("Hand size and drawing", "many cards five"),
        "frenzy": ("Frenzy", "empty hand"),
        "exchange": ("Swapping cards", "swap discard exchange stuck cannot pass"),
        "reshuffle": ("An empty deck", "reshuffle shuffle runs out"),
    },
    "Attack and defense": {
        "defense": ("Defending", "defense defence red dot block"),
        "rebuild": ("Rebuilding a wall", "build repair fix"),
        "strikes": ("Firing several Catapults", "two three strike"),
    },
}
_LAYOUT = (
    "A kastle is six cards, face down in a ring. Wall 1 is the farthest from its owner, "
    "and the numbers go clockwise. One hit destroys a wall."
)
_DEAL = "Each player gets a royal card, six walls to lay round it, and a hand of five cards."


def index(box: Box) -> list[Entry]:
    texts = rulebook(box)
    texts |= {"walls": f"{_LAYOUT} {texts['walls']}", "set-up": f"{_DEAL} {texts['set-up']}"}
    also = {Kind.CATAPULT: "fire boulders ammo", Kind.THIEVES: "thief steal"}
    cards = [
        Entry(kind.value, "Cards", box.name(kind), texts[kind], also.get(kind, "")) for kind in sorted(Kind)
    ]
    royal = Entry(ROYAL, "Cards", box.royal["name"], box.royal["text"], "royal king queen")
    return [*entries(_CONTENTS, texts), *cards, royal]


def rulebook(box: Box) -> dict[str, str]:
    one, two, three = box.strikes
    alone = "keeps you in" if box.royal_is_wall else "does not keep you in"
    return {
        "goal": "Knock down the other players' walls. "
        "Whoever has a wall left when nobody else does is the winner.",
        "set-up": "Walls are ordinary cards, and nobody may look at them. Your hand is for you alone.",
        "deck": "The table plays with the cards that had tags when the game began. "
        "With too few, it adds stand-ins.",
        "turn": "On your turn, play any number of cards in any order, then choose Done.",
        "draw": "You fill your hand to five as your turn starts. "
        "Cards that you use to defend are not replaced sooner.",
        "reshuffle": "When a card is needed and the deck is empty, "
        "the discards are shuffled to make a new deck.",
        "frenzy": "Play your whole hand and you draw five more and go on. That happens at most once a turn.",
        "exchange": "Instead of playing, you may swap one card for a new one. "
        "Once a game you may swap them all.",
        "defense": "The target of an attack may answer it with the right card, if it has a red dot. "
        "The table always asks, so the pause gives nothing away.",
        "walls": "A destroyed wall is discarded face up, with every card that lay on it.",
        "out": "With no wall standing you are out, even if a Jacko was at work. "
        "What you laid on other kastles stays.",
        "gunpowder": "Gunpowder waits on a wall until anyone's Flaming Arrow lights it. "
        "A wall holds only one.",
        "flaming-arrow": "A Flaming Arrow lights Gunpowder, even one laid this turn, "
        "and the wall is destroyed. "
        "Only Water stops it.",
        "saboteur": "A Saboteur destroys his wall as its owner's next turn ends, "
        "unless a Jacko chases him off first.",
        "jacko": "One Jacko chases off a Saboteur or rebuilds a wall. Two together fill in a Moat.",
        "rebuild": "A Jacko in a gap becomes a new wall as your next turn starts. Until then he is no wall.",
        "water": "Water washes one Gunpowder off your wall on your turn. "
        "In defense it saves a wall or a Boat "
        "from Flaming Arrows.",
        "catapult": "A Catapult stays in play, and fires as often as you have ammo. "
        f"Choose Fire, then lay cards worth exactly {one} "
        "boulders to destroy a wall.",
        "strikes": f"Two Catapults with {two} boulders destroy two walls that touch. "
        f"Three with {three} destroy three.",
        "crucible": "One Crucible sends a whole Catapult strike back, and nothing stops it then. "
        "On your turn, two destroy a Catapult.",
        "thieves": "Two Thieves steal a Catapult or a Boat, and you may use it at once. "
        "A Moat guards Catapults.",
        "spy": "A Spy becomes any wall that you choose, and that wall's card is yours to play.",
        "moat": "A Moat keeps out new Gunpowder and Saboteurs, and guards your Catapults from Thieves. "
        "Two Jackos fill it in. A second Moat is a spare.",
        "boat": "While you have a Boat, no Moat stops you. "
        "Two Thieves steal it, and two Flaming Arrows sink it. A second Boat is a spare.",
        "dragon": f"The Dragon destroys {counted(box.dragon_walls, 'wall')} of one kastle, "
        "unless the Wizard answers.",
        "wizard": "The Wizard stops the Dragon and makes it yours. On your turn he can take it from a hand, "
        "if you guess whose.",
        "do-or-die": "With one wall left, you may shuffle your royal card with it and lay both as walls. "
        f"You are out if the royal card is found. Alone, it {alone}.",
        "smoking-dragon": "With two Catapults in play, two Waters stop the Dragon.",
        "curve-ball-crucible": "A Crucible may send the strike at any opponent, "
        "and not only the one who fired.",
        "snatch-n-grab": "Three Thieves take one card, unseen, from an opponent's hand.",
        "big-whack": f"With three Catapults in play, each strike of {one} destroys two walls that touch.",
        "chain-blasts": "A blast sets off the Gunpowder on every wall that it touches.",
    }
