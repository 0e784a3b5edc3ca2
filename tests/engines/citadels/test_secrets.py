"""Pairs of games that differ only in what Ann cannot know must look and sound the same to her."""

from random import Random

import pytest

from controller.table.origin import Origin
from controller.table.ports import Role
from engines.catalog import GAMES
from engines.citadels.box import DISTRICTS
from engines.citadels.computer.player import advise
from engines.citadels.rules import building
from engines.core.game import BRIEFING
from engines.core.testing.setups import NAMES
from tests.engines.citadels.scene import KIDS, Scene, classic, kids
from tests.support.twins import Twins

# Bo never builds these, in either game. The second hand is too dear for him, and the first is not.
SECRETS = (["temple", "tavern", "tavern"], ["cathedral", "fortress", "town-hall"])
ALL_SECRETS = {*SECRETS[0], *SECRETS[1]}
DECK = [
    card for card in ("manor", "market", "docks", "church", "prison", "harbor", "castle") for _ in range(3)
]


def asked(rig):
    seat = rig.state["prompt"]["seat"]
    prompt = rig.table.state(Origin(seat))["prompt"]
    return seat, prompt["kind"], [option["id"] for option in prompt["options"]]


def start(twins, game, kinds, cards, positions, **request):
    players = [{"name": name, "seat": kind} for name, kind in zip(NAMES, kinds, strict=False)]
    request |= {"game": game, "players": players, "chance": {"cards": cards}}
    twins.do(*(lambda rig, each=each: rig.start(position=each, **request) for each in positions))


def meddle(twins, game, random):
    """What anyone might do in between: look, lay a wrong card, ask, or walk the choices."""
    seat, _, _ = asked(twins.rigs[0])
    pieces = [random.choice([*GAMES[game].pieces])] * 2
    if seat == 2:
        pieces = [random.choice(secret) for secret in SECRETS]
    command = random.choice(["next", "hint", "hand", "plays", "character"])
    twins.do(*(lambda rig, piece=piece: rig.lay(piece, role=Role.LOOK) for piece in pieces))
    twins.do(lambda rig: rig.press(command))
    builds = "take-gold" in asked(twins.rigs[0])[2] and asked(twins.rigs[0])[0] in (
        2,
        3,
    )  # and so shows itself
    if not builds and not any(piece in asked(rig)[2] for piece, rig in zip(pieces, twins.rigs, strict=True)):
        twins.do(*(lambda rig, piece=piece: rig.lay(piece) for piece in pieces))


def play_pair(folder, game, cards, seed, answers=40):
    random = Random(seed)
    kinds = ["tracked", "tracked", "trusted" if cards == "table" else "tracked", "tracked"]
    common = {"gold": [4, 0, 4, 4], "deck": DECK if cards == "virtual" else None}
    third = 2 if cards == "table" else ["watchtower"]
    positions = [common | {"hands": [["palace"], secret, third, ["monastery"]]} for secret in SECRETS]
    with Twins(folder, seat=1) as twins:
        start(twins, game, kinds, cards, positions, seed=seed)
        for _ in range(answers):
            (_, kind, one), (_, _, other) = map(asked, twins.rigs)
            # Nobody shows Bo's cards or takes them, and the deck is not drawn past its known top.
            shared = [
                each for each in one if each in other and each not in (*ALL_SECRETS, "swap-hands", "redraw")
            ]
            option = random.choice(shared)
            if random.random() < 0.15:
                meddle(twins, game, random)
            twins.do(lambda rig, option=option: rig.enter(option))
            if kind == "action" and random.random() < 0.15:
                twins.do(lambda rig: rig.press("undo", "redo"))


@pytest.mark.parametrize("cards", ["virtual", "table"])
@pytest.mark.parametrize("game", [KIDS, "citadels"])
def test_another_hand_never_shows(tmp_path, game, cards):
    play_pair(tmp_path, game, cards, seed=1, answers=30 if cards == "virtual" else 50)


@pytest.mark.parametrize("game", [KIDS, "citadels"])
def test_picks_stay_secret_until_they_are_called(tmp_path, game):
    with Twins(tmp_path, seat=1) as twins:
        start(twins, game, ["tracked"] * 5, "virtual", [None, None])
        twins.do(lambda rig: rig.enter(asked(rig)[2][0]))
        for _ in range(3):
            twins.do(lambda rig: rig.enter(asked(rig)[2][0]), lambda rig: rig.enter(asked(rig)[2][-1]))
        assert len({str(rig.table.state(Origin(2))["view"]["characters"]) for rig in twins.rigs}) == 2


def test_nothing_tells_whether_a_tracked_seat_holds_the_murdered_character(tmp_path):
    common = {"hands": [[], [], 0, []], "calling": "thief", "murdered": "magician"}
    positions = [
        common | {"characters": [["assassin"], [card], [], ["king"]]} for card in ("magician", "warlord")
    ]
    with Twins(tmp_path, seat=1) as twins:
        start(twins, "citadels", ["tracked", "tracked", "trusted", "tracked"], "table", positions)
        for option in ("nobody", "take-gold", "nobody", "nobody"):
            twins.do(lambda rig, option=option: rig.answer(option))
        assert twins.rigs[0].state["prompt"]["text"].startswith("Calling the Architect.")


def skip_the_question_when_nothing_is_affordable(play, turn, discount=0):
    return bool(building.buildable(play, turn, play.player(turn.seat).hand, discount))


def test_the_pairs_do_catch_a_leak(tmp_path, monkeypatch):
    monkeypatch.setattr(building, "might_build", skip_the_question_when_nothing_is_affordable)
    with pytest.raises(AssertionError, match="the secret shows"):
        play_pair(tmp_path, KIDS, "virtual", seed=1)


@pytest.mark.parametrize("game", [KIDS, "citadels"])
def test_the_computer_plays_the_same_whatever_the_others_hide(game):
    scene, random = Scene(game, 4), Random(1)
    box = scene.engine.rules._box
    while prompt := scene.match.prompt:
        advice, state = advise(box, scene.state, prompt), scene.state
        others = [state.player(seat) for seat in state.others(prompt.seat)]
        true = [(player.rack, player.characters) for player in others]
        for player in others:
            player.rack = [random.choice([*DISTRICTS]) for _ in player.hand]
            player.characters = [random.choice(box.characters) for _ in player.characters]
        assert advise(box, state, prompt) == advice
        for player, secrets in zip(others, true, strict=True):
            player.rack, player.characters = secrets
        scene.play(advice.option)


def heard_by(scene, seat):
    """The news with its stories, deeds and gists, the question, and the answers."""
    topics = [BRIEFING, "threats", "plays", "board", "turn"]
    asked = scene.question if scene.asked == seat or not scene.prompt.private else scene.question.text
    answers = [scene.ask(topic, viewer) for topic in topics for viewer in (None, seat)]
    return scene.lines(), scene.lines(seat), asked, answers


@pytest.mark.parametrize("game", [KIDS, "citadels"])
def test_another_hand_shapes_no_briefing_story_deed_or_gist(game):
    common, random = {"gold": [4, 0, 4, 4], "deck": DECK}, Random(2)
    hands = ([["palace"], secret, ["watchtower"], ["monastery"]] for secret in SECRETS)
    one, other = (Scene(game, 4, position=common | {"hands": each}) for each in hands)
    for _ in range(50):
        assert heard_by(one, 1) == heard_by(other, 1)
        shown = (*ALL_SECRETS, "swap-hands", "redraw")
        option = random.choice([each for each in one.options if each in other.options and each not in shown])
        one.play(option), other.play(option)


def test_another_character_shapes_no_briefing_or_threat():
    cities = [["tavern"], [], [], []]
    one, other = (
        classic("thief", card, "king", "merchant", cities=cities).play("take-gold", "rob")
        for card in ("warlord", "architect")
    )
    assert heard_by(one, 1) == heard_by(other, 1)
    assert "The Warlord could destroy your Tavern" in other.hear("threats", 1)


def test_a_look_names_a_hidden_card_only_to_its_holder():
    scene = kids("king", "bishop", "warlord", hands=[["palace"], ["temple"]], cities=[["temple"]])
    assert scene.look("palace", 1).parts[0] == "Palace, yellow, costs 5 gold."
    for piece, seat in (("temple", 1), ("bishop", 1), ("manor", 1), ("palace", 2), ("palace", None)):
        assert scene.look(piece, seat).parts == ["That card is hidden."]
    assert scene.look("king", None).parts[0] == "King."


def test_a_public_refusal_is_the_same_for_every_card():
    settings = {"cards": "table", "seats": ["trusted"] * 4}
    scene = classic("", "", "", "", hands=[3] * 4, cities=[["tavern"]], gold=[0], settings=settings)
    scene.play("assassin", "seat-1", "take-gold")
    assert len({scene.refusal(card) for card in ("palace", "tavern", "armory")}) == 1
    assert len({scene.refusal(card) for card in ("king", "witch")}) == 1
