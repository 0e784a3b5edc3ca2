"""Keeps the books between a reader and the real table: every piece laid must arrive once, and in order."""

from engines.core.line import Sound
from tests.controller.readers.recorder import wait_until

MOST_MOVES = 3000


class Ledger:
    """Give it to the readers in place of the table."""

    def __init__(self, rig):
        self.laid, self.arrived, self.notices = [], [], []
        self.touch = rig.table.touch
        self._rig = rig

    def scan(self, role, uid, origin=None):
        handled = self._rig.table.scan(role, uid)
        self.arrived.append((role, uid))
        return handled

    def notice(self, text):
        self.notices.append(text)
        self._rig.table.notice(text)

    def expect(self, role, uid, origin=None):
        self.laid.append((role, uid))

    def balance(self):
        wait_until(lambda: len(self.arrived) >= len(self.laid))
        assert self.arrived == self.laid

    def moves(self):
        """Each state, with the computer's choice, until the game is over."""
        for _ in range(MOST_MOVES):
            self.balance()
            self._rig.now += 1
            state = self._rig.state
            if state["result"]:
                return
            yield state, self._rig.table.suggestion()[0]
        raise AssertionError("The game never ended.")

    @property
    def refusals(self):
        return self._rig.ears.sounds.count(Sound.REFUSED)
