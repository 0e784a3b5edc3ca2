"""The Wizard's Tower's own optional rules."""

from collections import Counter

import pytest

from engines.castle_panic.game import GAMES
from engines.core.errors import InvalidError
from tests.engines.castle_panic.scenario import DRAW, Scenario, without, wizards
from tests.support.invariants import REAL

BOSSES = {"overlord": True, "overlord-of-bosses": True}


def on(*names):
    return dict.fromkeys(names, True)


def in_play(game):
    return Counter(game["pile"]) + Counter(monster["kind"] for monster in game["monsters"])


def harbingers(tokens):
    return {token.removesuffix("-harbinger") for token in tokens if token.endswith("-harbinger")}


def test_they_are_offered_only_with_that_box():
    assert [game.id for game in GAMES.values() if "growing-fire" in game.options] == [
        "wizards-tower",
        "engines-and-wizards",
    ]


def test_death_benefit_enlarges_the_hands_when_the_wizards_tower_falls():
    game = wizards("ogre 1 swordsman", walls=[], options=on("death-benefit"))
    game.play("done").always_says("a full hand is now seven cards")
    assert game["hand_size"] == 7
    again = wizards("ogre 1 swordsman", walls=[], happened=game["happened"], options=on("death-benefit"))
    assert again.play("done")["hand_size"] == 7
    assert wizards("ogre 2 swordsman", walls=[], options=on("death-benefit")).play("done")["hand_size"] == 6


def test_death_benefit_and_the_kings_tower_cancel_out():
    options = on("death-benefit", "my-home", "kings-tower")
    game = wizards("ogre 1 swordsman", "ogre 6 swordsman", walls=[], homes=[2, 3], options=options)
    assert (game.play("done")["hand_size"], game["hand_change"]) == (6, -1)


def test_death_benefit_can_be_corrected_and_needs_its_option():
    game = wizards(towers=without(1), options=on("death-benefit"))
    game.correct("death-benefit").says("A full hand is seven cards")
    assert game.correct("death-benefit")["hand_size"] == 6
    with pytest.raises(InvalidError, match="happened"):
        wizards(happened=["death-benefit"])


@pytest.mark.parametrize(
    ("monster", "cards", "after"),
    [
        ("ogre 1 archer flames=1", ["tar"], "ogre 1 archer flames=2 tarred"),
        ("ogre 1 archer tarred", ["red-fireball"], "ogre 1 archer health=3 flames=2 tarred"),
        ("ogre 1 archer", ["tar", "red-fireball", "burning-blast"], "ogre 1 archer health=3 flames=3 tarred"),
    ],
)
def test_flaming_tar_adds_one_flame_whichever_came_first(monster, cards, after):
    game = wizards(monster, hand=" ".join(cards), options=on("flaming-tar"))
    assert game.play(*cards).says("The Tar catches fire").monsters == [after]


def test_hobbled_cavalry_moves_one_space_once_wounded():
    riders = "goblin-cavalry 1 forest health=1", "goblin-cavalry 2 forest"
    game = wizards(*riders, options=on("cavalry-hobble")).play("done")
    assert game.monsters == ["goblin-cavalry 1 archer health=1", "goblin-cavalry 2 knight"]
    assert "only one while it is wounded" in " ".join(game.look("goblin-cavalry", None).parts)
    assert wizards(*riders).play("done").monsters[0] == "goblin-cavalry 1 knight health=1"


def test_the_threats_know_of_the_hobble():
    rider = "goblin-cavalry 1 knight health=1"
    assert "break the Wall" in wizards(rider).hear("threats")
    assert "break the Wall" not in wizards(rider, options=on("cavalry-hobble")).hear("threats")


def test_monster_shortage_has_44_tokens():
    game = Scenario("wizards-tower", options=on("monster-shortage"))
    tokens = in_play(game)
    assert game["pile_size"] + len(game.monsters) == 44
    assert [tokens[each] for each in ("goblin", "orc", "troll", "red-monsters-move-1")] == [0, 2, 3, 2]
    assert not tokens["conjurer"] and not tokens["1-imp-per-tower"]
    assert (harbingers(tokens), game["absent"]) == ({"chimera", "dragon", "warlock"}, 1)


def test_too_quiet_brings_imps_unless_the_game_is_won():
    def clear(*others, **position):
        last = "orc 1 archer health=1"
        return wizards(last, *others, hand="red-archer", options=on("too-quiet"), **position).play(
            "red-archer"
        )

    assert clear().says("too quiet").monsters == [f"imp {arc} forest" for arc in range(1, 7)]
    assert len(clear("doppelganger 2 forest").monsters) == 1  # the Orc comes back
    assert clear("orc 4 knight").monsters == ["orc 4 knight"]
    won = clear(pile={})
    assert won.winners == [1, 2] and not won.monsters


@pytest.mark.parametrize(("count", "absent"), [("4", 2), ("6", 0)])
def test_bulk_up_uses_more_harbingers(count, absent):
    game = Scenario("wizards-tower", options={"bulk-up": count})
    assert (game["pile_size"], game["absent"]) == (40 + int(count), absent)
    with pytest.raises(InvalidError, match="cannot be used with Monster Shortage"):
        Scenario("wizards-tower", options={"bulk-up": count, "monster-shortage": True})


def test_growing_fire_feeds_each_burning_structure_of_the_arc():
    flames = {"wall-3": 1, "tower-3": 2, "wall-4": 1}
    game = wizards(flames=flames, options=on("growing-fire"))
    assert "A new Monster in its arc would burn down the Tower in arc 3." in game.hear("threats")
    game.play("done", "orc", 3).says("fans the fire in arc 3", "The fire destroys the Tower in arc 3")
    assert (game["flames"], game["towers"]) == ({"wall-3": 2, "wall-4": 1}, without(3))
    assert game.play("1-imp-per-tower")["flames"] == {"wall-3": 2, "wall-4": 2}
    assert wizards(flames=flames, **DRAW).play("orc", 3)["flames"] == flames


@pytest.mark.parametrize(("options", "back"), [(on("necromancer-randomizer"), 1), (None, None)])
def test_the_necromancer_randomizer_brings_back_effects(options, back):
    game = wizards(token_discards={"trebuchet": 1}, options=options, **DRAW)
    assert game.play("necromancer-harbinger", 1)["pile"].get("trebuchet") == back


@pytest.mark.parametrize("title", ["wizards-tower", "engines-and-wizards"])
def test_the_random_mix_removes_21_base_tokens_and_names_them(title):
    base = {piece.id for piece in GAMES["castle-panic"].pieces.values()}
    mixes = [in_play(Scenario(title, seed=seed, options=on("random-mix"))) for seed in range(3)]
    assert [sum(mix[token] for token in base) for mix in mixes] == [49 - 21] * 3
    assert mixes[0] != mixes[1]
    said = Scenario(title, options=on("random-mix"), chance=REAL).said
    assert "in the box" in said and said != Scenario(title, chance=REAL).said


def test_the_overlord_secretly_picks_the_harbingers_that_come():
    game = Scenario("wizards-tower", 3, options=BOSSES)
    assert (game.asks, game.asked, game.prompt.private) == ("overlord", 3, True)
    picks = ["hydra-harbinger", "dragon-harbinger", "warlock-harbinger"]
    assert "Hydra" in game.play(*picks).told(3) and "Hydra" not in game.said
    twin = Scenario("wizards-tower", 3, options=BOSSES).play(*picks[:2], "chimera-harbinger")
    assert game.seen_by(1) == twin.seen_by(1)
    game.state.pile = {token: 1 for token in game.state.pile if token.endswith("-harbinger")}
    game.state.overlord.hand.clear()
    while len(game.state.overlord.hand) < 3:
        game.match.answer("done" if "done" in game.options else game.options[0])
    assert sorted(game.state.overlord.hand) == sorted(picks)


def test_with_real_tokens_the_overlord_picks_by_hand():
    game = Scenario("wizards-tower", 3, options=BOSSES, chance=REAL).play(*["orc"] * 5, "ogre", 4)
    game.says("Overlord, secretly choose three of the Wizard's Tower Harbingers")


def test_the_overlord_rolls_for_the_monsters_and_settles_the_doppelganger():
    game = wizards("dragon 1 forest", players=3, options=BOSSES).play("done")
    assert (game.asks, game.asked) == ("die", 3) and game.question.text.startswith("Overlord, roll")
    victims = "orc 1 archer health=1", "troll 1 archer health=1", "doppelganger 2 forest"
    game = wizards(*victims, hand="chain-lightning", players=3, options=BOSSES).play("chain-lightning")
    assert (game.asks, game.asked) == ("double", 3)
    assert game.engine.computer(game.state, game.prompt) == "troll"
