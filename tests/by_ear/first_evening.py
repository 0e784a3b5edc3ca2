"""A new owner with a sealed box, who has only the table's sound, its three buttons and a camera."""

import re
from collections import Counter, defaultdict
from random import Random

from controller.table.ports import Fitted, Role
from tests.by_ear.player import Newcomer, ThreeButtons
from tests.by_ear.real_table import PILE, RealTable, unpack
from tests.lessons.learner import Learner
from tests.support import faces

TWO_PADS = Fitted(buttons=True, pads=frozenset(Role))
_SPARE_STICKER = "04FFFFFFABCDEF"
_MOST_LOOKS = 3


class Owner:
    """`inputs` and `heard` are by stage. Only the pictures under the camera come from the pieces' faces."""

    def __init__(self, rig, game, seed=1):
        self._rig, self._game, self._seed = rig, game, seed
        self.things, self._bare = unpack(game)
        self._random = Random(seed)
        self._random.shuffle(self.things)
        for serial, thing in enumerate(self.things):
            thing.uid = f"04{serial:06X}ABCDEF"
        self.inputs, self.heard, self._stage = defaultdict(Counter), defaultdict(list), "Introduction"
        self.heard[self._stage] += rig.ears.utterances
        self.said = rig.heard()
        self._laid, self._last_lines = {}, 0
        self._keep_count()

    def hear_the_introduction(self):
        assert self.said.endswith("press any button.")
        for button in self._random.sample(["next", "select", "back"], 3):
            self.tap(button)
        while "Which game" not in self.said:
            if pad := re.search(r"Find the (\w+) pad", self.said):
                self.said = self._rig.scan(_SPARE_STICKER, role=Role(pad[1]))
            else:
                assert "Select to keep it" in self.said, self.said
                self.tap("select")
        self.choose(f"{self._game.title}.")

    def tag(self, things):
        self._stage = "Tagging"
        self.choose("Tag them with the camera")
        first_card = next((thing for thing in things if thing.group.endswith("cards")), None)
        set_aside, self.unread, self.faceless = [], 0, 0
        for thing in things:
            if thing is first_card or not thing.group.endswith("cards"):  # a pack's cards all face one way
                self._find_face(thing)
            set_aside += [] if self._show(thing) else [thing]
        for thing in set_aside:
            if not self._show(thing):
                self.unread += 1
                self.choose("Name it myself")
                assert "2, Another piece" in self.said, f"It would take sight to choose: {self.said}"
                self.tap("select")
        assert "Select finishes." in self.said, self.said
        self.tap("select")

    def learn(self):
        self._stage = "Lesson"
        self.choose("Start the lesson")
        self.choose("With the real pieces")
        heaps = defaultdict(list)
        for thing in self.things:
            heaps[thing.group.replace("Effect tokens", "Monsters")].append(thing.uid)
        learner = Learner(self._rig, heaps, self._seed)
        learner.log.append(("", self.said))
        self.said = learner.follow(until="You are ready for").said

    def set_up(self):
        self._stage = "Set-up"
        for label in ("Start a game", "Real pieces, and the table", "1 player", "Tracked", "Start."):
            self.choose(label)
        self.real = RealTable(self, self.things + self._bare, ["Player 1"], seed=self._seed).set_up()

    def play(self):
        self._stage = "Game"
        backs = {heap.split()[0]: heap for heap in self.real.heaps if heap.endswith(" deck")} | {
            "token": PILE
        }
        heaps = {back: [thing.uid for thing in self.real.heaps[heap]] for back, heap in backs.items()}
        self._rig.ears.utterances[:] = self.heard["Set-up"][-self._last_lines :]
        player = Newcomer(self._rig, ThreeButtons, heaps, self._seed)
        for uid, said in self._laid.items():
            player.note(uid, said)
        player.play_to_the_end()
        self.said = player.said

    def tap(self, button):
        self.said = self._rig.press(button)

    def lay(self, uid):
        before = len(self.heard[self._stage])
        self.said = self._laid[uid] = self._rig.scan(uid)
        self._last_lines = len(self.heard[self._stage]) - before

    def choose(self, label):
        """Select takes the first of a list that has been read."""
        for _ in range(20 * (f"1, {label}" not in self.said)):
            self.tap("next")
            if label in self.said:
                break
        assert label in self.said, self.said
        self.tap("select")

    def _find_face(self, thing):
        """Before its sticker goes on. It lands either side up, and is turned until the table names it."""
        sides = self._random.sample([faces.face(self._game.pieces[thing.id]), faces.token("")], 2)
        for side in sides * _MOST_LOOKS:
            self.inputs[self._stage]["lays with no sticker"] += 1
            self._rig.usb.aim_at(faces.photo(side, seed=self._random.random()))
            self.said = self._rig.after_looking(self._rig.press("select"))
            if "face up. Put its sticker on" in self.said:
                return
        self.faceless += 1

    def _show(self, thing):
        """Whether it hears the piece taken. If not, it lays the piece again a few times."""
        for _ in range(_MOST_LOOKS):
            self._rig.ears.sounds.clear()
            self.said = self._rig.show(self._game.pieces[thing.id], thing.uid)
            while re.search("Select (takes|keeps)", self.said):
                self.tap("select")
            if "accepted" in self._rig.ears.sounds:
                return True
        return False

    def _keep_count(self):
        table, ears = self._rig.table, self._rig.ears

        def counting(kind, give):
            def count(*arguments):
                self.inputs[self._stage][kind] += 1
                self._rig.now += 1
                return give(*arguments)

            return count

        def say(utterance):
            ears.utterances.append(utterance)
            self.heard[self._stage].append(utterance)

        table.press, table.scan, ears.say = (
            counting("presses", table.press),
            counting("scans", table.scan),
            say,
        )
