"""A phone may take an answer back only if nobody has learned anything hidden from it.

A real table plays at random, and a phone tries Undo, Back and Correct after each answer. Whatever it was let
take back is then played in twin games, which differ only in what one seat cannot know.
"""

from collections import namedtuple
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from operator import attrgetter
from random import Random

import pytest

from controller.table.api import ForbiddenError, RefusedError
from controller.table.game import secrecy
from controller.table.origin import TABLE, Origin
from controller.table.storage.game_file import read_whole
from engines.catalog import FOLDERS, GAMES
from engines.core.codec import encode
from engines.core.match import Match, Save, stored_state
from engines.core.setup import SeatKind
from tests.controller.table.game import hidden

COMPUTER = {"seat": "computer"}
FRIENDS = {"friends-close": True}
TABLES = {
    "citadels": {"game": "citadels", "players": ["Ann", "Bo", "Cy"]},
    "citadels-bonus": {
        "game": "citadels",
        "players": ["Ann", "Bo", COMPUTER],
        "options": {"rank-1": "witch", "rank-3": "wizard", "rank-4": "emperor", "rank-7": "navigator"},
    },
    "kids": {"game": "kids-citadels", "players": ["Ann", "Bo", "Cy"]},
    "kastles": {"game": "kastles", "players": ["Ann", "Bo", COMPUTER]},
    "friends-close": {"game": "castle-panic", "players": ["Ann", "Bo"], "options": FRIENDS},
    "engines-and-wizards": {"game": "engines-and-wizards", "players": ["Ann", "Bo"], "options": FRIENDS},
    "overlord": {"game": "castle-panic", "players": ["Ann", "Bo"], "options": {"overlord": True}},
}
TWINS = 2
Known = namedtuple("Known", "view news prompt options")


class Copy:
    """The game at a stored step, outside the table. `redeal` makes a twin of it."""

    def __init__(self, setup, save, redeal=None):
        self.setup = replace(setup)
        self.engine = GAMES[setup.game].open(self.setup)
        state = stored_state(self.engine.rules, save.checkpoint)
        if redeal:
            redeal(state)
        self.match = Match.restore(self.engine.rules, Save(encode(state), save.answers, save.correcting))
        if redeal:  # what chance will bring is a secret too
            object.__setattr__(self.setup, "seed", repr(state))

    def take(self, step):
        """False if the step's answers are not on offer here."""
        if not step.answers:
            self.match = self.match.correction()
        for answer in step.answers:
            if not self.match.prompt or answer not in self.match.prompt.options:
                return False
            self.match.answer(answer)
            if not self.match.half_made:
                break
        while (prompt := self.match.prompt) and not (prompt.real or self.match.correcting):
            if self.setup.seat(prompt.seat).kind is not SeatKind.COMPUTER:
                break
            self.match.answer(self.engine.computer(self.match.state, prompt))
        return True

    def known_to(self, seat):
        """The view, the news since the last call, and as much of the prompt as the seat gets."""
        match, prompt = self.match, self.match.prompt
        heard = [each for each in match.take_events() if each.audience is None or seat in each.audience]
        news = [self.engine.narrator.narrate([*run]) for _, run in groupby(heard, attrgetter("audience"))]
        offered = prompt and (prompt.seat == seat or not prompt.private) and {*prompt.options}
        view = self.engine.rules.view(match.state, seat)
        return Known(view, news, prompt and (prompt.kind, prompt.seat), offered)


def tells_twins_apart(setup, steps, seat, random):
    """Whether the steps after the first do. None if the seat could tell them apart at the first."""
    redeal = getattr(hidden, FOLDERS[setup.game].name)
    real = Copy(setup, steps[0].save)
    twin = Copy(setup, steps[0].save, lambda state: redeal(state, seat, random))
    if real.known_to(seat) != twin.known_to(seat):
        return None
    for step in steps[1:]:
        assert real.take(step)
        after = real.known_to(seat)
        if not twin.take(step):  # only the real hand allows that answer, so nothing may tell what it was
            return bool(after.news or after.options)
        if after != twin.known_to(seat):
            return True
    return False


def succeeds(request):
    with suppress(RefusedError, ForbiddenError):
        return bool(request())
    return False


def play_and_take_back(rig, answers, random):
    """The runs of steps that a phone was let take back, each with the command that did it."""
    table, allowed = rig.table, []
    for number in range(1, answers + 1):
        option, labels = table.suggestion()
        if not (random.random() < 0.02 and succeeds(partial(table.command, TABLE, "correct"))):
            rig.enter(option if option and random.random() < 0.5 else random.choice([*labels]))
        if (prompt := rig.state["prompt"]) is None:
            break
        phone = Origin(prompt["seat"])
        for name in ("undo", "back"):
            if succeeds(partial(getattr(table, name), phone, None)):
                back = 0
                while succeeds(partial(table.redo, TABLE, None)):
                    back += 1
                allowed.append((name, number - back, number))
        if succeeds(partial(table.command, phone, "correct")):
            rig.press("undo")
            allowed.append(("correct", None, number))
    whole = read_whole(rig.folder / "games/1.sqlite")
    assert whole.current == number
    for name, first, last in allowed:
        if first is None:  # it asks the whole action again
            first = max(each for each in range(last + 1) if not each or not whole.steps[each].save.answers)
        if first < last:
            yield name, whole.setup, whole.steps[first : last + 1]


def leaks(rig, table, seed, answers):
    """For each comparison that could be made: what leaked, or None."""
    random = Random(seed)
    rig.start(**TABLES[table], seed=seed)
    for command, setup, steps in play_and_take_back(rig, answers, random):
        people = [seat for seat in setup.numbers if setup.seat(seat).kind is not SeatKind.COMPUTER]
        for seat in people * TWINS:
            if (apart := tells_twins_apart(setup, steps, seat, random)) is not None:
                yield (command, seat, *(step.answers for step in steps[1:])) if apart else None


@pytest.mark.parametrize("table", TABLES)
def test_whatever_a_phone_may_take_back_told_no_seat_a_secret(rig, table):
    compared = list(leaks(rig, table, seed=1, answers=50))
    assert len(compared) >= 20 and not any(compared), {*compared}


@pytest.mark.parametrize("table", ["citadels", "kastles", "friends-close"])
def test_the_twins_do_notice_when_phones_may_take_back_anything(rig, table, monkeypatch):
    monkeypatch.setattr(secrecy, "check_return", lambda *_: None)
    monkeypatch.setattr(secrecy, "check_undo", lambda *_: None)
    assert any(leaks(rig, table, seed=1, answers=15))
