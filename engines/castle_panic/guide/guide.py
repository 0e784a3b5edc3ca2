"""Castle Panic's answers to questions and looks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engines.castle_panic.board import ARCS, COLORS, RINGS, Color, Ring, Space
from engines.castle_panic.box import Box
from engines.castle_panic.guide import hands, hints, placings, rulebook, set_up
from engines.castle_panic.guide.briefing import Briefing
from engines.castle_panic.guide.forecast import in_mid_move, upcoming
from engines.castle_panic.guide.marks import marks
from engines.castle_panic.guide.plays import plays
from engines.castle_panic.guide.survey import Survey
from engines.castle_panic.guide.threats import Threats
from engines.castle_panic.options.harder import DwindlingResources
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.showing import with_shown_hands
from engines.castle_panic.state import Phase, State
from engines.castle_panic.words import refusals
from engines.castle_panic.words.aims import Aims, aim_of
from engines.castle_panic.words.budget import open_tasks, who_could_pay
from engines.castle_panic.words.names import Names, health, place
from engines.castle_panic.words.questions import Asking
from engines.core.english import counted, in_parts, listed, number, sentence
from engines.core.event import Viewer
from engines.core.game import BRIEFING, FIRST_TOPICS, Placing, Reply, Topic
from engines.core.marks import Marks
from engines.core.prompt import Prompt
from engines.core.rulebook import Entry
from engines.core.search import Plan

_TOPICS = {
    **FIRST_TOPICS,
    "keep": "The Keep",
    "engineer": "The Engineer",
    "walls": "Walls and Towers",
    "equipment": "Equipment",
    "pile": "The pile",
    "scores": "Scores",
    "read-back": "Read-back",
    "deck-empty": "Deck Empty",
}
_OF_ENGINES = ("keep", "engineer", "equipment")
_PARTS = (
    *(Topic(f"arc-{arc}", f"Arc {arc}", "One arc") for arc in ARCS),
    *(Topic(f"ring-{ring}", ring.capitalize(), "One ring") for ring in RINGS),
    *(Topic(f"color-{color}", color.capitalize(), "One color") for color in COLORS),
)


class Guide:
    def __init__(self, box: Box[Play]) -> None:
        self.rules: Mapping[str, str] = rulebook.rules(box)
        self._box = box
        self._names = Names(box)

    def index(self) -> Sequence[Entry]:
        return rulebook.index(self._box)

    def topics(self, state: State) -> Sequence[Topic]:
        plain = (
            Topic(name, label) for name, label in _TOPICS.items() if state.keep or name not in _OF_ENGINES
        )
        monsters = (
            Topic(
                f"monster-{each.id}", f"{self._names.piece(each.kind)} in {place(each.space)}", "One Monster"
            )
            for each in Play(self._box, state).by_urgency(state.monsters)
        )
        return [*plain, *_PARTS, *monsters]

    def answer(self, state: State, prompt: Prompt[Any] | None, topic: str, viewer: Viewer) -> Reply:
        play = Play(self._box, state)
        if topic in ("hand", "plays", "hint", "threats", "engineer", BRIEFING):
            play = with_shown_hands(play, but=prompt.seat if prompt and topic == "hint" else None)
        if topic in ("hand", "plays", "hint"):
            return self._about_cards(play, prompt, topic, viewer)
        if topic in ("threats", BRIEFING):
            return self._outlook(play, prompt, topic, viewer)
        return Reply(self._public(play, prompt, topic))

    def advise(self, state: State, prompt: Prompt[Any], plan: Plan[State]) -> Reply:
        return Reply(hints.hint(self._names, Play(self._box, state), plan), private=self._box.hidden_hands)

    def look(self, state: State, prompt: Prompt[Any] | None, piece: str, viewer: Viewer) -> Reply:
        box, names = self._box, self._names
        play, printed = Play(box, state, seat=viewer if viewer in box.defenders else None), box.pieces[piece]
        parts = [sentence(printed.name), printed.text]
        if piece in box.cards:
            if box.hidden_hands and viewer is None and prompt:
                return Reply(["That card is hidden."])
            card = box.cards[piece]
            if targets := card.targets(play):
                parts.append(f"It can {Aims(names, play).effect(targets, aim_of(play, piece))}.")
            else:
                parts.append("It can be played now." if card.playable(play) else "It cannot be played now.")
            return Reply(parts, private=box.hidden_hands)
        if piece in box.monsters:
            full = f"It starts with {health(box.monsters[piece].health)}."
            parts[1:1] = [*[full] * (not box.monsters[piece].untouchable), Survey(names, play).kind(piece)]
        if piece in box.tasks:
            parts.append(f"It costs {names.amounts(box.tasks[piece].cost)}.")
        if state.overlord and piece in box.tokens:  # it may be one of the Overlord's, whoever lays it
            mine = viewer == len(state.racks)
            return (
                Reply(parts, private=True)
                if mine
                else Reply(["A Monster token. Only the Overlord may look."])
            )
        return Reply(parts)

    def marks(self, state: State, prompt: Prompt[Any] | None) -> Marks:
        return marks(self._names, Play(self._box, state), prompt)

    def setting_up(self, state: State) -> Sequence[Placing]:
        return [*set_up.steps(self._names, state)]

    def packing(self, state: State) -> Sequence[Placing]:
        return [*placings.packing(self._names, state)]

    def rebuilding(self, state: State) -> Sequence[Placing]:
        return [*placings.rebuilding(self._names, state)]

    def grid(self, state: State) -> Sequence[Sequence[str]]:
        survey = Survey(self._names, Play(self._box, state))
        return [[survey.space(Space(arc, ring)) for arc in ARCS] for ring in RINGS]

    def _about_cards(self, play: Play, prompt: Prompt[Any] | None, topic: str, viewer: Viewer) -> Reply:
        box, names, overlord = self._box, self._names, play.state.overlord
        if topic == "hint":
            private = bool(prompt and (prompt.private or (box.hidden_hands and prompt.kind == Kind.DECK)))
            if prompt and private and viewer != prompt.seat:
                return Reply(["That choice is private."])
            return Reply([hands.hint(names, play, prompt)], private=private)
        if overlord and viewer and viewer not in box.defenders:
            return Reply(
                [f"You hold {names.pieces(overlord.hand) or 'no token that the table knows of'}."],
                private=True,
            )
        if box.hidden_hands and viewer is None:
            return Reply(["Hands are hidden. Ask from your own seat."])
        seat = viewer or play.seat
        if topic == "plays":
            return Reply(plays(names, play, seat, viewer), private=box.hidden_hands)
        seats = [seat] if box.hidden_hands else [seat, *(other for other in play.seats if other != seat)]
        return Reply([hands.hand(names, play, each) for each in seats], private=box.hidden_hands)

    def _public(self, play: Play, prompt: Prompt[Any] | None, topic: str) -> Sequence[str]:
        names, state, survey = self._names, play.state, Survey(self._names, play)
        whole: dict[str, Callable[[], Sequence[str]]] = {
            "turn": lambda: self._turn(play, prompt),
            "board": survey.board,
            "keep": lambda: self._keep(play),
            "engineer": lambda: self._engineer(play),
            "walls": lambda: [survey.structures()],
            "equipment": lambda: [survey.equipment(), names.keep(state)],
            "pile": survey.pile,
            "scores": lambda: [self._scores(play)],
            "read-back": survey.read_back,
            "deck-empty": lambda: [self._reshuffling()],
        }
        if topic in whole:
            return whole[topic]()
        part, _, which = topic.partition("-")
        if monster := part == "monster" and state.monster(which):
            return [sentence(names.described(monster)), play.kind(monster).text]
        if part == "color":
            return survey.color(Color(which))
        return [survey.arc(int(which)) if part == "arc" else survey.ring(Ring(which))]

    def _turn(self, play: Play, prompt: Prompt[Any] | None) -> list[str]:
        if prompt is None:
            return ["The game is over."]
        text, whose = (
            Asking(self._names, play, prompt).question().text,
            f"{self._names.who(play.seat)}'s turn.",
        )
        if play.state.chores or not play.state.turns:
            return [f"Setting up. {text}"]
        order = listed(self._names.who(seat) for seat in play.seats[1:])
        return [
            text if text.startswith(whose) else f"{whose} {text}",
            f"This is turn {play.state.turns}." + f" Then the turn passes to {order}." * bool(order),
        ]

    def _outlook(self, play: Play, prompt: Prompt[Any] | None, topic: str, viewer: Viewer) -> Reply:
        """Threats is the same for any ear, so it leaves a hidden hand out. The briefing uses the asker's."""
        names, state, hidden = self._names, play.state, self._box.hidden_hands
        if state.winners is not None:
            return Reply(["The game is over, so the Monsters move no more."])
        board = Survey(names, play).board
        if prompt and in_mid_move(state, prompt):
            waiting = Asking(names, play, prompt).question().text
            return Reply(
                [f"The Monsters are still moving. Ask again once this is settled. {waiting}", *board()]
            )
        ahead = upcoming(play)
        drawing = state.turn.phase is Phase.DRAW_MONSTERS
        caveat = f"The next move ends {names.who(ahead.seat)}'s turn, and new tokens may change it." * drawing
        if topic == "threats":
            threats = Threats(names, ahead, viewer, sees_hand=not hidden)
            return Reply(in_parts([*threats.all(), caveat, threats.nearest()]))
        private = hidden and viewer == ahead.seat
        briefing = Briefing(names, ahead, viewer, sees_hand=private or not hidden)
        return Reply(
            [briefing.first()], private, lambda: [*briefing.others(), *filter(None, [caveat]), *board()]
        )

    def _keep(self, play: Play) -> list[str]:
        keep, flames = play.state.keep, play.state.flames.get("keep")
        assert keep is not None
        if not keep.standing:
            return [
                self._names.keep(play.state),
                f"Rebuilding takes {self._names.amounts(self._box.tasks['keep'].cost)}.",
            ]
        more = [
            "It has been turned this turn." if "rotate" in play.turn.used else "It may be turned this turn."
        ]
        for verb in (self._box.verbs[f"fire-{weapon}"] for weapon in keep.weapons):
            ready = not self._box.hidden_hands and not verb.allowed(play)
            more += [refusals.why_no_shot(self._names, play, verb.id)] if ready else []
        burning = f" It has {counted(flames, 'flame')}." if flames else ""
        return [self._names.keep(play.state) + burning, " ".join(dict.fromkeys(more))]

    def _engineer(self, play: Play) -> list[str]:
        names, work = self._names, play.state.engineer
        whose = f"{names.who(play.seat)}'s"
        payers = "" if work and work.committed else who_could_pay(names, play, open_tasks(play), whose)
        costs = " ".join(f"{task.name}: {names.amounts(task.cost)}." for task in self._box.tasks.values())
        return [f"{names.engineer(play.state)} {payers}".strip(), costs]

    def _scores(self, play: Play) -> str:
        if not self._box.keeps_trophies:
            return "You win or lose together, so there are no scores."
        points = play.box.scores(play.state)
        return " ".join(
            f"{self._names.who(seat)}, {counted(points[seat - 1], 'point')}." for seat in self._box.defenders
        )

    def _reshuffling(self) -> str:
        extras = [
            f"For the {deck.name} deck, then remove {number(deck.reshuffle_loses)} cards unseen."
            for deck in self._box.decks.values()
            if deck.reshuffle_loses
        ]
        dwindles = ["For the Castle deck, first remove a Brick and a Mortar."] * self._box.has(
            DwindlingResources
        )
        return " ".join(["Shuffle that deck's discards to make a new deck.", *extras, *dwindles])
