"""Bugs planted in a real game."""

from engines.catalog import GAMES
from tests.controller.table.positions import position

SECRET = "the hidden card is Tar"


def plant(monkeypatch, rig, part, method, when):
    """The method does its work, changes and all, and then raises if `when` says so of its arguments."""
    kind = type(getattr(GAMES["engines-of-war"].open(rig.table._parts.games.game.setup), part))
    sound = getattr(kind, method)

    def spring(result, arguments):
        if when(*arguments):
            raise ZeroDivisionError(SECRET)
        return result

    async def act(self, *arguments):
        return spring(await sound(self, *arguments), arguments)

    def call(self, *arguments):
        return spring(sound(self, *arguments), arguments)

    monkeypatch.setattr(kind, method, act if method == "act" else call)
    if method == "act":
        rig.restart()  # the action under way began without the bug


def start(rig):
    """One hit has been played. A second leaves the Troll badly hurt."""
    rig.start(position=position())
    rig.answer("red-archer")


def badly_hurt(state, *_):
    return any(monster.health == 1 for monster in state.monsters)


def always(*_):
    return True
