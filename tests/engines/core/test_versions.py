import pytest

from engines.core.versions import NewerStateError, renamed, upgraded


def doubled(state):
    state["gold"][0] *= 2


UPGRADES = (renamed(coins="gold"), doubled)


@pytest.mark.parametrize(
    "stored", [{"version": 1, "coins": [2]}, {"version": 2, "gold": [2]}, {"version": 3, "gold": [4]}]
)
def test_a_state_takes_each_later_upgrade_once_and_the_stored_one_is_left_as_it_was(stored):
    before = repr(stored)
    assert upgraded(stored, UPGRADES) == {"version": 3, "gold": [4]}
    assert repr(stored) == before


def test_a_later_version_is_refused():
    with pytest.raises(NewerStateError):
        upgraded({"version": 4}, UPGRADES)
