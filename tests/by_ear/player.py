"""A player who gets only what the table says, and has only pads and keys."""

import re
from collections import defaultdict, deque
from random import Random

from controller.panel.keys import BUTTONS, NUMBER_PAD, Presses
from controller.table.ports import Role
from engines.core.line import Sound

_DRAW = re.compile(
    r"([Dd]raw \w+(( \w+)? cards?)?|[Dd]raw (a )?(Monster )?token.*|lay (it|each)|one at a "
    r"time|\w+ more (card|token)s?|Another token|[Dd]raw \w+ tokens|[Cc]ard for [\w ]+|you keep"
    r"|those discards.*|[Ss]can .*|lay it on the pad|[Pp]osition \d+( out of \d+)?|deck, the \w+ "
    r"card|is drawing)\.$"
)
_ENTRY = re.compile(r"(?:(?:Choice )?(\d+), )?(.*)[.!?]$", re.S)


class ThreeButtons:
    keys, next, select, back = BUTTONS, "next", "select", "back"


class NumberPad:
    keys, next, select, back = NUMBER_PAD, "Plus", "Enter", "Minus"


class EarPlayer:
    """The heaps are shuffled tags, told apart by their shape or back. A drawn tag's name is learned by ear.

    It does not keep real discards, so it may draw a card that cannot be in the deck. It then draws another.
    """

    def __init__(self, rig, controls, heaps, seed):
        self._scan, self._ears, self._controls = rig.table.scan, rig.ears, controls
        self._presses = Presses(controls.keys, 1, lambda command: rig.table.press(command).result())
        self._random = Random(seed)
        self._heaps = {back: deque(self._random.sample(tags, len(tags))) for back, tags in heaps.items()}
        self._known = defaultdict(list)
        self._backs = []
        self.transcript, self.laid = [], 0
        self.said = self._listen()

    def start(self, *labels):
        self.press(self._controls.select)
        for label in labels:
            self.choose(label)

    def open_menu(self, *labels):
        self.press(self._controls.back)
        for label in labels:
            self.choose(label)

    def play_to_the_end(self):
        for _ in range(3000):
            if "The game is over." in self.said:
                return
            if _DRAW.search(self.cue):
                self._draw()
            else:
                self._decide()
        raise AssertionError(self.transcript[-20:])

    def press(self, key):
        self._presses.down(key, 0)
        self._presses.up(key, 0)
        self.said = self._listen()

    def choose(self, label):
        """By its number, where there are digits and it has been read out. Otherwise with Next."""
        number = re.search(rf"(?:Choice |(?<![\w,] )\b)(\d), {label}", self.said)
        if number and number[1] in self._controls.keys:
            self.press(number[1])
            if self.said.endswith(("another digit.", "Select takes it.", "Select confirms.")):
                self.press(self._controls.select)
            return None
        for _ in range(100):
            self.press(self._controls.next)
            if re.match(label, _ENTRY.match(self.said)[2]):
                return self.press(self._controls.select)
        raise AssertionError(f"{label} is never read: {self.transcript[-5:]}")

    def note(self, uid, said):
        """A card that went into the rack."""
        name = re.search(r"([A-Z][\w' ]+)(, [\w, ]*)?[,.] [Ss]lot \d", said)
        self._known[name and name[1]].append(uid)

    def _listen(self):
        heard = list(self._ears.utterances)
        self.accepted = Sound.ACCEPTED in self._ears.sounds
        self._ears.utterances.clear()
        self._ears.sounds.clear()
        asked = [each.text for each in heard if not each.news]
        self.cue = next((text for text in reversed(asked) if _DRAW.search(text)), "") if asked else ""
        self.transcript.append(" ".join(each.text for each in heard))
        return self.transcript[-1]

    def _lay(self, uid):
        self._scan(Role.PLAY, uid).result()
        self.said = self._listen()
        self.laid += self.accepted
        return self.accepted

    def _draw(self):
        named = [back for back in self._heaps if back in self.cue.lower()]
        if re.fullmatch(r"\w+ more \w+\.", self.cue):
            named = self._backs
        self._backs = backs = named or [back for back in self._heaps if back != "token"]
        for back in self._random.sample(backs, len(backs)):
            heap = self._heaps[back]
            for _ in range(len(heap)):
                heap.rotate()
                if self._lay(heap[0]):
                    self.note(heap[0], self.said)
                    return
        self._decide()  # an empty deck asks for its reshuffle

    def _decide(self):
        """It hears out the choices, lays one of its cards if any is among them, and else picks one."""
        entries = []
        while len(entries) < 2 or entries[-1] != entries[0]:
            self.press(self._controls.next)
            entries.append(_ENTRY.match(self.said).groups(""))
        entries.pop()
        cards = [label for _, label in entries if self._known.get(label)]
        if cards and self._random.random() < 0.9 and self._lay(self._known[self._random.choice(cards)].pop()):
            return
        number, label = self._random.choice(entries)
        self.said = f"{number}, {label}"
        self.choose(f"{re.escape(label)}" + r"(\.|$)" * (not number or number not in self._controls.keys))


class Newcomer(EarPlayer):
    """It lays each card that the table says it can play, and otherwise takes the first choice."""

    _playable = ()

    def _listen(self):
        said = super()._listen()
        if cards := re.search(r"You can play (.*?)\.", said):
            self._playable = re.split(", | or ", cards[1])
        return said

    def _decide(self):
        is_asked = re.search(r"\?|Select starts it", self.said)
        while self._playable and not is_asked:
            if (copies := self._known[self._playable.pop(0)]) and self._lay(copies.pop()):
                return
        self.press(self._controls.select)
