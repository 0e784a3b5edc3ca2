"""The lesson. It fires no Catapult, since each box has its own boulders on the cards."""

from engines.core.lesson import Do, Find, Lesson, Tell
from engines.core.prompt import DONE

_POSITION = {
    "hands": [
        ["jacko", "gunpowder", "flaming-arrow", "water"],
        ["flaming-arrow", "moat", "boat", "spy", "thieves"],
    ],
    "kastles": [{"saboteurs": [2], "gunpowder": [5]}, {"wall_cards": {"3": "catapult"}}],
}

LESSON = Lesson(
    {"game": "kastles", "players": ["Robin", "Sam"], "seed": 1, "position": _POSITION},
    [
        Tell(
            "The aim. Each player has a kastle of six walls. You play cards to knock down the others' walls, "
            "and to save your own. One hit destroys a wall. The last player with a wall standing wins."
        ),
        Find("Take the deck of cards.", ["jacko", "gunpowder", "flaming-arrow", "water"]),
        Tell(
            "There is no board. Your kastle is a ring of six cards, face down, and each card is a wall. "
            "In the middle lies a royal card, which is only for show.",
            hands="Keep your four cards apart, and lay six others in a ring in front of you.",
        ),
        Tell(
            "Reach across the ring to the card that is farthest from you. That is wall 1. "
            "The numbers go clockwise, so wall 4 is nearest to you. "
            "When a wall falls, your fingers find a gap, which keeps its number."
        ),
        Tell(
            "A turn starts with drawing up to five cards. Then you play as many as you like. "
            "Your hand is secret, so in a real game I read it to you in an earphone, or on your phone."
        ),
        Tell(
            "Now a practice turn. You are Robin, and I play Sam. "
            "You hold a Jacko, Gunpowder, a Flaming Arrow and Water. "
            "Sam has put a Saboteur on your wall 2, and Gunpowder on your wall 5."
        ),
        Do(
            "A Saboteur brings his wall down as your turn ends, so deal with him first. "
            "Jacko, your builder, can chase him off.",
            "jacko",
            lays=True,
        ),
        Do(
            "Now attack. Gunpowder goes on an opponent's wall, and waits there to be lit.",
            "gunpowder",
            lays=True,
        ),
        Do("Any wall would do. Take wall 3.", "3"),
        Do(
            "A Flaming Arrow lights Gunpowder, even in the same turn.",
            "flaming-arrow",
            then=[DONE],
            lays=True,
        ),
        Do(
            "Your Water could wash the Gunpowder off your wall now. But it also works in Sam's turn, "
            "so keep it as a surprise, and end your turn.",
            DONE,
            then=["flaming-arrow"],
        ),
        Do(
            "Cards with a red dot defend you out of turn, and Water is one. Save your wall.",
            "water",
            lays=True,
        ),
        Tell(
            "There is one more big weapon. A Catapult stays beside your kastle. "
            "Cards have boulders printed on them, "
            "and any that add up to exactly ten fire it and destroy a wall. "
            "I do the counting for you."
        ),
        Tell(
            "A fallen wall can come back: put a Jacko in the gap, and he rebuilds it by your next turn. "
            "A Moat keeps out Gunpowder and Saboteurs, unless the attacker has a Boat. "
            "And beware the Dragon, which burns several walls at once. Only the Wizard stops it."
        ),
        Tell(
            "If you play your whole hand, that is a Frenzy: you draw five more cards, and go on. "
            "If you can play nothing, you may spend your turn swapping one card for a new one."
        ),
        Tell(
            "That is the heart of the game. To hear what a card does, use the look pad, or Look in the menu. "
            "In a real game, press Back and choose Questions to hear the threats, or get a hint."
        ),
    ],
)
