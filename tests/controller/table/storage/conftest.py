import shutil

import pytest

from tests.controller.table.storage.files import wait_for_backups
from tests.support.play import play
from tests.support.table import Rig

pytest.register_assert_rewrite("tests.controller.table.storage.kills")


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """A folder as a kill leaves it, one as a clean stop does, every state on the way, and a tag."""
    root = tmp_path_factory.mktemp("played")
    with Rig(root / "stopped") as rig:
        rig.start()
        uid = rig.enroll("wood")
        while rig.view["turn_number"] < 4:  # a round has begun, and so has its backup
            play(rig, 1)
        wait_for_backups()
        play(rig, 2)
        shutil.copytree(rig.folder, root / "killed")
    return root, rig.ears.states, uid


@pytest.fixture
def states(played):
    return played[1]


@pytest.fixture
def stopped(played, tmp_path):
    return shutil.copytree(played[0] / "stopped", tmp_path / "data")


@pytest.fixture
def killed(played, tmp_path):
    return shutil.copytree(played[0] / "killed", tmp_path / "data")
