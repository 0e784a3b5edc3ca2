"""A newcomer who cannot look, has never seen the game, and does only what the lesson says."""

import random
import re
from contextlib import closing

from controller.table.storage.records import Records, Tag
from engines.catalog import GAMES

_MOST_INPUTS = 400
_OVER = "The lesson is over."


def tag_box(rig, game):
    """The UIDs of the whole box, in a heap for each sort of piece that fingers can tell apart."""
    copies = [piece for piece in GAMES[game].pieces.values() for _ in range(piece.count)]
    tags = [Tag(f"04{serial:06X}ABCDEF", piece.box, piece.id) for serial, piece in enumerate(copies)]
    with closing(Records(rig.folder, recover=False)) as records:
        records.change_tags(tags)
    heaps = {}
    for piece, tag in zip(copies, tags, strict=True):
        heaps.setdefault(piece.group.replace("Effect tokens", "Monsters"), []).append(tag.uid)
    return heaps


class Learner:
    """It knows a piece only by what the table called it. `log` has each input, and what was said to it."""

    def __init__(self, rig, heaps=None, seed=0):
        self.rig, self.heaps, self.log, self.kept = rig, heaps or {}, [], {}
        self.searched = []
        """The places in `log` of the scans that were only a search."""
        for heap in self.heaps.values():
            random.Random(seed).shuffle(heap)

    def open(self, title):
        self.press("select")
        self.choose("Learn to play")
        self.choose(f", {title}.")
        self.log[:] = [("learn", self.said)]
        return self.choose("With the real pieces" if self.heaps else "With the buttons alone")

    def follow(self, until=_OVER):
        while until not in self.said:
            assert len(self.log) < _MOST_INPUTS, self.said
            if found := re.search(r"Take the (.+?)\. Lay them on the pad one by one", self.said):
                self._search(found[1])
            elif found := re.search(r"Lay the (.+?) on the play pad\.$", self.said):
                self.lay(self.kept[found[1]])
            elif found := re.search(r"Press Next until you hear (.+?), then Select\.$", self.said):
                self.choose(found[1])
            else:
                assert "Select goes on." in self.said, f"It does not say what to do: {self.said}"
                self.press("select")
        return self

    @property
    def said(self):
        return self.log[-1][1]

    @property
    def heard(self):
        return " ".join(said for _, said in self.log)

    def press(self, key):
        self.log.append((key, self.rig.press(key)))

    def lay(self, uid):
        self.log.append(("scan", self.rig.scan(uid)))

    def choose(self, words):
        for _ in range(20):
            self.press("next")
            if words in self.said:
                self.press("select")
                return self
        raise AssertionError(f"Next never reads {words}")

    def _search(self, sort):
        heap = next(heap for name, heap in self.heaps.items() if name.lower().rstrip("s") in sort.lower())
        for uid in heap:
            self.lay(uid)
            if "Keep it" in self.said:
                self.kept[self.said.partition(".")[0]] = uid
            else:
                self.searched.append(len(self.log) - 1)
            if "That is all" in self.said:
                return
        raise AssertionError(f"The {sort} ran out")
