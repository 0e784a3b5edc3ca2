"""benchmarks/first_game.py in small: the camera names three pieces, and the rest are imported."""

from contextlib import closing

from controller.table.storage.records import Records, Tag
from engines.catalog import GAMES
from tests.by_ear.first_evening import TWO_PADS, Owner
from tests.support.camera import CameraRig


def test_from_an_empty_data_folder_to_the_end_of_a_game(tmp_path):
    game = GAMES["castle-panic"]
    with CameraRig(tmp_path, fitted=TWO_PADS) as rig:
        owner = Owner(rig, game)
        owner.hear_the_introduction()
        tags = [Tag(thing.uid, game.id, thing.id) for thing in owner.things]
        with closing(Records(tmp_path, recover=False)) as records:
            records.change_tags(tags[3:])
            owner.tag(owner.things[:3])
            assert sorted(records.tags(), key=lambda tag: tag.uid) == tags
        owner.learn()
        owner.set_up()
        owner.play()
        assert rig.state["result"] and "The game is over." in owner.said
