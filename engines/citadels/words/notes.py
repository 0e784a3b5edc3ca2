"""The wording of each `Note`."""

from typing import NamedTuple

from engines.citadels.box import name
from engines.citadels.events import Note
from engines.citadels.words.names import Names, instruction
from engines.core.line import Line


class _Wording(NamedTuple):
    text: str
    rule: str | None
    real: str = ""
    """What to do with the real cards."""
    brief: str | None = None
    deed: str = ""
    gist: str = ""
    story: str | None = None


_ROUTINE = {"gathers-row": "Then shuffle the rest.", "leftovers": "Set the leftovers aside.", "drafted": ""}
_NOTES = {
    "crowned": _Wording(
        "{who} takes the crown as the King, and will pick first next round.",
        "crown",
        brief="{who} takes the crown.",
        gist="{who} took the crown.",
    ),
    "crowns": _Wording(
        "{who}, the Emperor, gives the crown to {other}.",
        "emperor",
        deed="{who}'s gift of the crown to {other}",
        gist="{who} gave the crown to {other}.",
    ),
    "takes-face-down": _Wording(
        "{who} picks last, and may also choose the face-down character.",
        "last-pick",
        "Add the face-down character card to the pack.",
        brief="",
        story="",
    ),
    "gathers-row": _Wording("", None, "Once {who} has taken a card from the row, shuffle the rest."),
    "drafted": _Wording("The characters will now be called, in order.", "calls", brief="", story=""),
    "leftovers": _Wording(
        "", None, "After the last pick, put the leftover character cards aside, face down."
    ),
    "no-last-claim": _Wording(
        "Nobody answers the last call.", "claims", brief="", deed="the unanswered last call"
    ),
    "was-murdered": _Wording(
        "{who} was the murdered {card}.", "assassin", gist="{who} was murdered as the {card}."
    ),
    "murder": _Wording(
        "{who} murders the {card}. Whoever has that character loses the turn.",
        "assassin",
        brief="{who} murders the {card}.",
        deed="{who}'s murder of the {card}",
    ),
    "rob": _Wording(
        "{who} will rob the {card}, when that character is called.",
        "thief",
        brief="{who} will rob the {card}.",
        deed="{who}'s plan to rob the {card}",
        gist="{who} chose to rob the {card}.",
    ),
    "bewitch": _Wording(
        "{who} bewitches the {card}, and will take over that character's turn.",
        "witch",
        brief="{who} bewitches the {card}.",
        deed="{who}'s spell on the {card}",
    ),
    "bewitched": _Wording("{who} is bewitched, and may only take gold or cards.", "witch"),
    "witch-plays": _Wording("{who}, the Witch, takes over the turn as the {card}.", "witch"),
    "hospital": _Wording(
        "{who} was murdered, but wakes in the Hospital, and may take gold or cards.", "hospital"
    ),
    "thanks": _Wording(
        "{who} thanks {other}, as the Ball Room demands.",
        "ball-room",
        brief="",
        deed="{who}'s thanks to {other}",
    ),
    "rude": _Wording(
        "{who} forgot the thanks that the Ball Room demands, and loses the turn.",
        "ball-room",
        deed="{who}'s forgotten thanks",
        gist="{who} lost a turn to the Ball Room.",
    ),
    "swapped": _Wording(
        "{who}, the Magician, swaps hands with {other}.",
        "magician",
        deed="{who}'s swap of hands with {other}",
        gist="{who} swapped hands with {other}.",
    ),
    "inspects": _Wording(
        "{who}, the Wizard, looks at {other}'s hand.", "wizard", deed="{who}'s look at {other}'s hand"
    ),
    "takes-card": _Wording(
        "{who} takes a card from {other}'s hand.",
        "wizard",
        deed="{who}'s taking of a card from {other}",
        gist="{who} took a card from {other}'s hand.",
    ),
    "gives-card": _Wording(
        "{who} pays for the crown by giving a card to {other}.",
        "emperor",
        deed="{who}'s payment for the crown",
    ),
    "tucks": _Wording(
        "{who} tucks a card under the Museum, where it scores 1 point.",
        "museum",
        deed="{who}'s use of the Museum",
    ),
    "searches": _Wording(
        "The Lighthouse lets {who} take any one card from the deck.",
        "lighthouse",
        "Shuffle the deck afterwards.",
    ),
    "bell-rung": _Wording(
        "{who} rings the Bell Tower's bell. Seven districts now finish a city.",
        "bell-tower",
        deed="{who}'s ringing of the bell",
        gist="{who} rang the bell, so seven districts finish a city.",
    ),
    "bell-fell": _Wording(
        "With the Bell Tower gone, it takes eight districts to finish a city again.",
        "bell-tower",
        gist="The Bell Tower fell, so eight districts finish a city.",
    ),
    "finished": _Wording(
        "{who}'s city is finished! This is the last round.", "end", gist="{who} finished a city."
    ),
    "big-city": _Wording(
        "{who} has a big city! If it is still big when this round ends, the game is over.",
        "end",
        gist="{who} made a big city.",
    ),
    "buried": _Wording("", None, "Put the {card} under the district deck."),
    "recovers": _Wording("{who} takes the destroyed {card} as a card in hand.", "graveyard"),
    "gives-up": _Wording(
        "{who} gives up the {card}, to destroy a district with it.",
        "armory",
        deed="{who}'s use of the {card}",
    ),
    "aims": _Wording(
        "{who}, the Warlord, aims at {other}'s {card}.", "warlord", deed="{who}'s aim at {other}'s {card}"
    ),
    "nothing-to-steal": _Wording("Nobody else has any gold, so the Thief steals nothing.", "thief"),
    "stops-stealing": _Wording(
        "{who} takes no more coins.", "thief", deed="{who}'s choice to take no more coins"
    ),
    "no-target": _Wording("There is no district for the {card} to pick.", None),
    "no-gold": _Wording("{who} has no gold left to build with.", "build", brief=""),
    "no-cards": _Wording("{who} has no cards left to build.", "build", brief=""),
    "saves": _Wording("{who} ends the turn, and saves up.", None, brief="", deed="the end of {who}'s turn"),
    "ends-turn": _Wording("{who} ends the turn.", None, brief="", deed="the end of {who}'s turn"),
    "no-extra": _Wording(
        "{who} builds no extra district.", None, brief="", deed="{who}'s choice to build no extra district"
    ),
    "declines": _Wording(
        "{who} does not use the {card}'s power.",
        None,
        brief="",
        deed="{who}'s choice not to use the {card}'s power",
    ),
}
_NOTES["swapped-racks"] = _NOTES["swapped"]._replace(
    real="Swap the two racks, with the cards in their slots."
)


def note(names: Names, event: Note) -> list[Line]:
    wording = _NOTES["big-city" if event.what == "finished" and names.box.kids else event.what]
    other = names.who(event.other) if event.other else ""

    def fill(words: str) -> str:
        return words.format(who=names.who(event.seat), other=other, card=event.card and name(event.card))

    line = Line(
        fill(wording.text),
        wording.brief and fill(wording.brief),
        rule=wording.rule,
        story=wording.story,
        deed=fill(wording.deed),
        gist=fill(wording.gist),
        concerns=(event.other,) if event.what == "takes-card" else (),
        opens_turn=event.seat if event.what == "witch-plays" else None,
    )
    if event.is_routine:
        short = _ROUTINE[event.what] * names.real
        return [Line(short, full=fill(wording.real * names.real or wording.text), story="")]
    steps = [instruction(fill(wording.real), wording.rule)] if names.real and wording.real else []
    return [line, *steps] if line.text else steps
