"""The prompts in words. A private prompt's text is spoken to everyone, so it is short and tells nothing."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engines.core.english import counted, listed
from engines.core.game import Question
from engines.core.line import Line
from engines.core.prompt import Prompt
from engines.kastles.box import Run
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.prompts import (
    Aiming,
    Ask,
    Drawing,
    Loading,
    Pairing,
    Source,
    Striking,
    Using,
    Verb,
)
from engines.kastles.rules import ammo, harm
from engines.kastles.rules.harm import Fate
from engines.kastles.state import Attack, Deed, State
from engines.kastles.words import corrections, plays
from engines.kastles.words.names import Names, boulders, walls

VERBS = {
    Verb.DONE: "Done",
    Verb.FIRE: "Fire",
    Verb.DISCARD: "Discard",
    Verb.DISCARD_ALL: "Discard all",
    Verb.DO_OR_DIE: "Do or die",
}
_ACTIONS: dict[str, str] = {
    **{verb.value: label for verb, label in VERBS.items()},
    Verb.DISCARD: "Discard one card and end the turn",
    Verb.DISCARD_ALL: "Discard all and end the turn, once a game",
}
_WARNINGS: dict[str, str] = {Verb.DISCARD_ALL: "That gives up your whole hand."}
_AIMS = {
    Deed.PLANT: "gets the Gunpowder",
    Deed.IGNITE: "do you blow up",
    Deed.HUNT: "does the Jacko save",
    Deed.REBUILD: "does the Jacko rebuild",
    Deed.SABOTAGE: "gets the Saboteur",
    Deed.DOUSE: "do you wash",
    Deed.STRIKE: "do the boulders hit",
    Deed.SPY: "does the Spy take",
    Deed.DRAGON: "does the Dragon burn",
}

Labels = dict[str, str]


def totals(names: Names, state: State, seat: int) -> str:
    """ "10 or 12 boulders"."""
    strikes = ammo.strikes(names.box, state, seat)
    steps = [total for total in names.box.strikes if total in strikes]
    return f"{listed(steps, 'or')} boulders" + " or more" * (len(strikes) > len(steps))


class Asker:
    """Words one prompt."""

    def __init__(self, names: Names, state: State, prompt: Prompt[Any]) -> None:
        self.names = names
        self.state = state
        self.prompt = prompt
        self.about: Any = prompt.about
        self.who = names.who(prompt.seat)
        self.kastle = state.kastles[prompt.seat]

    def question(self) -> Question:
        prompt, asked = self.prompt, self._worded()
        rack = (
            self.kastle.hand if prompt.private and prompt.kind in (Ask.ACTION, Ask.DEFEND, Ask.CHOICE) else ()
        )
        asked = replace(asked, rack=rack, asks_who=prompt.kind == Ask.FIRST_PLAYER)
        if isinstance(self.about, Using):
            aimed_at = {option: move.target for option, move in prompt.options.items()}
            return replace(asked, aimed_at=aimed_at)
        if prompt.kind != Ask.ACTION:
            return asked
        return replace(
            asked,
            numbers={verb.value: place for place, verb in enumerate(VERBS, 1)},
            warnings=_WARNINGS,
            reminder=f"{self.who}, when you have finished, choose Done.",
        )

    def _worded(self) -> Question:
        return {
            Ask.FIRST_PLAYER: self._first_player,
            Ask.CARD: self._card,
            Ask.ROYAL: self._royal,
            Ask.ACTION: self._action,
            Ask.DEFEND: self._defend,
            Ask.DRAGON: self._dragon,
            Ask.CHOICE: self._choice,
            Ask.FIX: self._fix,
        }[Ask(self.prompt.kind)]()

    def _first_player(self) -> Question:
        options = self.prompt.options.items()
        labels = {option: self.names.who(seat) if seat else "Let the table pick" for option, seat in options}
        return _to_room("Who is the grumpiest?", labels, lists=True)

    def _card(self) -> Question:
        about: Drawing = self.about
        labels = {card: self.names.distinct(card) for card in self.prompt.options}
        if about.source is Source.FALLEN_WALL:
            return _to_room(
                f"Turn over {self.names.walls_of(about.owner, (about.wall,))}, and lay it on the pad.", labels
            )
        if about.source is Source.DECK:
            what = "a card from the deck"
        elif about.source is Source.HAND:
            what = f"the card from {self.names.who(about.owner)}'s hand"
        else:
            what = f"the card from {self.names.walls_of(about.owner, (about.wall,))}"
        if self.names.box.is_computer(self.prompt.seat):
            return Question(f"For {self.who}, scan {what}, face down.", labels)
        return Question(f"{self.who}, scan {what}.", labels)

    def _royal(self) -> Question:
        about: Drawing = self.about
        labels = {"other": "Another card", ROYAL: "Kingster and Queenie"}
        return _to_room(
            f"Which card was {self.names.walls_of(about.owner, (about.wall,))}?", labels, lists=True
        )

    def _action(self) -> Question:
        options = self.prompt.options
        labels = {option: _ACTIONS.get(option) or self._held(option) for option in options}
        if not self.prompt.private:
            return Question(
                f"{self.who}, lay a card on the pad, or choose {listed(self._verbs(), 'or')}.", labels
            )
        kinds = dict.fromkeys(self.names.box.kind(option) for option in options if option not in _ACTIONS)
        can = [f"play {listed(map(self.names.one, kinds), 'or')}"] if kinds else []
        can += ["fire a Catapult"] if Verb.FIRE in options else []
        stuck = f"You have nothing to play. Choose {listed(self._verbs(), 'or')}."
        return Question(
            f"{self.who}'s move.", labels, Line(f"You can {', or '.join(can)}." if can else stuck)
        )

    def _verbs(self) -> list[str]:
        return [label for verb, label in VERBS.items() if verb in self.prompt.options]

    def _defend(self) -> Question:
        attack: Attack = self.about
        cards = [*self.prompt.options][1:]
        labels = {Verb.DONE.value: "No defense", **{card: self._held(card) for card in cards}}
        answer = plays.defenses(self.names, self.state, attack)
        text = f"{self.who}, defend with {answer}, or choose No defense."
        if not self.prompt.private:
            return Question(text, labels, Line(text, brief=f"{self.who}, defend?", rule="defense"))
        held = listed((labels[card] for card in cards), "or")
        return Question(
            text, labels, Line(f"You can defend with your {held}." if cards else "You have no defense.")
        )

    def _dragon(self) -> Question:
        labels = {
            option: f"Yes, the {self.names.distinct(card)}" if card else "No"
            for option, card in self.prompt.options.items()
        }
        text = f"{self.who}, do you hold the Dragon?"
        return Question(text, labels, Line(text), lists=True)

    def _choice(self) -> Question:
        about = self.about
        lists = isinstance(about, Using | Striking)  # cards are laid, and so need no list
        if isinstance(about, Loading):
            text, labels = self._loading(about)
        elif isinstance(about, Aiming):
            text, labels, lists = self._aiming(about)
        else:
            text, labels = self._detail(about)
        if self.prompt.private:
            return Question(f"{self.who} is choosing.", labels, Line(text), lists)
        text = f"{self.who}, {text[0].lower()}{text[1:]}"
        return Question(text, labels, Line(text), lists)

    def _detail(self, about: object) -> tuple[str, Labels]:
        names, state, options = self.names, self.state, self.prompt.options
        if isinstance(about, Using):
            labels = {
                option: _label(plays.phrase(names, state, self.prompt.seat, move))
                for option, move in options.items()
            }
            return f"How do you play the {names.box.name(about.kind)}?", labels
        if isinstance(about, Striking):
            labels = {}
            for option, seat in options.items():
                runs = harm.strike_runs(names.box, state.kastles[seat], about.walls)
                labels[option] = _label(plays.hit(names, state, "smash", seat, runs))
            return "Whose kastle do the boulders hit?", labels
        if isinstance(about, Pairing):
            name = "Thieves card" if about.kind is Kind.THIEVES else names.box.name(about.kind)
            return f"Lay another {name}.", {card: f"Add {names.distinct(card)}" for card in options}
        return "Which card do you discard?", {card: f"Discard {self._held(card)}" for card in options}

    def _aiming(self, about: Aiming) -> tuple[str, Labels, bool]:
        """The walls are listed only if they need more than their numbers to tell them apart."""
        options: Mapping[str, Run] = self.prompt.options
        notes = {option: self._note(about, run) for option, run in options.items()}
        labels = {option: _label(walls(run)) + notes[option] for option, run in options.items()}
        whose = "your" if about.owner == self.prompt.seat else self.names.whose(about.owner)
        text = f"Which of {whose} walls {_AIMS[about.deed]}"
        if about.deed is Deed.DRAGON:
            text += f" after {walls(about.chosen)}" if about.chosen else " first"
        if len({*notes.values()}) > 1 or any(run[1:] for run in options.values()):
            return f"{text}?", labels, True
        return f"{text}: wall {listed(options, 'or')}?", labels, False

    def _note(self, about: Aiming, run: Run) -> str:
        """What lies on these walls, and what hitting them would do besides."""
        names, kastle = self.names, self.state.kastles[about.owner]
        if about.deed is Deed.REBUILD:
            beside = names.box.neighbors(run[0], kastle.walls)
            return f", a gap beside {walls(beside)}" if beside else ", a gap that touches no wall"
        places = {wall: place for wall in run if (place := names.place(kastle, wall))}
        notes = [f"wall {wall} {place}" if run[1:] else place for wall, place in places.items()]
        if about.deed is Deed.IGNITE:
            lit, run = run, harm.blast(names.box, kastle, run[0])
            notes += [
                f"and {walls(spread)} would blow up too" for spread in [sorted({*run} - {*lit})] if spread
            ]
        if about.deed in (Deed.IGNITE, Deed.STRIKE) and harm.fate(names.box, kastle, run) is Fate.FALLS:
            notes.append(f"which puts {names.who(about.owner)} out")
        return "".join(f", {note}" for note in notes)

    def _loading(self, about: Loading) -> tuple[str, Labels]:
        names, seat = self.names, self.prompt.seat
        total = names.box.boulders(about.loaded)
        strikes = ammo.strikes(names.box, self.state, seat)
        labels = {}
        for option in self.prompt.options:
            if option == Verb.FIRE:
                labels[option] = f"Fire at {counted(strikes[total].walls, 'wall')}"
            else:
                slot = names.slot(self.kastle, option, about.loaded.count(option))
                makes = total + names.box.cards[option].boulders
                labels[option] = f"{names.distinct(option)}{slot}, makes {boulders(makes)}"
        if not about.loaded:
            return f"Lay cards as ammo, to make {totals(names, self.state, seat)}.", labels
        if total in strikes:
            more = ", or lay more ammo" if len(labels) > 1 else ""
            aim = counted(strikes[total].walls, "wall")
            return f"That makes {boulders(total)}. Press Select to fire at {aim}{more}.", labels
        short = min(goal for goal in strikes if goal > total) - total
        return f"That makes {boulders(total)}. Lay ammo worth {short} more.", labels

    def _held(self, card: str) -> str:
        return self.names.held(self.kastle, card)

    def _fix(self) -> Question:
        return corrections.question(self.names, self.state, self.prompt, self.about)


def _label(phrase: str) -> str:
    return phrase[0].upper() + phrase[1:]


def _to_room(text: str, labels: Labels, *, lists: bool = False) -> Question:
    """Anyone at the table may answer."""
    return Question(text, labels, Line(text), lists, to_room=True)
