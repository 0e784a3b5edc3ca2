"""Bringing a state that an earlier release stored up to today's version."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from engines.core.setup import Json

Upgrade = Callable[[Json], None]
"""Changes a stored state, in place, from one version to the next. A game's first goes from 1 to 2."""


class NewerStateError(Exception):
    """A later release stored the state."""


def upgraded(state: Json, upgrades: Sequence[Upgrade]) -> Json:
    version, latest = state["version"], len(upgrades) + 1
    if version > latest:
        raise NewerStateError
    if version < latest:
        state = deepcopy(state)
        for upgrade in upgrades[version - 1 :]:
            upgrade(state)
        state["version"] = latest
    return state


def renamed(**new_names: str) -> Upgrade:
    """An upgrade that renames fields at the top of a state."""

    def rename(state: Json) -> None:
        for old, new in new_names.items():
            state[new] = state.pop(old)

    return rename
