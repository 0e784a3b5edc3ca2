"""The prompts in words. A private prompt's text is spoken to everyone, so it is short and tells nothing."""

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
    Fact,
    Fixing,
    Loading,
    Mend,
    Pairing,
    Source,
    Step,
    Striking,
    Using,
    Verb,
)
from engines.kastles.rules import ammo, moves
from engines.kastles.rules.moves import Move
from engines.kastles.state import Attack, Deed, State
from engines.kastles.words.names import Names, walls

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
_MOVES = {
    Deed.PLANT: "Gunpowder on {kastle}",
    Deed.IGNITE: "Light Gunpowder on {kastle}",
    Deed.BURN_BOAT: "Sink {target}'s Boat, with two Flaming Arrows",
    Deed.HUNT: "Chase off a Saboteur",
    Deed.REBUILD: "Rebuild a wall",
    Deed.FILL_MOAT: "Fill in {target}'s Moat, with two Jackos",
    Deed.SABOTAGE: "Saboteur on {kastle}",
    Deed.DOUSE: "Wash off Gunpowder",
    Deed.SET_CATAPULT: "Set up a Catapult",
    Deed.STEAL_CATAPULT: "Steal a Catapult from {target}, with two Thieves",
    Deed.STEAL_BOAT: "Steal {target}'s Boat, with two Thieves",
    Deed.SNATCH: "Snatch a card from {target}, with three Thieves",
    Deed.SPY: "Spy on {kastle}",
    Deed.MELT: "Destroy a Catapult of {target}'s, with two Crucibles",
    Deed.DIG_MOAT: "Dig a Moat",
    Deed.LAUNCH_BOAT: "Launch a Boat",
    Deed.DRAGON: "Dragon at {kastle}",
    Deed.SEEK_DRAGON: "Call for the Dragon from {target}",
}
_FACTS = {
    Fact.WALL: "A wall",
    Fact.GUNPOWDER: "Gunpowder on a wall",
    Fact.SABOTEUR: "A Saboteur on a wall",
    Fact.JACKO: "A Jacko in a gap",
    Fact.SPY: "A Spy as a wall",
    Fact.CATAPULTS: "Catapults",
    Fact.MOAT: "A Moat",
    Fact.BOAT: "A Boat",
    Fact.HAND: "A hand",
    Fact.EXCHANGE: "Who has discarded a whole hand",
    Fact.DO_OR_DIE: "Take back Do or die",
    Fact.TURN: "Whose turn it is",
    Fact.FIRED: "Catapults fired this turn",
    Fact.FRENZY: "This turn's Frenzy",
    Fact.DECK: "The discards were shuffled in",
}
_MENDS = {Mend.REPLACE: "A card is wrong", Mend.REMOVE: "A card too many", Mend.ADD: "A card is missing"}

Labels = dict[str, str]


def move_label(names: Names, state: State, seat: int, move: Move) -> str:
    target = names.who(move.target)
    left = counted(len(state.kastles[move.target].walls), "wall")
    kastle = "your own kastle" if move.target == seat else f"{target}, who has {left}"
    return _MOVES[move.deed].format(target=target, kastle=kastle)


def defenses(names: Names, state: State, attack: Attack) -> str:
    """What would stop the attack, as anyone can work out."""
    smokes = moves.can_smoke(names.box, state, attack)
    return names.one(moves.ANSWERS[attack.deed]) + " or two Waters" * smokes


def totals(names: Names, state: State, seat: int) -> str:
    """ "10 or 12"."""
    strikes = ammo.strikes(names.box, state, seat)
    steps = [total for total in names.box.strikes if total in strikes]
    return listed(steps, "or") + " or more" * (len(strikes) > len(steps))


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
        return _aloud("Who is the grumpiest?", labels, lists=True)

    def _card(self) -> Question:
        about: Drawing = self.about
        labels = {card: self.names.distinct(card) for card in self.prompt.options}
        if about.source is Source.FALLEN_WALL:
            return _aloud(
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
        return _aloud(
            f"Which card was {self.names.walls_of(about.owner, (about.wall,))}?", labels, lists=True
        )

    def _action(self) -> Question:
        options = self.prompt.options
        labels = {option: _ACTIONS.get(option) or self._held(option) for option in options}
        if not self.prompt.private:
            return Question(f"{self.who}, lay a card, or choose {listed(self._verbs(), 'or')}.", labels)
        kinds = dict.fromkeys(self.names.box.kind(option) for option in options if option not in _ACTIONS)
        can = [f"play {listed(map(self.names.one, kinds), 'or')}"] if kinds else []
        can += ["fire"] if Verb.FIRE in options else []
        stuck = f"Nothing to play. Choose {listed(self._verbs(), 'or')}."
        return Question(
            f"{self.who}'s move.", labels, Line(f"You can {', or '.join(can)}." if can else stuck)
        )

    def _verbs(self) -> list[str]:
        return [label for verb, label in VERBS.items() if verb in self.prompt.options]

    def _defend(self) -> Question:
        attack: Attack = self.about
        cards = [*self.prompt.options][1:]
        labels = {Verb.DONE.value: "No defense", **{card: self._held(card) for card in cards}}
        answer = defenses(self.names, self.state, attack)
        text = f"{self.who}, defend with {answer}, or press Select."
        if not self.prompt.private:
            return Question(text, labels, Line(text, brief=f"{self.who}, defend?", rule="defense"))
        held = (
            f"You have {listed((labels[card] for card in cards), 'or')}." if cards else "You have no defense."
        )
        return Question(text, labels, Line(held))

    def _dragon(self) -> Question:
        labels = {
            option: f"Yes, the {self.names.distinct(card)}" if card else "No"
            for option, card in self.prompt.options.items()
        }
        return _aloud(f"{self.who}, do you hold the Dragon?", labels, lists=True)

    def _choice(self) -> Question:
        about = self.about
        if isinstance(about, Loading):
            text, labels = self._loading(about)
        elif isinstance(about, Aiming):
            text, labels = self._aiming(about)
        else:
            text, labels = self._detail(about)
        # Cards are laid, and so need no list.
        lists = isinstance(about, Using | Striking) or (isinstance(about, Aiming) and _is_mixed(labels))
        if self.prompt.private:
            return Question(f"{self.who} is choosing.", labels, Line(text), lists)
        return _aloud(f"{self.who}, {text[0].lower()}{text[1:]}", labels, lists=lists)

    def _detail(self, about: object) -> tuple[str, Labels]:
        names, state, options = self.names, self.state, self.prompt.options
        if isinstance(about, Using):
            labels = {
                option: move_label(names, state, self.prompt.seat, move) for option, move in options.items()
            }
            return "Which play?", labels
        if isinstance(about, Striking):
            labels = {
                option: f"Strike {names.who(seat)}, who has {counted(len(state.kastles[seat].walls), 'wall')}"
                for option, seat in options.items()
            }
            return "Whose kastle?", labels
        if isinstance(about, Pairing):
            name = "Thieves card" if about.kind is Kind.THIEVES else names.box.name(about.kind)
            return f"Lay another {name}.", {card: f"Add {names.distinct(card)}" for card in options}
        return "Which card do you discard?", {card: f"Discard {self._held(card)}" for card in options}

    def _aiming(self, about: Aiming) -> tuple[str, Labels]:
        options = self.prompt.options
        labels = {option: self._run(about.owner, run) for option, run in options.items()}
        whose = "your" if about.owner == self.prompt.seat else f"{self.names.who(about.owner)}'s"
        text = f"Which of {whose} {'gaps' if about.deed is Deed.REBUILD else 'walls'}"
        if about.deed is Deed.DRAGON:
            text += f" next, after {listed(about.chosen)}" if about.chosen else " first"
        if _is_mixed(labels):
            return f"{text}?", labels
        return f"{text}: {listed(options, 'or')}?", labels

    def _run(self, owner: int, run: Run) -> str:
        kastle = self.state.kastles[owner]
        if not kastle.places[run[0]].standing:
            return f"Gap {run[0]}"
        note = self.names.place(kastle, run[0]) if len(run) == 1 else ""
        return walls(run).capitalize() + (f", {note}" if note else "")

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
                labels[option] = f"{names.distinct(option)}{slot}, makes {makes}"
        if not about.loaded:
            return f"Lay ammo to make {totals(names, self.state, seat)}.", labels
        if total in strikes:
            more = ", or lay more" if len(labels) > 1 else ""
            return f"That makes {total}. Select fires{more}.", labels
        return (
            f"That makes {total}. Lay {min(goal for goal in strikes if goal > total) - total} more.",
            labels,
        )

    def _held(self, card: str) -> str:
        return self.names.distinct(card) + self.names.slot(self.kastle, card)

    def _fix(self) -> Question:
        about: Fixing = self.about
        names, options = self.names, self.prompt.options
        if about.fact is None:
            return _aloud("What is wrong?", {fact: _FACTS[Fact(fact)] for fact in options}, lists=True)
        if about.step is Step.SEAT:
            text = "Whose turn is it?" if about.fact is Fact.TURN else "Whose is wrong?"
            return _aloud(text, {option: names.who(seat) for option, seat in options.items()}, lists=True)
        who = names.who(about.seat)
        if about.step is Step.WALL:
            labels = {option: self._run(about.seat, (wall,)) for option, wall in options.items()}
            return _aloud(f"Which of {who}'s places is wrong: {listed(options, 'or')}?", labels)
        if about.step is Step.NUMBER:
            things = "cards" if about.fact is Fact.HAND else "Catapults"
            text = f"How many {things} has {who} {'fired' if about.fact is Fact.FIRED else 'got'}?"
            return _aloud(text, {option: str(n) for option, n in options.items()})
        if about.step is Step.MEND:
            labels = {option: _MENDS[mend] for option, mend in options.items()}
            return _aloud(f"What is wrong with {who}'s hand?", labels, lists=True)
        if about.step is Step.WRONG_CARD:
            labels = {card: self._held(card) for card in options}
            return Question(f"{who}, which card do you not really hold?", labels, lists=True)
        return Question(
            f"{who}, scan the card that you hold.", {card: names.distinct(card) for card in options}
        )


def _is_mixed(labels: Labels) -> bool:
    """Whether the walls need more than their numbers to tell them apart."""
    notes = {label.partition(",")[2] for label in labels.values()}
    return len(notes) > 1 or not all(option.isdecimal() for option in labels)


def _aloud(text: str, labels: Labels, *, lists: bool = False) -> Question:
    return Question(text, labels, Line(text), lists)
