"""A phrase plays one whole move, asks for what it lacks, or changes nothing."""

from functools import partial
from random import Random

import pytest

from engines.catalog import GAMES
from tests.controller.table.input.phrases.scenes import (
    ANN,
    REAL,
    citadels,
    die_due,
    draft,
    draw_due,
    kastles,
    keep_due,
    monster,
    played,
    say,
    siege,
    token_due,
)
from tests.support.play import game_of, players_for
from tests.support.speaker import play_by_phrases

warlord = partial(citadels, first="warlord")
magician = partial(citadels, first="magician")
MOVES = {
    siege: {
        "Red Knight on the Troll": "red-knight m1",
        "um, I'll hit the ork in ark to with my red night": "red-knight m2",
        "Ann plays her hero on the one in arc 1": "red-hero m1",
        "knight and hero on the troll": "red-knight m1 red-hero m1",
        "swap my would for Beau's brick": "trade wood brick",
        "Bo's red knight for my rope": "trade rope red-knight",
        "I give Bo the hero and he gives me a red knight": "trade red-hero red-knight",
        "swap the barbarian for a new card": "discard barbarian",
        "shoot the orc with the ballista, using rope and the red knight": "fire-ballista m2 rope red-knight",
        "point the keep at the goblin": "rotate green",
        "a spring trap from wood and rope, in arc 4 knight ring": "wood spring-trap rope 4 knight",
        "could I please play the barbarian on the goblin?": "barbarian m3",
        "knight on the orc, and that's it for me": "red-knight m2 done",
        ("play the red knight", "the troll"): "red-knight m1",
        ("red knight", "what's in arc one?", "the second one"): "red-knight m1",
        ("attack the troll", "the hero"): "red-hero m1",
        ("fire at the troll", "red knight", "wood"): "fire-ballista m1 red-knight wood",
        "clonk the troll with the red knight": "red-knight m1",
        "red knight on the orc, no wait, the troll": "red-knight m1",
        "hit the troll with my hero before it gets any closer": "red-hero m1",
        "my red knight is going to have a go at the orc": "red-knight m2",
        "Bo gets my rope and I get his brick": "trade rope brick",
        ("red knight on the gruesome troll", "yes"): "red-knight m1",
        ("this is tense, I'll play the hero on the orc", "yes"): "red-hero m2",
        ("discard", "play the barbarian on the orc"): "barbarian m2",
        ("discard", "play the barbarian", "the orc"): "barbarian m2",
        ("can I play the red knight on the troll?", "yes"): "red-knight m1",
        "I don't need the barbarian, discard it": "discard barbarian",
        "the troll is getting close, so I'll hit him with my hero": "red-hero m1",
        "I'll hit the stupid orc with my hero, he's really close": "red-hero m2",
        "I'm playing the barbarian on the orc so we don't lose a wall": "barbarian m2",
        "I'm giving Bo my rope and he's giving me his brick": "trade rope brick",
        "let's see, I'll have my hero attack the orc, that should kill it": "red-hero m2",
        "I need Bo's brick, he can have my rope": "trade rope brick",
        "nothing else I can play": "done",
        "red hear oh on the troll": "red-hero m1",
        "over to you, Bo, I'm all done": "done",
        ("I've got a red knight for the orc", "yes"): "red-knight m2",
        ("hero on the orc, he's really close", "yes"): "red-hero m2",
    },
    token_due: {
        "I drew an orc": "orc",
        "the second one is an orc": "orc",
        "it's a troll, and I rolled a for": "troll 4",
    },
    die_due: {"I rolled a five": "5", "won": "1", "It's a 6.": "6", "three": "3"},
    draw_due: {
        "two resources": "resource resource",
        "one of each": "castle resource",
        "a re source card": "resource",
        "let's have a resource, we need wood": "resource",
        "the second one": "resource",
        ("draw a card", "castle"): "castle",
    },
    kastles: {
        "gun powder on Bo's third wall": "gunpowder seat-2 3",
        "spy on my wall 4": "spy seat-1 4",
        "rebuild wall five": "jacko 5",
        "put wall five back up": "jacko 5",
        ("fix one of my walls", "number six"): "jacko 6",
        "gunpowder on Boo's wall 3": "gunpowder seat-2 3",
        "fire the catapult at Cy's wall 2 with the spy and the jacko": "fire spy jacko seat-3 2",
        "play the catapult": "catapult",
        "spy on Cy's wall 1 with my spy": "spy seat-3 1",
        "throw the wizard away": "discard wizard",
        "I'm throwing the wizard away": "discard wizard",
        "throw away my whole hand": "discard-all",
        ("gunpowder on wall 6", "Cy"): "gunpowder seat-3 6",
    },
    citadels: {
        "kill the merchant": "murder merchant",
        "I'm the assassin, so two coins please, then build the temple": "take-gold temple",
        ("draw cards and build the temple", "yes"): "draw",
    },
    magician: {"I want all of Di's cards, she can have mine": "swap-hands seat-4"},
    keep_due: {
        "put back the harbor": "castle",
        "keep the harbor, the castle goes to the bottom": "harbor",
        "keep the second one": "castle",
        "the green one": "harbor",
        "the castle, the castle!": "castle",
    },
    warlord: {
        "take gold and knock down the manner": "take-gold destroy seat-2 manor",
        ("take gold and destroy the tavern", "Cy's"): "take-gold destroy seat-3 tavern",
    },
}
TALK = {
    siege: [
        "don't play the red knight on the troll",
        "red knight on the troll?",
        "I played the red knight on the troll",
        "if I hit the orc with the hero",
        "you should use the barbarian on the goblin",
        "Bo, play your red knight on the troll",
        "the red knight would hit the troll",
        "I have a barbarian",
        "keep the barbarian",
        "knights hit trolls",
        "we lose the troll",
        "another rope",
        "are you done?",
        "not done",
        "well done",
        "the troll is done",
        "I'm done with the snacks",
        "pass it over",
        "the keep is facing blue",
        "I rolled a five",
        "one",
        "yes",
        "sorry, no red knight on the troll",
        "sorry no red knight on the troll",
        "red knight on the troll, no wait",
        "if it moves, I'll hit the troll with the hero",
        "rope and wood make a spring trap",
        "hero kills goblin, right",
        "you don't need the barbarian, discard it",
        "if the troll is close, hit him with the hero",
        "hero on the orc, that's a terrible idea",
        "I'll hit the orc with my hero, that's what Bo wants to hear",
        "stupid barbarian",
        "a red knight on the orc, that will kill him",
        "the orc is close, discard it",
        "the barbarian is useless, discard it",
        "can we undo that?",
        "wrong card",
    ],
    draft: ["the king is mine", "the thief is tempting"],
    token_due: ["I hope it's a goblin", "that troll is big", "was it an orc", "play the orc"],
    die_due: [
        "come on, six",
        "I rolled a five last time",
        "we have three",
        "one second",
        "not a two",
        "roll a six",
        "is it a six",
        "go on, six",
        "it's going to be a six",
    ],
    kastles: ["save the jacko", "Bo has a spy", "I might discard everything", "the catapult is ready"],
    citadels: ["I have two gold", "my gold", "Bo killed the king", "never draw cards"],
}


def name(scene):
    return getattr(scene, "__name__", None) or scene.keywords["first"]


@pytest.mark.parametrize("scene", MOVES, ids=name)
def test_a_phrase_plays_its_whole_move_and_one_undo_takes_it_back(rig, scene):
    scene(rig)
    rig.claim(1)
    start = game_of(rig.table.state(ANN))
    for phrases, answers in MOVES[scene].items():
        assert played(rig, *([phrases] if isinstance(phrases, str) else phrases)) == answers, phrases
        rig.press("undo")
        assert game_of(rig.table.state(ANN)) == start


def test_one_undo_takes_back_a_whole_phrase_after_a_restart(rig):
    siege(rig)
    start = rig.view
    assert played(rig, "knight on the troll and hero on the orc") == "red-knight m1 red-hero m2"
    rig.restart()
    rig.press("undo")
    assert rig.view == start


def test_a_player_may_be_called_a_number_or_a_piece(rig):
    siege(rig, players=["Troll", "Two"])
    assert played(rig, "give Two my wood for the brick") == "trade wood brick"
    assert played(rig, "red knight on the orc in two") == "red-knight m2"
    assert played(rig, "hero on the troll") == "red-hero m1"


@pytest.mark.parametrize("scene", TALK, ids=name)
def test_table_talk_changes_nothing(rig, scene):
    scene(rig)
    assert [line for line in TALK[scene] if played(rig, line)] == []


@pytest.mark.parametrize(
    ("phrase", "why"),
    [
        ("green archer on the goblin", "Ann has no Green Archer."),
        ("fire the catapult at the troll", "The Keep has no Catapult."),
        ("turn the keep to red", "The Keep faces red"),
        ("red knight on the goblin", "Which Monster? Orc in arc 2"),
        ("red knight on the troll and then tar the orc", "Ann has no Tar."),
        ("trade my rope for Bo's tar", "Tar does not fit here."),
    ],
)
def test_an_illegal_move_is_explained_and_no_part_of_it_is_played(rig, phrase, why):
    siege(rig)
    before = rig.state
    reply = say(rig, phrase)
    assert (reply["outcome"], rig.state) == ("answered", before)
    assert why in reply["text"]


def test_an_only_target_must_still_be_the_one_that_was_named(rig):
    siege(rig, hand=["green-archer"])
    assert played(rig, "green archer on the troll") is None
    assert played(rig, "I want the green archer") is None
    assert played(rig, "green archer on the goblin in arc four") is None
    assert played(rig, "green archer on the goblin in arc three") == "green-archer"


def test_a_changed_hit_spends_no_card_that_was_not_named(rig):
    position = {
        "hands": [["change-color", "knock-back", "green-knight"], []],
        "monsters": [monster(1, "ogre", 3, "knight"), monster(2, "troll", 6, "knight")],
    }
    rig.start("wizards-tower", ["Ann", "Bo"], position=position)
    assert played(rig, "change color on my green knight, the troll, and the troll") is None
    phrase = "change the color of my green knight to blue and hit the troll"
    assert played(rig, phrase) == "change-color green-knight m2"
    say(rig, "oops, undo that, wrong monster")
    assert played(rig, "hit the ogre with the knight and knock him back") == "knock-back green-knight"


def test_a_card_that_is_also_plain_english_is_confirmed_when_said_alone(rig):
    siege(rig, hand=["missing"])
    assert played(rig, "Missing!") is None
    assert played(rig, "play missing") == "missing"


def test_a_piece_on_the_pad_can_give_the_missing_detail(rig):
    siege(rig)
    assert say(rig, "discard")["outcome"] == "asked"
    rig.lay("barbarian")
    assert "barbarian" not in rig.view["hands"][0]
    assert len(rig.view["monsters"]) == 3


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_by_phrases_alone(rig, game):
    rig.start(game, players_for(game), options={"short": True} if game == "citadels" else {})
    play_by_phrases(rig)
    assert rig.state["result"]


@pytest.mark.parametrize("game", ["engines-and-wizards", "kastles", "citadels", "kids-citadels"])
def test_any_move_with_real_pieces_can_be_said_as_the_table_says_it(rig, game):
    rig.start(game, ["Ann", {"name": "Bo", "seat": "trusted"}, "Cy"], chance=REAL)
    assert play_by_phrases(rig, 40, Random(1)) == 40
