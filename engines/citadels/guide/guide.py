"""Questions and looks, answered from the asker's own view.

Only a tracked seat has secrets to hear. Whether a reply is private depends on who asks and never on a card.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engines.citadels import city
from engines.citadels.box import COLORS, DISTRICTS, Box, name
from engines.citadels.guide import advice, hints, looks, placings
from engines.citadels.guide.dangers import to_be_called
from engines.citadels.guide.marks import marks
from engines.citadels.guide.rulebook import index, rulebook
from engines.citadels.state import District, State
from engines.citadels.words import sums
from engines.citadels.words.names import Names, cards, gold, points, the
from engines.citadels.words.picture import Picture
from engines.citadels.words.questions import public_text
from engines.core.english import in_parts, listed, sentence
from engines.core.event import Viewer
from engines.core.game import BRIEFING, FIRST_TOPICS, Placing, Reply, Topic
from engines.core.marks import Marks
from engines.core.prompt import Prompt
from engines.core.rack import by_slot
from engines.core.rulebook import Entry
from engines.core.search import Plan

_TOPICS = {
    **FIRST_TOPICS,
    "plays": "What can I do",
    "board": "All the cities",
    "character": "My character",
    "gold": "Gold",
    "round": "This round's characters",
    "scores": "Scores",
    "powers": "What the characters do",
    "read-back": "Read back the table",
}
_ADVICE = {BRIEFING: advice.briefing, "threats": advice.threats, "plays": advice.plays, "hint": advice.hint}


class Guide:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._names = Names(box)
        self.rules: Mapping[str, str] = rulebook(self._names)

    def index(self) -> Sequence[Entry]:
        return index(self._names)

    def topics(self, state: State) -> Sequence[Topic]:
        cities = (
            Topic(f"city-{seat}", f"{self._names.who(seat)}'s city", "One city") for seat in state.seats
        )
        return [*(Topic(topic, label) for topic, label in _TOPICS.items()), *cities]

    def answer(self, state: State, prompt: Prompt[Any] | None, topic: str, viewer: Viewer) -> Reply:
        picture = Picture(self._names, state, viewer)
        if topic in _ADVICE:
            return _ADVICE[topic](picture, prompt)
        if topic not in ("hand", "character"):
            return Reply(self._public(Picture(self._names, state, None), prompt, topic))
        if picture.you is None:
            return Reply(["Only a tracked seat can hear that, on its own phone or earphone."])
        own = self._hand if topic == "hand" else self._character
        return Reply(own(picture, picture.you), private=True)

    def advise(self, state: State, prompt: Prompt[Any], plan: Plan[State]) -> Reply:
        return Reply([hints.hint(self._names, state, prompt, plan)], private=True)

    def look(self, state: State, prompt: Prompt[Any] | None, piece: str, viewer: Viewer) -> Reply:
        return looks.look(Picture(self._names, state, viewer), prompt, piece)

    def marks(self, state: State, prompt: Prompt[Any] | None) -> Marks:
        return marks(self._names, state)

    def setting_up(self, state: State) -> Sequence[Placing]:
        return [*placings.setting_up(self._names)]

    def packing(self, state: State) -> Sequence[Placing]:
        return [*placings.packing(self._names, state)]

    def rebuilding(self, state: State) -> Sequence[Placing]:
        return [*placings.rebuilding(self._names, state)]

    def grid(self, state: State) -> Sequence[Sequence[str]]:
        """A row for each city."""
        picture = Picture(self._names, state, None)
        return [[picture.standing(seat), *map(self._cell, state.player(seat).city)] for seat in state.seats]

    def _cell(self, district: District) -> str:
        worth = points(city.worth(self._box, district))
        return f"{self._names.built(district)}, {DISTRICTS[district.kind].color}, {worth}."

    def _hand(self, picture: Picture, seat: int) -> list[str]:
        names, player = self._names, picture.state.player(seat)
        held = [
            f"{f'Slot {slot}: ' if names.real else ''}{names.card(card)}."
            for slot, card in by_slot(player.rack).items()
        ]
        powers = [f"{name(card)}: {DISTRICTS[card].text}" for card in player.hand if DISTRICTS[card].text]
        return [" ".join([f"You have {gold(player.gold)} and {cards(len(held))}.", *held]), *powers]

    def _character(self, picture: Picture, seat: int) -> list[str]:
        own = advice.own_characters(picture)
        if not own:
            return ["The table knows no character of yours this round."]
        left = picture.state.player(seat).passed_on
        passed = [f"You left {the(left)} in the pack."] if left else []
        return [" ".join(f"You are the {name(card)}. {self._names.power(card)}" for card in own), *passed]

    def _public(self, picture: Picture, prompt: Prompt[Any] | None, topic: str) -> list[str]:
        names, state = self._names, picture.state
        seats = state.seats
        if topic.startswith("city-"):
            return self._city(state, int(topic.removeprefix("city-")))
        asked = [public_text(names, state, prompt)] if prompt and topic == "turn" else []
        answers: dict[str, Callable[[], list[str]]] = {
            "turn": lambda: [" ".join([picture.round_so_far(), *asked])],
            "gold": lambda: [
                sentence(listed(f"{names.who(seat)} has {gold(state.player(seat).gold)}" for seat in seats))
            ],
            "board": lambda: [
                *in_parts(map(picture.standing, picture.by_size())),
                *(self._city(state, seat)[0] for seat in picture.by_size()),
            ],
            "round": lambda: [self._round(picture)],
            "scores": lambda: self._scores(state),
            "powers": lambda: [self.rules[card] for card in self._box.characters],
            "read-back": lambda: [
                f"{picture.round_so_far()} {self._round(picture)} The deck has {cards(len(state.deck))}.",
                *(f"{picture.standing(seat)} {self._city(state, seat)[0]}" for seat in seats),
            ],
        }
        return answers[topic]()

    def _city(self, state: State, seat: int) -> list[str]:
        names, player = self._names, state.player(seat)
        if not player.city:
            return [f"{names.who(seat)} has built nothing yet."]
        by_color = {
            color: [each for each in player.city if DISTRICTS[each.kind].color == color] for color in COLORS
        }
        groups = [
            f"{color.capitalize()}: {listed(map(names.built, each))}."
            for color, each in by_color.items()
            if each
        ]
        if not self._box.kids and 0 < len(missing := city.missing_colors(player)) <= 2:
            groups.append(f"It has no {listed(missing, 'or')} district.")
        powers = [self.rules[each.kind] for each in by_color["purple"]]
        return [" ".join([f"{names.who(seat)}'s city.", *groups]), *powers]

    def _round(self, picture: Picture) -> str:
        this_round = picture.state.round
        facts = [
            f"{self._names.who(seat)} is {the(player.shown)}"
            for seat, player in enumerate(picture.state.players, 1)
            if player.shown
        ]
        facts += [f"sitting out: {the(this_round.face_up)}"] * bool(this_round.face_up)
        struck = {
            "murdered": this_round.murdered,
            "robbed": this_round.robbed,
            "bewitched": this_round.bewitched,
        }
        facts += [f"the {name(card)} is {fate}" for fate, card in struck.items() if card]
        if to_come := to_be_called(picture):
            facts.append(f"still to be called: {listed(map(name, to_come))}")
        return " ".join(map(sentence, facts)) or "Every character has been called."

    def _scores(self, state: State) -> list[str]:
        ranked = sorted(city.scores(self._box, state), key=lambda each: each.standing, reverse=True)
        short = " ".join(f"{self._names.who(each.seat)} has {points(each.total)}." for each in ranked)
        return [short, *(sums.score(self._names, each) for each in ranked)]
