"""A whole game through the real `mfrc522` package, with bouncing buttons and the Keep dial on mock pins."""

from collections import Counter
from random import Random

from controller.panel.dial import GRACE_SECONDS
from tests.controller.panel.rig import Rig as PanelRig
from tests.controller.readers.faults import DEATHS, GARBLES
from tests.controller.readers.spi_rig import SpiRig
from tests.support.dealer import Dealer
from tests.support.table import Rig
from tests.whole_games.ledger import Ledger

GAME = "engines-of-war"
NEXT_COLOR = {"red": "green", "green": "blue", "blue": "red"}
BRIEF_FAULTS = (*DEATHS, *GARBLES, "lost-replies", "spontaneous-reset", "deaf")


class Players:
    """They lay pieces, turn the real Keep, and give every other answer with Next and Select."""

    def __init__(self, rig, spi, panel, ledger):
        self.rig, self.spi, self.panel, self.ledger = rig, spi, panel, ledger
        self.dealer = Dealer(GAME)
        self.did = Counter()
        self._random = Random(1)
        self._keep = None

    def move(self, state, choice):
        options = [option["id"] for option in state["prompt"]["options"]]
        if choice in NEXT_COLOR and choice != self._keep:
            assert self.turn_keep(choice)
        elif "rotate" in options and (choice == "rotate" or self._random.random() < 0.2):
            self.rotate(state["view"]["keep"]["facing"])
        elif choice is None or choice in self.dealer.game.pieces:
            for uid in self.dealer.next_tags(state, choice):
                self.lay(uid)
        else:
            self.press(options.index(choice))
        assert self.rig.state["revision"] > state["revision"], self.rig.heard()[-300:]

    def lay(self, uid):
        if self.ledger.laid[-1:] == [("play", uid)]:
            self.spi.lay("play", None)
        if self._random.random() < 0.1:
            self.ledger.expect("look", uid)
            self.spi.lay("look", uid)
            self.spi.chips["look"].lay()
            self.did["look"] += 1
        self.ledger.expect("play", uid)
        self.spi.chips["play"].lay(uid)
        if self._random.random() < 0.3:
            self.spi.run(self._random.choice((0, 30, 100)))
            self.spi.inject("play", self._random.choice(BRIEF_FAULTS))
            self.spi.run(self._random.randrange(30, 200))
            self.spi.inject("play", None)
            self.did["fault"] += 1
        self.spi.run(500 if self.ledger.laid[-2:-1] == [("look", uid)] else 150)

    def press(self, place):
        for button in ["next"] * (place + 1 if place else 0) + ["select"]:
            self.panel.tap(button, bounces=self._random.randrange(4))
        self.did["buttons"] += 1

    def turn_keep(self, color):
        """Returns what the table said."""
        self.rig.heard()
        self.panel.turn_keep(color)
        self._keep = color
        return self._heard()

    def rotate(self, facing):
        """The first time, they also try a second rotation, and take the first one back."""
        turned = NEXT_COLOR[facing]
        assert turned in self.turn_keep(turned)
        if not self.did["rotate"]:
            assert f"Turn the Keep to face {turned}." in self.turn_keep(NEXT_COLOR[turned])
            assert f"That is right. The Keep faces {turned}." in self.turn_keep(turned)
            self.panel.hold("back")
            self.panel.wait(GRACE_SECONDS + 0.1)
            assert f"Turn the Keep to face {facing}." in self._heard()
            assert "That is right" in self.turn_keep(facing)
            self.turn_keep(turned)
        assert (self.rig.view["keep"]["facing"], self.panel.keep_light()) == (turned, [turned])
        self.did["rotate"] += 1

    def _heard(self):
        self.rig.table.state(self.rig.host)  # waits behind any notice
        return self.rig.heard()


def test_a_game_by_pads_buttons_and_dial_loses_and_doubles_no_placement(monkeypatch, tmp_path):
    rig = Rig(tmp_path / "data")
    ledger, panel = Ledger(rig), PanelRig(rig.table)
    rig.watchers.append(panel.panel)
    with rig, panel, SpiRig(ledger, monkeypatch, tmp_path) as spi:
        players = Players(rig, spi, panel, ledger)
        players.dealer.enroll(rig.folder)
        rig.start(GAME, chance={"cards": "table", "tokens": "table"})
        for state, choice in ledger.moves():
            players.move(state, choice)
        spi.run(2000)  # the last piece lies there, and must not come again
    assert ledger.arrived == ledger.laid
    assert (ledger.refusals, ledger.notices) == (1, [])  # the one refusal is the second rotation
    assert min(players.did[kind] for kind in ("look", "fault", "buttons", "rotate")) > 1, players.did
