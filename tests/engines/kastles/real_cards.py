"""A real, tagged, shuffled deck."""

from collections import Counter
from random import Random

from engines.kastles.box import Box
from tests.engines.kastles.scene import make_setup


class RealCards:
    """Where each tag really is. The program never sees this: it only gets scans.

    Cards on the table are not followed one by one. They wait in `used`, and a reshuffle takes back all
    but those that the public view still shows in play.
    """

    def __init__(self, rig, players, seed):
        self.random = Random(seed)
        box = Box(make_setup())
        self.piece = {rig.enroll(piece, "kastles"): piece for piece in Counter(box.deck).elements()}
        self.deck = [*self.piece]
        self.random.shuffle(self.deck)
        self.walls = {(seat, wall): self.deck.pop() for seat in range(1, players + 1) for wall in range(1, 7)}
        self.hands = {seat: [] for seat in range(1, players + 1)}
        self.used = []
        self.shuffles = 0

    def top(self, view):
        if not self.deck:
            in_play = Counter()
            for kastle in view["kastles"]:
                in_play.update(gunpowder=len(kastle["gunpowder"]), saboteur=len(kastle["saboteurs"]))
                in_play.update(jacko=len(kastle["jackos"]), catapult=kastle["catapults"])
                in_play.update(moat=kastle["moat"], boat=kastle["boat"])
            for uid in self.used[::-1]:
                in_play[self.piece[uid]] -= 1
                if in_play[self.piece[uid]] < 0:
                    self.used.remove(uid)
                    self.deck.append(uid)
            self.random.shuffle(self.deck)
            self.shuffles += 1
        return self.deck.pop()

    def find(self, seat, piece):
        return next((uid for uid in self.hands[seat] if self.piece[uid] == piece), None)

    def lift(self, piece):
        """The only copy of a card, from wherever it is."""
        return self.lift_tag(next(uid for uid, each in self.piece.items() if each == piece))

    def lift_tag(self, uid):
        for cards in (*self.hands.values(), self.used):
            if uid in cards:
                cards.remove(uid)
        return uid
