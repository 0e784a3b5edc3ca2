"""The matching alone, on words as the reader gives them."""

import textwrap
from math import cos, sin

import pytest

from controller.table.tags import advice
from controller.table.tags.recognition import Doubt, Recognizer, face_of
from controller.table.tags.sight import Beside, Flaw, Print, Sight
from engines.catalog import GAMES

COVER, ART = Beside.COVER, Beside.ART


def line(text, y=0, *, x=0, height=70, confidence=0.99, **looks):
    return Print(text, confidence, x, y, max(len(text), 2) * height * 0.45, height, **looks)


def prose(text, y=500, x=0):
    return [line(each, y + 45 * n, x=x, height=45) for n, each in enumerate(textwrap.wrap(text, 22))]


def numbers(*digits):
    return [line(str(digit), 200, x=200 * n - 200) for n, digit in enumerate(digits)]


def judge(*lines, game="wizards-tower"):
    return Recognizer(GAMES[game]).judge(Sight(lines))


def named(*lines, **game):
    return (piece := judge(*lines, **game).piece) and piece.id


def said(*lines, game="wizards-tower", flaws=()):
    return advice.worded(judge(*lines, game=game), Sight(lines, frozenset(flaws)), GAMES[game])


@pytest.mark.parametrize("game", ["engines-and-wizards", "castle-panic", "citadels", "kastles"])
def test_every_piece_is_named_from_its_face_even_over_two_lines(game):
    for piece in GAMES[game].pieces.values():
        face = face_of(piece)
        title = textwrap.wrap(face.title or piece.name, 14)
        lines = [line(each, 70 * n, pale=face.bare) for n, each in enumerate(title)]
        lines += prose(f"Use it on the {' and the '.join(face.says)} here.") if face.says else []
        lines += numbers(1, 2) if piece.group == "Monsters" else []
        assert named(*lines, game=game) == piece.id


@pytest.mark.parametrize(
    ("piece", "lines"),
    [
        ("red-knight", [line("Knighr", confidence=0.9), *prose("Strike a foe in the Red Knight ring.")]),
        ("green-hero", [line("Hero"), *prose("Archer or Knight, in a green arc.")]),
        ("brick", [line("Brick"), *prose("Needs a card that is called"), line("Mortar", 590, height=48)]),
        ("troll-mage", [line("Troll Mage2")]),
        ("orc", [line("Ore", confidence=0.9)]),
        ("1-imp-per-tower", [line("1 1mp per Tower"), line("IMP", 100, height=55)]),
        ("lightning-bolt", [line("Lighning Bolt")]),
        ("doppelganger", [line("DOPPELGANGER")]),
        ("troll", [line("Troll", below=ART), line("Salted peanuts", 600, x=700)]),
        ("hydra", [line("Hydra"), *numbers(3)]),
        ("hydra", [line("Hydra", after=ART, above=ART)]),
    ],
)
def test_a_slip_or_another_name_in_the_text_does_not_mislead(piece, lines):
    assert named(*lines) == piece


@pytest.mark.parametrize(
    ("doubt", "lines"),
    [
        (Doubt.NO_WORDS, []),
        (Doubt.BACK, [line("CASTLE"), line("PANIC", 70)]),
        (Doubt.BACK, [line("The Wizard's Tower")]),
        (Doubt.NO_NAME, [*prose("Needs a card that is called"), line("Mortar", 590, height=48)]),
        (Doubt.NO_NAME, [line("Elite Orc")]),
        (Doubt.MISREAD, [line("Boom"), line("Troll", 70)]),
        (Doubt.MISREAD, [line("Dealer")]),
        (Doubt.MISREAD, [line("Draw Monster Tokens")]),
        (Doubt.MISREAD, [line("Rain of Ir")]),
        (Doubt.MISREAD, [line("Monsters Move 1")]),
        (Doubt.MISREAD, [line("Berserk", confidence=0.55)]),
        (Doubt.TEXT, [line("Knight")]),
        (Doubt.TEXT, [line("Knight"), *prose("Another card's text says blue here.", x=700)]),
        (Doubt.COVERED, [line("Troll", after=COVER)]),
        (Doubt.COVERED, [line("Troll", above=COVER)]),
        (Doubt.COVERED, [line("Orc", below=COVER)]),
        (Doubt.COVERED, [line("Orc"), Print("", 0.2, 0, 70, 220, 70)]),
        (Doubt.COVERED, [line("Goblin K", confidence=0.9)]),
        (Doubt.COVERED, [line("tar")]),
        (Doubt.COVERED, [line("Monsters"), line("Move", 70, x=-110), line("Clockwise", 140)]),
        (Doubt.TWINS, [line("Dragon")]),
        (Doubt.TWINS, [line("Dragon", pale=True, below=COVER)]),
        (Doubt.TWINS, [line("Dragon", pale=True), *numbers(1, 2)]),
        (Doubt.SEVERAL, [line("Orc"), line("Troll", x=600)]),
        (Doubt.SEVERAL, [line("Orc"), line("Tavern", x=600)]),
        (Doubt.SEVERAL, [line("Orc"), line("Castle Panic", x=900, height=90)]),
        (Doubt.STRANGER, [line("Rope")]),
    ],
)
def test_a_doubt_is_never_a_name(doubt, lines):
    assert judge(*lines).doubt is doubt


def test_a_card_is_read_in_its_own_direction():
    upright = [line("Archer"), *prose("Strike a foe in the Blue Archer ring.")]
    c, s = cos(2.5), sin(2.5)
    turned = [
        Print(each.text, 1, each.x * c - each.y * s, each.x * s + each.y * c, each.length, each.height, 2.5)
        for each in upright
    ]
    assert named(*turned) == "blue-archer"


def test_a_name_that_two_boxes_share_is_this_games_unless_its_text_says_otherwise():
    assert judge(line("Dragon"), game="kastles").piece.box == "kastles"
    assert judge(line("Dragon", pale=True), game="kastles").doubt is Doubt.TWINS
    assert judge(line("Brick"), game="engines-of-war").piece.box == "engines-of-war"
    old = line("Brick"), *prose("With a Mortar, it makes a Wall.")
    assert said(*old, game="engines-of-war") == (
        "Brick, from Castle Panic. It is not used in Engines of War, which has its own."
    )


def test_advice_names_the_choices_and_what_would_help():
    assert said(line("Orc", below=COVER)).startswith("Not sure: Orc or Orc Warlord? Part of the name may be")
    assert "A Harbinger is a triangle" in said(line("Hydra"))
    assert said(flaws=[Flaw.DARK]) == "It is too dark. Add more light."
    assert said() == "I see no words. Turn it over."
    assert said(line("Knight"), flaws=[Flaw.CUT_OFF]).endswith("Move the camera farther away.")
