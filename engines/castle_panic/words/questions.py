"""Each prompt in words."""

from collections.abc import Callable
from typing import Any

from engines.castle_panic.board import Space, color_of
from engines.castle_panic.prompts import Aiming, Drawing, Kind, Revealing, Rolling, Siting
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.showing import with_shown_hands
from engines.castle_panic.state import DrawReason, Monster, Stage
from engines.castle_panic.words import fixes, numbering
from engines.castle_panic.words.budget import who_could_pay
from engines.castle_panic.words.labels import labels, short_labels
from engines.castle_panic.words.names import Names, arcs, place, ring
from engines.core.english import counted, listed, number, plural, sentence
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
    Kind.SHOWER: "Who shows their hand?",
    Kind.COLOR: "Which color?",
    Kind.WEAPON: "Fire hits the Keep. Which weapon is lost?",
    Kind.DOUSE: "Put out a flame where?",
    Kind.ORACLE: "Keep which card?",
    Kind.ORDER: "Which card goes next from the top?",
    Kind.DOUBLE: "Which Monster replaces the Doppelgänger?",
    Kind.SWAP_HAND: "Swap your whole hand, and play nothing this turn?",
}
_FOR_ANYONE = (Kind.TOKEN, Kind.DIE, Kind.ARRANGE, Kind.FIX, Kind.SHOW)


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
        prompt = self.prompt
        return Question(
            text,
            labels(self.names, self.play, prompt),
            cue,
            lists,
            again=self._again(cue),
            short=short_labels(self.names, prompt),
            numbers=numbering.numbers(self.play, prompt),
            rack=numbering.rack(self.play, prompt),
            to_room=not prompt.private
            and (kind in _FOR_ANYONE or bool(self.play.state.chores and not prompt.use)),
            asks_who=kind in (Kind.FIRST_PLAYER, Kind.PARTNER, Kind.SHOWER),
            warnings=self._warnings(),
            reminder=self._reminder(),
        )

    def _warnings(self) -> dict[str, str]:
        work = self.play.state.engineer
        if self.prompt.kind != Kind.ACTION or not (work and work.task):
            return {}
        paid = f", and the {self.names.cards(work.committed)} paid for it" if work.committed else ""
        return {"cancel-task": f"That gives up {self.names.task(work.task)}{paid}."}

    def _reminder(self) -> str:
        if self.prompt.kind != Kind.ACTION:
            return ""
        state = self.play.state
        by_token = (
            self.play.box.real_tokens
            and state.pile
            and not state.overlord
            and "missing" not in state.turn.used
        )
        return (
            f"{self.who}, when you have finished, {'lay a Monster token, or ' * bool(by_token)}choose Done."
        )

    def _again(self, cue: Line | None) -> Line | None:
        """In a run of draws the cue is said once, unless it names an arc, a computer or a reshuffle."""
        if self.prompt.kind == Kind.CARD:
            plain = not (self.about.empty or self.play.box.is_computer(self.prompt.seat))
        else:
            plain = self.prompt.kind == Kind.TOKEN and not self.about.arc
        if not (cue and plain):
            return None
        more = number(self.about.left).capitalize() + " more" if self.about.left else "Another"
        thing = plural(self.prompt.kind) if self.about.left > 1 else self.prompt.kind
        return Line(f"{more} {thing}.", "", full=cue.text)

    def _listed(self, text: str, short: str | None = None) -> _Asked:
        """Below full verbosity a short cue will do, as the list speaks for itself."""
        return text, Line(short or text, full=text), True

    def _laid(self, text: str, short: str | None = None) -> _Asked:
        """A real card is simply laid. Virtual ones must be read out."""
        return text, Line(short or text, full=text), not self.names.box.real_cards

    def _action(self) -> _Asked:
        play, text = self.play, f"{self.who}'s turn. Play a card, or choose Done."
        if not play.hand().known or len(play.turn.stages) < len(Stage):
            return text, None, False
        cards = [option for option in self.prompt.options if option in play.box.cards]
        weapons = [each for each in play.box.weapons if f"fire-{each}" in self.prompt.options]
        ways = [f"play {self.names.cards(cards, 'or')}"] * bool(cards)
        ways += [f"fire {listed(map(self.names.task, weapons), 'or')}"] * bool(weapons)
        cue = f"You can {', or '.join(ways)}." if ways else "No card of yours can be played yet."
        return text, Line(cue, "Your move.", "You may discard or trade first."), False

    def _arrange(self) -> _Asked:
        text = f"Lay the starting Monster for arc {self.about}, or choose Done for the usual order."
        return text, Line(text), False

    def _facing(self) -> _Asked:
        return self._listed(
            "Which color will the Keep face?", "Which color?" if self.about == "rotated" else None
        )

    def _scavenge(self) -> _Asked:
        if not self.play.box.pooled:
            return self._listed("Take which card from the discards?")
        text = "Take a card from the discards, and lay it."
        known = self.names.cards(
            card for card in self.prompt.options if card in self.play.state.seen_discards
        )
        return text, Line(text + f" The table saw these go there: {known}." * bool(known)), False

    def _show(self) -> _Asked:
        text = f"{self.who}, lay each of your cards on the pad, one at a time. Then choose Done."
        count = sentence(counted(self.about, "card"))
        return text, Line(count if self.about else text), False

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
            cue = f"Draw {counted(left, card)}." if own_turn else text
        emptied = "".join(f" {names.decks([deck])} deck empty." for deck in about.empty)
        shuffle = "".join(map(self._shuffle_first, about.empty))
        return text + shuffle, Line(cue + shuffle, cue + emptied), False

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
        cue = f"Draw {counted(about.left, 'token')}." if about.left > 1 else "Draw a token."
        return f"Draw a Monster token, and lay it.{due}", Line(cue), False

    def _die(self) -> _Asked:
        about: Rolling = self.about
        text = (
            "Roll the die for "
            f"{_PURPOSES.get(about.purpose) or f'the arc of the {self.names.piece(about.piece)}'}."
        )
        if self.prompt.seat == self.play.box.monsters_seat and not self.play.box.is_computer(
            self.prompt.seat
        ):
            text = f"Overlord, {text[0].lower()}{text[1:]}"
            return text, Line(text, "Overlord, roll."), False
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
        return self._laid("Discard which card next?" if self.about.chosen else "Discard which card?")

    def _partner(self) -> _Asked:
        return self._listed("Who stands with you?" if self.about else "Trade with whom?")

    def _give(self) -> _Asked:
        return self._laid(f"{self.who} gives which card?")

    def _take(self) -> _Asked:
        return self._laid(f"{self.names.who(self.about.partner)} gives which card?")

    def _consent(self) -> _Asked:
        names, about = self.names, self.about
        offer = f"{names.who(about.seat)} offers {names.piece(about.give)} for your {names.piece(about.take)}"
        return self._listed(f"{self.who}, {offer}. Do you agree?")

    def _hit_card(self) -> _Asked:
        redo = next(iter(self.prompt.options)) not in self.play.box.cards
        text = f"{self.names.cards(self.about)} with which hit card?"
        return self._laid(f"{text} Select redoes the last hit.") if redo else self._laid(text)

    def _ally_card(self) -> _Asked:
        return self._laid(f"{self.who}, play one hit card or Wizard card, or choose Done.")

    def _pay(self) -> _Asked:
        if DONE in self.prompt.options:
            return self._laid(f"{self.who}, pay a Brick or Mortar for a Wall, or choose Done.")
        return self._laid(f"Which card for {self.names.piece(self.about)}?")

    def _ammunition(self) -> _Asked:
        space = self.about.space
        if self.about.chosen:
            return self._laid(
                f"{self.names.cards(self.about.chosen)} loaded. Which card next?", "Load another card."
            )
        shown = f"the color {color_of(space.arc)} and {ring(space.ring)}"
        return self._laid(f"Load two cards that between them show {shown}.")

    def _target(self) -> _Asked:
        about: Aiming = self.about
        if about.shared is not None:
            return self._listed(
                f"{sentence(counted(about.points, 'point'))[:-1]} to share. Who takes one?",
                "Who takes this point?",
            )
        return self._listed(f"{self.names.piece(about.piece)}: on which Monster?", "Which Monster?")

    def _victim(self) -> _Asked:
        about: Aiming = self.about
        fate = (
            "takes the damage"
            if about.points
            else "is thrown back"
            if about.piece == "spring-trap"
            else "takes the flames"
        )
        return self._listed(f"Which Monster {fate}?")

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
                Line(f"{action} which arc? Select takes arc {options[0]}.", "Which arc?"),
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
            f"Put the {name} in"
            if about.piece in self.play.box.obstacles or about.piece in self.play.box.monsters
            else f"{name} at"
        )

    def _ring(self) -> _Asked:
        return f"Which ring of {arcs([self.about.arc])}?", Line("Which ring?"), True

    def _task(self) -> _Asked:
        text = "Which task for the Engineer?"
        payers = who_could_pay(
            self.names, with_shown_hands(self.play), self.prompt.options, f"{self.who}'s", or_none=False
        )
        return text, Line(f"{payers} {text}".strip(), "Which task?"), True

    def _overlord(self) -> _Asked:
        texts = {
            "harbingers": "Which Harbinger goes in the pile?",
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
