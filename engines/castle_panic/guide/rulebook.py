"""The rules in our own words, for Explain and the guided game."""

from engines.castle_panic.box import Box
from engines.castle_panic.rules.play import Play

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


def rules(box: Box[Play]) -> dict[str, str]:
    return {piece.id: f"{piece.name}: {piece.text}" for piece in box.pieces.values()} | _RULES
