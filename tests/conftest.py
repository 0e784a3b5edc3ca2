import os

import pytest

from tests.support.table import Rig


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since many tests wait for a disk, a broker or a browser."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path / "data") as running:
        yield running
