"""Questions and looks, answered from the asker's own view.

Only a tracked seat has secrets to hear. Whether a reply is private depends on who asks and never on a card.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engines.citadels import city
from engines.citadels.box import CHARACTERS, COLORS, DISTRICTS, Box, name
from engines.citadels.computer.player import advise
from engines.citadels.guide.rulebook import rulebook
from engines.citadels.prompts import Kind
from engines.citadels.state import District, Phase, State
from engines.citadels.view import seen_by
from engines.citadels.words import gold
from engines.citadels.words.names import Names, cards, points, the
from engines.citadels.words.narrator import standing, whose_turn
from engines.citadels.words.questions import question
from engines.core.english import counted, listed, sentence
from engines.core.event import Viewer
from engines.core.game import FIRST_TOPICS, Reply, Topic
from engines.core.prompt import Prompt
from engines.core.rack import by_slot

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
_REPORTS = (Kind.CALL, Kind.CLAIMANT, Kind.FIRST, Kind.FACT, Kind.AMOUNT, Kind.TRUE_CARD)


class Guide:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._names = Names(box)
        self.rules: Mapping[str, str] = rulebook(self._names)

    def topics(self, state: State) -> Sequence[Topic]:
        cities = (
            Topic(f"city-{seat}", f"{self._names.who(seat)}'s city", "One city") for seat in state.seats
        )
        return [*(Topic(topic, label) for topic, label in _TOPICS.items()), *cities]

    def answer(self, state: State, prompt: Prompt[Any] | None, topic: str, viewer: Viewer) -> Reply:
        seat = self._confidant(viewer)
        if topic in ("plays", "hint"):
            return self._about_prompt(seen_by(state, seat), prompt, topic, viewer)
        if topic in ("hand", "character"):
            if seat is None:
                return Reply(["Only a tracked seat can hear that, on its own phone or earphone."])
            own = self._hand if topic == "hand" else self._character
            return Reply(own(seen_by(state, seat), seat), private=True)
        return Reply(self._public(seen_by(state, None), prompt, topic))

    def look(self, state: State, prompt: Prompt[Any] | None, piece: str, viewer: Viewer) -> Reply:
        seat = self._confidant(viewer)
        state = seen_by(state, seat)
        if not (self._is_open(state, piece) or (seat and self._may_know(state, prompt, piece, seat))):
            return Reply(["That card is hidden."], private=seat is not None)
        if piece in CHARACTERS:
            return Reply([f"{name(piece)}.", self._names.power(piece)], private=seat is not None)
        parts = [f"{self._names.card(piece)}.", DISTRICTS[piece].text]
        if seat and self._names.real and piece in (rack := state.player(seat).rack):
            parts.append(f"You have one in slot {rack.index(piece) + 1}.")
        if prompt and prompt.seat == seat and prompt.kind in (Kind.ACTION, Kind.BUILD):
            parts.append(f"You can{'' if piece in prompt.options else 'not'} build it now.")
        return Reply([part for part in parts if part], private=seat is not None)

    def grid(self, state: State) -> Sequence[Sequence[str]]:
        """A row for each city."""
        return [
            [standing(self._names, state, seat), *map(self._cell, state.player(seat).city)]
            for seat in state.seats
        ]

    def _cell(self, district: District) -> str:
        worth = points(city.worth(self._box, district))
        return f"{self._names.built(district)}, {DISTRICTS[district.kind].color}, {worth}."

    def _confidant(self, viewer: Viewer) -> Viewer:
        """The table's controls speak for whoever is asked, which may be a computer."""
        return viewer if viewer and self._box.is_tracked(viewer) else None

    def _is_open(self, state: State, piece: str) -> bool:
        """Whether every copy is face up, so that this one cannot be somebody's secret."""
        if state.phase is Phase.OVER:
            return True
        if piece in CHARACTERS:
            return piece in state.round.face_up or state.shown_by(piece) is not None
        return piece in self._box.copies and piece not in city.unbuilt(self._box, state)

    def _may_know(self, state: State, prompt: Prompt[Any] | None, piece: str, seat: int) -> bool:
        player = state.player(seat)
        offered = prompt and prompt.private and prompt.seat == seat and piece in prompt.options
        return bool(offered) or piece in player.hand or piece in player.characters

    def _about_prompt(self, state: State, prompt: Prompt[Any] | None, topic: str, viewer: Viewer) -> Reply:
        if prompt is None:
            return Reply(["The game is over."])
        seat = self._confidant(viewer)
        if prompt.private and seat != prompt.seat:
            return Reply([f"Only {self._names.who(prompt.seat)} may know those choices."])
        asked = question(self._names, state, prompt)
        if prompt.real or prompt.kind in _REPORTS:
            return Reply([asked.text])
        if topic == "plays":
            return Reply([" ".join(map(sentence, asked.labels.values()))], private=prompt.private)
        if viewer != prompt.seat:
            return Reply([f"A hint is for {self._names.who(prompt.seat)}, whose choice it is."])
        option, reason = advise(self._box, state, prompt)
        if seat is None and prompt.kind in (Kind.ACTION, Kind.BUILD) and option in DISTRICTS:
            return Reply(["Build the dearest district that you can pay for, since it scores its cost."])
        return Reply([f"{sentence(asked.labels[option])} {reason}"], private=seat is not None)

    def _hand(self, state: State, seat: int) -> list[str]:
        names, player = self._names, state.player(seat)
        held = [
            f"{f'Slot {slot}: ' if names.real else ''}{names.card(card)}."
            for slot, card in by_slot(player.rack).items()
        ]
        powers = [f"{name(card)}: {DISTRICTS[card].text}" for card in player.hand if DISTRICTS[card].text]
        return [" ".join([f"You have {player.gold} gold and {cards(len(held))}.", *held]), *powers]

    def _character(self, state: State, seat: int) -> list[str]:
        player = state.player(seat)
        own = [card for card in (*player.shown, *player.characters) if card in CHARACTERS]
        if not own:
            return ["The table knows no character of yours this round."]
        passed = [f"You left {the(player.passed_on)} in the pack."] if player.passed_on else []
        return [" ".join(f"You are the {name(card)}. {self._names.power(card)}" for card in own), *passed]

    def _public(self, state: State, prompt: Prompt[Any] | None, topic: str) -> list[str]:
        names, seats = self._names, state.seats
        if topic.startswith("city-"):
            return self._city(state, int(topic.removeprefix("city-")))
        asked = [question(names, state, prompt).text] if prompt and topic == "turn" else []
        answers: dict[str, Callable[[], list[str]]] = {
            "turn": lambda: [" ".join([whose_turn(names, state), *asked])],
            "gold": lambda: [
                sentence(listed(f"{names.who(s)} has {state.player(s).gold} gold" for s in seats))
            ],
            "board": lambda: [
                " ".join(standing(names, state, seat) for seat in seats),
                *(self._city(state, seat)[0] for seat in seats),
            ],
            "round": lambda: [self._round(state)],
            "threats": lambda: [self._threats(state)],
            "scores": lambda: self._scores(state),
            "powers": lambda: [self.rules[card] for card in self._box.characters],
            "read-back": lambda: [
                f"{whose_turn(names, state)} {self._round(state)} The deck has {cards(len(state.deck))}.",
                *(f"{standing(names, state, seat)} {self._city(state, seat)[0]}" for seat in seats),
            ],
        }
        return answers[topic]()

    def _city(self, state: State, seat: int) -> list[str]:
        names, built = self._names, state.player(seat).city
        if not built:
            return [f"{names.who(seat)} has built nothing yet."]
        by_color = {
            color: [each for each in built if DISTRICTS[each.kind].color == color] for color in COLORS
        }
        groups = [
            f"{color.capitalize()}: {listed(map(names.built, each))}."
            for color, each in by_color.items()
            if each
        ]
        powers = [self.rules[each.kind] for each in by_color["purple"]]
        return [" ".join([f"{names.who(seat)}'s city.", *groups]), *powers]

    def _round(self, state: State) -> str:
        this_round = state.round
        facts = [
            f"{self._names.who(seat)} is {the(player.shown)}"
            for seat, player in enumerate(state.players, 1)
            if player.shown
        ]
        facts += [f"sitting out: {the(this_round.face_up)}"] * bool(this_round.face_up)
        struck = {
            "murdered": this_round.murdered,
            "robbed": this_round.robbed,
            "bewitched": this_round.bewitched,
        }
        facts += [f"the {name(card)} is {fate}" for fate, card in struck.items() if card]
        if to_come := [
            card for card in self._box.characters[this_round.calls :] if card not in this_round.face_up
        ]:
            facts.append(f"still to be called: {listed(map(name, to_come))}")
        return " ".join(map(sentence, facts)) or "Every character has been called."

    def _threats(self, state: State) -> str:
        names, goal = self._names, city.goal(self._box, state)
        most = max(len(player.city) for player in state.players)
        leaders = names.all_of(seat for seat in state.seats if len(state.player(seat).city) == most)
        if most >= goal:
            race = f"A city is finished: {leaders}."
        else:
            race = f"Nearest to finishing, with {counted(goal - most, 'district')} to go: {leaders}."
        purse = max(player.gold for player in state.players)
        richest = names.all_of(seat for seat in state.seats if state.player(seat).gold == purse)
        robbed = f" The Thief waits for the {name(state.round.robbed)}." if state.round.robbed else ""
        waits = robbed if state.round.robbed and not state.shown_by(state.round.robbed) else ""
        return f"{race} Richest, with {purse} gold: {richest}.{waits}"

    def _scores(self, state: State) -> list[str]:
        ranked = sorted(city.scores(self._box, state), key=lambda each: each.standing, reverse=True)
        short = " ".join(f"{self._names.who(each.seat)}, {points(each.total)}." for each in ranked)
        return [short, *(gold.score(self._names, each) for each in ranked)]
