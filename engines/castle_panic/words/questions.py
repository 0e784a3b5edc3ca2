"""Each prompt in words."""

from collections.abc import Callable
from typing import Any

from engines.castle_panic.board import Space, color_of
from engines.castle_panic.prompts import Aiming, Drawing, Kind, Revealing, Rolling, Siting
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import DrawReason, Monster, Stage
from engines.castle_panic.words import fixes
from engines.castle_panic.words.labels import labels, short_labels
from engines.castle_panic.words.names import Names, arcs, place
from engines.core.english import counted, listed, number, sentence
from engines.core.game import Question
from engines.core.line import Line
from engines.core.prompt import DONE, Prompt

_Asked = tuple[str, Line | None, bool]
"""The text, the cue, and whether the options are read out."""

_PURPOSES = {
    "swerve": "the War Wagon's swerve",
    "imps": "the number of Imps",
    "flight": "the Dragon's flight",
    "wall-count": "the number of Walls",
    "roll-and-move": "Roll and Move",
    "final-charge": "the Final Charge",
}
_TOWERS = {
    "wizards-tower": "Which arc has the Wizard's Tower?",
    "my-home": "Which arc's Tower is your home?",
    "kings-tower": "Which arc has the King's Tower?",
    "wizard-quake": "Destroy the Tower in which arc?",
    "mystical-manufacturing": "Rebuild the Tower in which arc?",
}
_LISTED = {
    Kind.FIRST_PLAYER: "Who goes first?",
    Kind.COLOR: "Which color?",
    Kind.WEAPON: "Fire hits the Keep. Which weapon is lost?",
    Kind.DOUSE: "Put out a flame where?",
    Kind.ORACLE: "Keep which card?",
    Kind.ORDER: "Which card goes next from the top?",
    Kind.DOUBLE: "Which Monster replaces the Doppelgänger?",
    Kind.SWAP_HAND: "Swap your whole hand, and play nothing this turn?",
}


class Asking:
    def __init__(self, names: Names, play: Play, prompt: Prompt[Any]) -> None:
        self.names, self.play, self.prompt = names, play.acting(prompt.seat), prompt
        self.about: Any = prompt.about
        self.who = names.who(prompt.seat)

    def question(self) -> Question:
        kind = self.prompt.kind
        if kind in _LISTED:
            text, cue, lists = self._listed(_LISTED[Kind(kind)])
        else:
            words: Callable[[], _Asked] = getattr(self, f"_{kind.replace('-', '_')}")
            text, cue, lists = words()
        if self.prompt.private:  # anything more could tell
            text, cue = f"{self.who} is {'drawing' if self.prompt.real else 'choosing'}.", cue or Line(text)
        verbs = (DONE, *self.play.box.verbs) if kind == Kind.ACTION else ()
        return Question(
            text,
            labels(self.names, self.play, self.prompt),
            cue,
            lists,
            again=self._again(cue),
            short=short_labels(self.names, self.prompt),
            numbers=dict(zip(verbs, range(1, 10), strict=False)),
        )

    def _again(self, cue: Line | None) -> Line | None:
        """In a run of draws the cue is said once, unless it names an arc, a computer or a reshuffle."""
        if self.prompt.kind == Kind.CARD:
            plain = not (self.about.empty or self.play.box.is_computer(self.prompt.seat))
        else:
            plain = self.prompt.kind == Kind.TOKEN and not self.about.arc
        return Line("Next.", "", full=cue.text) if cue and plain else None

    def _listed(self, text: str, short: str | None = None) -> _Asked:
        """Below full verbosity a short cue will do, as the list speaks for itself."""
        return text, Line(short or text, short and "", full=text), True

    def _laid(self, text: str, short: str | None = None, brief: str | None = None) -> _Asked:
        """A real card is simply laid. Virtual ones must be read out."""
        return text, Line(short or text, brief, full=text), not self.names.box.real_cards

    def _action(self) -> _Asked:
        play, text = self.play, f"{self.who}'s turn. Play a card, or choose Done."
        if not play.hand().known or len(play.turn.stages) < len(Stage):
            return text, None, False
        cards = [option for option in self.prompt.options if option in play.box.cards]
        cue = f"You can play {self.names.cards(cards)}." if cards else "No plays yet."
        return text, Line(cue, "Play.", "You may discard or trade first."), False

    def _arrange(self) -> _Asked:
        text = f"Lay the starting Monster for arc {self.about}, or choose Done for the usual order."
        return text, Line(text), False

    def _facing(self) -> _Asked:
        return self._listed(
            "Which color will the Keep face?", "Which color?" if self.about == "rotated" else None
        )

    def _scavenge(self) -> _Asked:
        return self._listed("Take which card from the discards?", "Take which?")

    def _deck(self) -> _Asked:
        return self._listed(f"{self.who}, draw from which deck?", "Which deck?")

    def _card(self) -> _Asked:
        about: Drawing = self.about
        names, left = self.names, about.left
        card = f"{names.decks(about.decks)} card" if len(about.decks) < len(names.box.decks) else "card"
        if about.reason is DrawReason.ORACLE:
            text = cue = "Look at the top five Castle cards, put four back, and lay the one that you keep."
        elif self.play.box.is_computer(self.prompt.seat):
            text, cue = f"Draw one {card} for {self.who}, and lay it.", sentence(f"{card} for {self.who}")
        elif about.reason is DrawReason.DEAL:
            text = cue = f"{self.who}, lay {counted(left, 'card')} from your deal, one at a time."
        else:
            text = f"{self.who}, draw {counted(left, card)}, and lay {'each' if left > 1 else 'it'}."
            own_turn = self.prompt.seat == self.play.turn.seat
            cue = f"Draw {number(left) if card == 'card' else counted(left, card)}." if own_turn else text
        emptied = "".join(f" {names.decks([deck])} deck empty." for deck in about.empty)
        shuffle = "".join(map(self._shuffle_first, about.empty))
        brief = f"{number(left).capitalize()}." if cue == f"Draw {number(left)}." else cue
        return text + shuffle, Line(cue + shuffle, brief + emptied), False

    def _shuffle_first(self, deck: str) -> str:
        kind = self.names.box.decks[deck]
        loss = f", and remove {number(kind.reshuffle_loses)} unseen" if kind.reshuffle_loses else ""
        return f" For a {kind.name} card, first shuffle those discards{loss}."

    def _token(self) -> _Asked:
        about: Revealing = self.about
        if about.arc:
            text = f"Draw a Monster token for arc {about.arc}."
            return text, Line(text), False
        due = f" {number(about.left).capitalize()} are due." if about.left > 1 else ""
        return (
            f"Draw a Monster token, and lay it.{due}",
            Line("Draw tokens." if about.left > 1 else "Draw a token.", "Tokens."),
            False,
        )

    def _die(self) -> _Asked:
        about: Rolling = self.about
        text = (
            "Roll the die for "
            f"{_PURPOSES.get(about.purpose) or f'the arc of the {self.names.piece(about.piece)}'}."
        )
        return text, Line(text, "Roll."), False

    def _discard(self) -> _Asked:
        if DONE in self.prompt.options:
            return self._laid(
                "Discard another card, or choose Done."
                if self.about.chosen
                else "You have nothing to lose. Choose Done."
            )
        if self.about.cause and not self.about.chosen:
            return self._laid(f"{self.who}, discard which card?")
        return self._laid(
            "Discard which card next?" if self.about.chosen else "Discard which card?",
            "Which card?",
            "Which?",
        )

    def _partner(self) -> _Asked:
        return (
            self._listed("Who stands with you?")
            if self.about
            else self._listed("Trade with whom?", "With whom?")
        )

    def _give(self) -> _Asked:
        return self._laid(f"{self.who} gives which card?", "Give which?", "Give?")

    def _take(self) -> _Asked:
        return self._laid(f"{self.names.who(self.about.partner)} gives which card?", "For which?", "For?")

    def _consent(self) -> _Asked:
        names, about = self.names, self.about
        offer = f"{names.who(about.seat)} offers {names.piece(about.give)} for your {names.piece(about.take)}"
        return self._listed(f"{self.who}, {offer}. Do you agree?")

    def _hit_card(self) -> _Asked:
        redo = next(iter(self.prompt.options)) not in self.play.box.cards
        text = f"{self.names.cards(self.about)} with which hit card?"
        return (
            self._laid(f"{text} Select redoes the last hit.") if redo else self._laid(text, "With which hit?")
        )

    def _ally_card(self) -> _Asked:
        return self._laid(f"{self.who}, play one hit card or Wizard card, or choose Done.")

    def _pay(self) -> _Asked:
        if DONE in self.prompt.options:
            return self._laid(f"{self.who}, pay a Brick or Mortar for a Wall, or choose Done.")
        return self._laid(f"Which card for {self.names.piece(self.about)}?")

    def _ammunition(self) -> _Asked:
        space = self.about.space
        if self.about.chosen:
            return self._laid(f"{self.names.cards(self.about.chosen)} loaded. Which card next?", "Next.", "")
        shown = f"{color_of(space.arc)} and {space.ring.capitalize()}"
        return self._laid(
            f"Load two cards that between them show {shown}.", f"Load {shown.replace(' and', '')}.", "Load."
        )

    def _target(self) -> _Asked:
        about: Aiming = self.about
        if about.shared is not None:
            return self._listed(
                f"{sentence(counted(about.points, 'point'))[:-1]} to share. Who takes one?", "Next point?"
            )
        return self._listed(f"{self.names.piece(about.piece)}: on which Monster?", "Which?")

    def _victim(self) -> _Asked:
        about: Aiming = self.about
        fate = (
            "takes the damage"
            if about.points
            else "is thrown back"
            if about.piece == "spring-trap"
            else "takes the flames"
        )
        return f"Which Monster {fate}?", Line(f"Who {fate}?", "Who?"), True

    def _wall(self) -> _Asked:
        return self._arcs("Build the Wall in")

    def _fortify(self) -> _Asked:
        return self._arcs("Fortify")

    def _tower(self) -> _Asked:
        text = f"{self.who + ': ' if self.about == 'my-home' else ''}{_TOWERS[self.about]}"
        return text, Line(f"{text} {sentence(listed(self.prompt.options, 'or'))}"), False

    def _arcs(self, action: str) -> _Asked:
        options = list(self.prompt.options)
        if len(options) > 3:
            return (
                f"{action} which arc?",
                Line(f"{action} which arc? Select takes {options[0]}.", "Which arc?"),
                False,
            )
        text = f"{action} arc {listed(options, 'or')}?"
        return text, Line(text, f"Arc {listed(options, 'or')}?"), False

    def _arc(self) -> _Asked:
        about: Siting = self.about
        name = self.names.piece(about.piece)
        if "roll" in self.prompt.options:
            text = f"Overlord, choose an arc for the {name} and play no more, or Select to roll."
            return text, Line(text), False
        return self._arcs(
            f"{name} in"
            if about.piece in self.play.box.obstacles or about.piece in self.play.box.monsters
            else f"{name} at"
        )

    def _ring(self) -> _Asked:
        return f"Which ring of {arcs([self.about.arc])}?", Line("Which ring?", "Ring?"), True

    def _task(self) -> _Asked:
        return self._listed("Which task for the Engineer?", "Which task?")

    def _overlord(self) -> _Asked:
        texts = {
            "secret-forces": "Reserve which token?",
            "monstrous-choices": "Trade in a token, or choose Done.",
        }
        text = texts.get(
            self.about,
            "Overlord, play a token" + (", or choose Done." if DONE in self.prompt.options else "."),
        )
        return text, Line(text), self.prompt.private

    def _fix(self) -> _Asked:
        subject = self.about.subject
        name = place(subject) if isinstance(subject, Space) else self.names.piece(str(subject))
        if isinstance(subject, Monster):
            name = self.names.described(subject)
        text = fixes.QUESTIONS[self.about.step].format(name=name)
        return text, Line(text), not all(option.isdecimal() for option in self.prompt.options)
