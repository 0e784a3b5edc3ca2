import gc
import os

import pytest

from tests.support.table import Rig

# With Python's own thresholds, the search for cycles takes a large share of the tests' time.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core is left idle at the end."""
    items.sort(key=lambda item: item.path.parent.name != "whole_games")


def pytest_collection_finish():
    """The libraries and the tests themselves live to the end, so no collection need walk them."""
    gc.freeze()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since many tests wait for a disk, a broker or a browser."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path / "data") as running:
        yield running
