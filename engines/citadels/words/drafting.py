"""The picking of characters, in words."""

from itertools import groupby

from engines.citadels import events as ev
from engines.citadels.box import name
from engines.citadels.words.names import Names, instruction, the
from engines.core.english import listed, sentence
from engines.core.line import Line


def round_began(names: Names, event: ev.RoundBegan) -> list[Line]:
    text = f"Round {event.number} begins. {names.who(event.crown)} has the crown"
    line = Line(f"{text}, and picks first.", f"{text}.", rule="draft")
    shuffle = instruction("Shuffle all the character cards, and set one aside face down.", "draft")
    if event.number > 1:
        line = Line(
            f"Round {event.number}. {names.who(event.crown)} has the crown.",
            full=line.text,
            story=line.text,
            rule="draft",
        )
        shuffle = Line("Shuffle, and set one character aside.", full=shuffle.text, story="")
    return [line, shuffle] if names.real else [line]


def turned_up(names: Names, run: list[ev.TurnedUp]) -> list[Line]:
    deed = f"the turning up of the {name(run[0].character)}" * names.real
    lines = [
        Line(
            f"The {card} cannot sit out. Turn up another character, then shuffle the {card} back in.",
            rule="face-up",
            story="",
            deed=deed,
        )
        for card in (name(each.character) for each in run if not each.stays)
    ]
    if out := [each.character for each in run if each.stays]:
        verb = "sits" if len(out) == 1 else "sit"
        lines.append(Line(sentence(f"{the(out)} {verb} out this round"), rule="face-up", deed=deed))
    return lines


def picks_unseen(names: Names, run: list[ev.PicksUnseen]) -> list[Line]:
    lines = []
    for (adds, buries), alike in groupby(run, lambda each: (each.takes_face_down, each.buries)):
        seats = [each.seat for each in alike]
        steps = ["add the face-down card to the pack"] * adds + ["pick a character in secret"]
        steps += ["set another aside face down"] * buries
        text = f"{', then '.join(map(names.who, seats))}, {listed(steps)}."
        lines.append(Line(text, rule="last-pick" if adds else None, story=_picks(names, seats)))
    return lines


def picked(names: Names, run: list[ev.Picked]) -> list[Line]:
    lines: list[Line] = []
    for placed, alike in groupby(run, lambda each: bool(each.place or each.buried)):
        if placed:
            lines += (_placed(names, each) for each in alike)
        else:
            seats = [each.seat for each in alike]
            lines.append(Line(_picks(names, seats), "", deed=_pick(names, seats[0])))
    return lines


def _picks(names: Names, seats: list[int]) -> str:
    pickers = [*dict.fromkeys(seats)]
    return f"{names.all_of(pickers)} {'has' if len(pickers) == 1 else 'have each'} picked a character."


def _pick(names: Names, seat: int) -> str:
    return f"{names.who(seat)}'s pick of a character"


def _placed(names: Names, event: ev.Picked) -> Line:
    who, card = names.who(event.seat), f"the card at position {event.place} of the row"
    if not event.buried:
        text = f"{who} picks {card}. Put it face down in front of {who}, and leave the gap."
        return Line(text, story=_picks(names, [event.seat]), deed=_pick(names, event.seat))
    story = f"{who} sets a character aside."
    return Line(
        f"{who} sets aside {card}. Keep it face down." if event.place else story,
        None if event.place else "",
        rule="two-characters",
        story=story,
        deed=f"{who}'s setting aside of a character",
    )


def chose(_names: Names, event: ev.Chose) -> Line:
    card, where = name(event.character), f"the card at position {event.place} of the row"
    story = f"You set the {card} aside." if event.buried else f"You are the {card}."
    order = f" Put {where} aside, face down." if event.buried else f" Take {where}."
    return Line(story + (order if event.place else ""), story=story)
