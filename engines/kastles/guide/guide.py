"""Questions and looks, answered from what the asker may know."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.core.english import counted, in_parts, listed, sentence
from engines.core.event import Viewer
from engines.core.game import BRIEFING, FIRST_TOPICS, Placing, Reply, Topic
from engines.core.marks import Marks
from engines.core.prompt import Prompt
from engines.core.rulebook import Entry
from engines.core.search import Plan
from engines.kastles import view
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.guide import board, hand, hints, placings
from engines.kastles.guide.briefing import briefing
from engines.kastles.guide.marks import marks
from engines.kastles.guide.rulebook import index, rulebook
from engines.kastles.prompts import Ask, Fixing, Step
from engines.kastles.rules import ammo, moves
from engines.kastles.state import State
from engines.kastles.words.names import Names
from engines.kastles.words.plays import phrases
from engines.kastles.words.questions import Asker, totals

_TOPICS = {
    **FIRST_TOPICS,
    "ten": "What makes ten",
    "scores": "Scores",
    "piles": "The deck and discards",
    "deck-empty": "Deck Empty",
    "read-back": "Read-back",
}
_OWN_CARDS = ("hand", "plays", "ten", "hint")
_IN_PLAY = (Ask.DEFEND, Ask.CHOICE)
_HIDDEN = "Hidden. A look names only a card of your own. Ask about the board for cards that lie face up."


class Guide:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._box = names.box
        self.rules: Mapping[str, str] = rulebook(names.box)

    def index(self) -> Sequence[Entry]:
        return index(self._box)

    def topics(self, state: State) -> Sequence[Topic]:
        return [
            *(Topic(topic, label) for topic, label in _TOPICS.items()),
            *(
                Topic(f"kastle-{seat}", f"{self._names.who(seat)}'s kastle", "One kastle")
                for seat in state.kastles
            ),
            *(Topic(f"card-{kind}", f"About {self._box.name(kind)}", "What a card does") for kind in Kind),
        ]

    def answer(self, state: State, prompt: Prompt[Any] | None, topic: str, viewer: Viewer) -> Reply:
        if topic == BRIEFING:
            return self._briefing(state, viewer)
        if topic not in _OWN_CARDS:
            return Reply(self._public(state, topic, viewer or state.turn.seat))
        if prompt is None:
            return Reply([self._names.turn(state)])
        if viewer and self._box.is_tracked(viewer):
            return Reply(self._private(state, prompt, topic, viewer), private=True)
        return Reply(self._without_hand(state, prompt, topic, viewer))

    def advise(self, state: State, prompt: Prompt[Any], plan: Plan[State]) -> Reply:
        return Reply([hints.hint(self._names, state, prompt.seat, plan)], private=True)

    def look(self, state: State, prompt: Prompt[Any] | None, piece: str, viewer: Viewer) -> Reply:
        """While the game lasts, the reply goes the same way whatever the card."""
        names, box = self._names, self._box
        cards = box.meanings(piece)
        if prompt is None:
            return Reply(self._describe(cards[0]) if cards else self._stranger(piece))
        if not (viewer and self._box.is_tracked(viewer)):
            return Reply([_HIDDEN])
        kastle = state.kastles[viewer]
        if card := next((card for card in cards if card in kastle.hand), None):
            name, text = self._describe(card)
            now = f"{hand.uses(names, state, viewer, card)} {board.in_play(names, state, box.kind(card))}"
            return Reply([f"{name[:-1]}{names.slot(kastle, card)}.", text, now.strip()], private=True)
        if cards and prompt.seat == viewer and prompt.private and self._is_drawing(prompt):
            return Reply(self._describe(cards[0]), private=True)
        if piece == ROYAL and not any(each.royal for each in state.kastles.values()):
            return Reply(self._stranger(piece), private=True)
        return Reply([_HIDDEN], private=True)

    def marks(self, state: State, prompt: Prompt[Any] | None) -> Marks:
        return marks(self._names, state)

    def setting_up(self, state: State) -> Sequence[Placing]:
        return [*placings.setting_up(self._names)]

    def packing(self, state: State) -> Sequence[Placing]:
        return [*placings.packing(self._names, state)]

    def rebuilding(self, state: State) -> Sequence[Placing]:
        return [*placings.rebuilding(self._names, state)]

    def grid(self, state: State) -> Sequence[Sequence[str]]:
        return board.grid(self._names, state)

    def _briefing(self, state: State, viewer: Viewer) -> Reply:
        names = self._names
        if len(state.survivors) == 1:
            return Reply([f"The game is over. {names.turn(state)}"])
        if viewer is None:
            return Reply([*board.scores(names, state), *board.threats(names, state, state.turn.seat)])
        tracked = self._box.is_tracked(viewer)
        return Reply(briefing(names, state, viewer, knows_hand=tracked), private=tracked)

    @staticmethod
    def _is_drawing(prompt: Prompt[Any]) -> bool:
        return prompt.kind == Ask.CARD or (
            isinstance(prompt.about, Fixing) and prompt.about.step is Step.RIGHT_CARD
        )

    def _describe(self, card: str) -> list[str]:
        return [f"{self._names.printed(card)}.", self._box.text(self._box.kind(card))]

    def _stranger(self, piece: str) -> list[str]:
        if piece == ROYAL:
            return [f"{self._names.card(ROYAL)}.", self._box.royal["text"]]
        return ["That card is not in this game's deck."]

    def _public(self, state: State, topic: str, first: int) -> list[str]:
        names = self._names
        group, _, which = topic.partition("-")
        if group == "kastle":
            return [names.kastle(int(which), state.kastles[int(which)])]
        if group == "card":
            return self._about(state, Kind(which))
        return {
            "turn": lambda: board.turn(names, state),
            "threats": lambda: board.threats(names, state, first),
            "board": lambda: board.board(names, state, first),
            "scores": lambda: board.scores(names, state),
            "piles": lambda: board.piles(names, state),
            "deck-empty": lambda: ["Shuffle the discards to make a new deck, and go on drawing."],
            "read-back": lambda: board.read_back(names, state),
        }[topic]()

    def _about(self, state: State, kind: Kind) -> list[str]:
        box = self._box
        copies = f"The deck has {counted(box.copies[kind], box.name(kind), box.plural(kind))}."
        printed = listed(dict.fromkeys(self._names.printed(card) for card in box.of_kind(kind)), "or")
        about = f"{box.name(kind)}. {box.text(kind)} {board.in_play(self._names, state, kind)}"
        return [about.strip(), f"{copies} {printed}." if printed else copies]

    def _private(self, state: State, prompt: Prompt[Any], topic: str, seat: int) -> list[str]:
        names = self._names
        if topic == "hand":
            return hand.hand(names, state, seat)
        if topic == "ten":
            return hand.ten(names, state, prompt, seat)
        asked = prompt.seat == seat and prompt.kind in (Ask.ACTION, Ask.DEFEND, Ask.CHOICE)
        if topic == "hint":
            return hand.hint(names, state, prompt) if asked else [self._waiting(state, prompt)]
        if asked and prompt.kind != Ask.ACTION:
            return self._choices(state, prompt)
        return hand.plays(names, state, seat)

    def _without_hand(self, state: State, prompt: Prompt[Any], topic: str, viewer: Viewer) -> list[str]:
        """For the public, and for a seat whose cards the table does not know."""
        names = self._names
        if topic == "hand":
            return [f"{board.hand_sizes(names, state)} A tracked seat hears its own cards in private."]
        if topic == "ten":
            return [
                "The table can add up only a tracked hand. After Fire, it keeps the total as ammo is laid."
            ]
        if topic == "hint" and not prompt.private and prompt.kind == Ask.ACTION:
            advice = "Play all that you can, since your hand is refilled every turn."
            return [f"{advice} {board.threats(names, state, viewer or prompt.seat)[0]}"]
        if (
            topic == "plays"
            and viewer in (None, prompt.seat)
            and not prompt.private
            and prompt.kind in _IN_PLAY
        ):
            return self._choices(state, prompt)
        if topic == "plays" and (seat := viewer or (None if prompt.private else prompt.seat)):
            return self._possible_plays(state, seat)
        return [self._waiting(state, prompt)]

    def _choices(self, state: State, prompt: Prompt[Any]) -> list[str]:
        """In the middle of a play, or of a defense."""
        labels = Asker(self._names, state, prompt).question().labels.values()
        return in_parts([self._names.attack(state), "Your choices are these.", *map(sentence, labels)])

    def _possible_plays(self, state: State, seat: int) -> list[str]:
        """What any card would do for a seat whose hand is not known."""
        names, box = self._names, self._box
        if not state.kastles[seat].walls:
            return [f"{names.who(seat)} is out. {names.turn(state)}"]
        uses = moves.playable(box, state, seat, view.unseen(box, state, None))
        able = {box.kind(card): each for card, each in uses.items()}
        turn = "" if seat == state.turn.seat else names.turn(state)
        cards = f"{names.who(seat)} could play any of these: {listed(map(box.name, able), 'or')}."
        ready = ammo.strikes(box, state, seat)
        fire = f"A Catapult can fire, with ammo worth {totals(names, state, seat)}." if ready else ""
        details = (
            f"{box.name(kind)}: {', or '.join(phrases(names, state, seat, each))}."
            for kind, each in able.items()
        )
        return [*in_parts([turn, cards if able else "No card has a use now.", fire]), *in_parts(details)]

    def _waiting(self, state: State, prompt: Prompt[Any]) -> str:
        return f"The table is waiting. {Asker(self._names, state, prompt).question().text}"
