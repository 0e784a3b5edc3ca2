"""What the news gives the journal, Undo and "Since my last turn"."""

from tests.engines.kastles.scene import scene


def deed(game):
    return next(line.deed for line in game.lines() if line.deed)


def story(game):
    return " ".join(filter(None, (line.text if line.story is None else line.story for line in game.lines())))


def test_the_story_has_actors_and_causes_and_no_instructions():
    game = scene(5, 5, kastles={2: {"gunpowder": [3]}}).play(
        "flaming-arrow", "done", "moat", "done", "discard"
    )
    assert story(game) == (
        "Ann shoots a Flaming Arrow at the Gunpowder on Bo's wall 3. Bo does not defend. "
        "Ann's Flaming Arrow blows up Bo's wall 3. Bo has five walls left. Bo's wall 3 was a Moat. "
        "Bo's turn begins. Bo spends the turn to discard a card. Bo draws one card. "
        "Ann's turn begins. Ann draws one card."
    )
    assert [line.opens_turn for line in game.lines() if line.opens_turn] == [2, 1]
    assert [line.gist for line in game.lines() if line.gist] == ["Ann's Flaming Arrow blew up Bo's wall 3."]


def test_each_step_is_named_by_what_the_player_did():
    game = scene(5, 5, kastles={1: {"saboteurs": [6]}})
    assert deed(game.play("gunpowder", "2")) == "Ann's Gunpowder on Bo's wall 2"
    assert [line.concerns for line in game.lines()] == [(2,)]
    assert deed(game.play("flaming-arrow")) == "Ann's Flaming Arrow at Bo's wall 2"
    assert deed(game.play("done")) == "Bo's choice not to defend"
    assert deed(game.play("spy")) == "the scan of Bo's wall 2"
    assert deed(game.play("done")) == "the end of Ann's turn"


def test_a_shot_names_its_ammo_and_a_reflection_its_crucible():
    game = scene("spy jacko moat", "crucible", kastles={1: {"catapults": 1}})
    game.play("fire", "spy", "jacko", "4").says(
        "fires a Catapult at Bo's wall 4, with a Spy and a Jacko as ammo."
    )
    game.play("crucible", "2").always_says("The boulders from Bo's Crucible smash Ann's wall 2.")


def test_anyone_may_scan_a_fallen_wall_but_a_defense_is_its_seat_s_business():
    game = scene(5, 5, kastles={2: {"gunpowder": [3]}})
    assert not game.play("flaming-arrow").question.to_room
    assert game.play("done").question.to_room
