"""Pairs of games that differ only in what Ann cannot know must sound and look the same to her, and to all."""

from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from controller.table.origin import Origin
from controller.table.ports import Role
from engines.core import pile
from engines.core.codec import encode
from engines.core.game import BRIEFING
from engines.core.match import Match, Save
from engines.kastles.cards import ROYAL
from engines.kastles.rules.play import Play
from engines.kastles.view import unseen
from tests.engines.kastles.scene import GAME, MIXED_BOX, OPTIONAL_RULES, make_setup, scene
from tests.support.twins import Twins

ANN, BO = 1, 2
PLAYERS = ["Ann", "Bo", {"name": "Cy", "seat": "trusted"}]


def start(twins, hands, kastles=None, players=PLAYERS, cards="table"):
    """`hands` has Bo's in each of the two games."""

    def begin(hand):
        position = {
            "hands": [["flaming-arrow", "spy", "jacko"], hand, None][: len(players)],
            "kastles": kastles,
        }
        return lambda rig: rig.start("kastles", players, position=position, chance={"cards": cards})

    twins.do(*map(begin, hands))


def offered(rig):
    return [
        option["id"] for option in rig.table.state(Origin(rig.state["prompt"]["seat"]))["prompt"]["options"]
    ]


def give(answer):
    return lambda rig: rig.table.answer(Origin(rig.state["prompt"]["seat"]), answer, None)


def fidget(twins, random):
    """Something that Bo does without showing a card."""
    pieces = [random.choice([*GAME.pieces]) for _ in twins.rigs]
    refused = [
        next(each for each in [piece, *GAME.pieces] if each not in offered(rig))
        for piece, rig in zip(pieces, twins.rigs, strict=True)
    ]
    match random.randrange(3):
        case 0:
            twins.do(*(lambda rig, piece=piece: rig.lay(piece, role=Role.LOOK) for piece in pieces))
        case 1:
            twins.do(lambda rig: rig.press("next", random_topic(rig), "hand", "repeat"))
        case 2:
            twins.do(*(lambda rig, piece=piece: rig.lay(piece) for piece in refused))


def random_topic(rig):
    return ("plays", "ten", "hint")[rig.state["revision"] % 3]


def test_nothing_that_leaves_the_table_shows_bo_s_hand(tmp_path):
    random = Random(1)
    with Twins(tmp_path, ANN) as twins:
        kastles = [{"catapults": 1}, {"catapults": 2, "gunpowder": [1, 2]}, {"moat": True, "boat": True}]
        start(twins, (["crucible", "water", "saboteur"], ["jacko", "thieves", "saboteur"]), kastles)
        for _ in range(60):
            prompt = twins.rigs[0].state["prompt"]
            if prompt is None or not twins.rigs[0].view["kastles"][BO - 1]["walls"]:
                twins.do(lambda rig: rig.press("undo"))
                continue
            if prompt["seat"] == BO and prompt["kind"] in ("action", "defend"):
                fidget(twins, random)
            first, second = map(offered, twins.rigs)
            # These two show what a hand holds, by the rules.
            common = [each for each in first if each in second and each not in ("discard-all", "wizard")]
            if not common:
                twins.do(lambda rig: rig.press("back"))
            else:
                twins.do(give(random.choice(common)))
            if random.random() < 0.08:
                twins.do(lambda rig: rig.press("undo"))
            hands = [rig.table.state(Origin(BO))["view"]["hands"][BO - 1] for rig in twins.rigs]
            assert hands[0] != hands[1] or not hands[0], "the secret must last"


def test_the_chance_to_defend_is_the_same_with_or_without_a_defense(tmp_path):
    with Twins(tmp_path, ANN) as twins:
        start(twins, (["water"], ["moat"]), [{}, {"gunpowder": [1]}, {}])
        twins.do(give("flaming-arrow"))
        assert [offered(rig) for rig in twins.rigs] == [["done", "water"], ["done"]]
        twins.do(lambda rig: rig.answer("done"))  # the table code is turned away alike
        twins.do(give("done"))
        assert twins.rigs[0].view["kastles"][1]["walls"] == [2, 3, 4, 5, 6]


def test_draws_a_spy_s_card_and_a_play_taken_back_tell_nothing(tmp_path):
    with Twins(tmp_path, ANN) as twins:
        start(twins, (["spy", "gunpowder"], ["spy", "saboteur"]))
        twins.do(give("done"))
        for cards in (("dragon", "moat"), ("wizard", "boat"), ("water", "water")):
            twins.do(*map(give, cards))
        twins.do(give("gunpowder"), give("saboteur"))
        twins.do(lambda rig: rig.press("back"))
        for answer in ("spy", "seat-1", "3"):
            twins.do(give(answer))
        twins.do(give("crucible"), give("jacko"))
        twins.do(lambda rig: rig.press("undo"))
        assert twins.rigs[0].state["prompt"]["kind"] == "card"


def test_virtual_walls_and_a_computer_s_hand_tell_nothing(tmp_path):
    players = ["Ann", {"name": "Bo", "seat": "computer"}]
    with Twins(tmp_path, ANN) as twins:

        def begin(held, wall):
            kastles = [{"wall_cards": {"6": wall}}, {"gunpowder": [1]}]
            position = {"hands": [["flaming-arrow", "spy"], [held]], "kastles": kastles}
            return lambda rig: rig.start("kastles", players, position=position)

        twins.do(begin("wizard", "crucible"), begin("crucible", "wizard"))
        twins.do(lambda rig: rig.lay("wizard", role=Role.LOOK), lambda rig: rig.lay("wizard", role=Role.LOOK))
        twins.do(give("flaming-arrow"))
        assert twins.rigs[0].view["kastles"][1]["walls"] == [2, 3, 4, 5, 6]


def test_the_twins_notice_a_skipped_defense(tmp_path, monkeypatch):
    ask_hand = Play.ask_hand

    async def skipping(self, kind, seat, ids, about=None):
        return ids[0] if kind == "defend" and len(ids) == 1 else await ask_hand(self, kind, seat, ids, about)

    monkeypatch.setattr(Play, "ask_hand", skipping)
    with Twins(tmp_path, ANN) as twins:
        start(twins, (["water"], ["moat"]), [{}, {"gunpowder": [1]}, {}])
        with pytest.raises(AssertionError, match="the secret shows"):
            twins.do(give("flaming-arrow"))


def test_the_twins_notice_a_draw_whose_options_leave_out_another_s_cards(tmp_path, monkeypatch):
    monkeypatch.setattr("engines.kastles.view.unseen", lambda box, state, viewer: unseen(box, state, BO))
    with Twins(tmp_path, ANN) as twins:
        start(twins, (["dragon"], ["moat"]))
        for answer in ("spy", "seat-2"):
            twins.do(give(answer))
        with pytest.raises(AssertionError, match="the secret shows"):
            twins.do(give("1"))


def reshuffled(state, seat, random):
    """A copy in which every card that the seat cannot see has changed places."""
    state = deepcopy(state)
    racks = [kastle.rack for other, kastle in state.kastles.items() if other != seat]
    slots = [(rack, index) for rack in racks for index, card in enumerate(rack) if card]
    places = [place for kastle in state.kastles.values() for place in kastle.places.values()]
    walls = [place for place in places if place.standing and not place.spy and place.card != ROYAL]
    cards = [rack[index] for rack, index in slots] + [place.card for place in walls]
    cards += [card for card, count in state.stock.items() for _ in range(count)]
    random.shuffle(cards)
    for rack, index in slots:
        rack[index] = cards.pop()
    for place in walls:
        place.card = cards.pop()
    state.stock = {}
    for card in cards:
        pile.put(state.stock, card)
    return state


def test_options_hints_and_the_computer_s_choices_depend_on_the_asked_seat_s_view_alone():
    engine, random = GAME.open(make_setup(3, rules=OPTIONAL_RULES, tagged=MIXED_BOX)), Random(1)
    match, compared = Match.start(engine.rules), 0

    def known(match):
        state, prompt = match.state, match.prompt
        topics = [
            engine.guide.answer(state, prompt, topic, prompt.seat)
            for topic in ("hint", "plays", "ten", BRIEFING, "threats")
        ]
        topics += [engine.guide.answer(state, prompt, topic, None) for topic in (BRIEFING, "plays")]
        view = engine.rules.view(state, prompt.seat)
        return engine.narrator.question(state, prompt), engine.computer(state, prompt), topics, view

    while match.prompt:
        if match.between_actions or match.half_made:
            save = match.save()
            first = Match.restore(engine.rules, Save(save.checkpoint))
            if first.prompt.seat == match.prompt.seat and match.prompt.private:
                other = encode(reshuffled(first.state, match.prompt.seat, random))
                assert known(Match.restore(engine.rules, replace(save, checkpoint=other))) == known(match)
                compared += 1
        match.answer(engine.computer(match.state, match.prompt))
    assert compared > 100


def test_bo_s_hand_shapes_no_story_deed_gist_or_answer_that_others_get():
    def overheard(hand):
        game = scene(
            "flaming-arrow spy", hand, 5, kastles={2: {"gunpowder": [1], "saboteurs": [2], "catapults": 1}}
        )
        heard = []
        for answer in ("flaming-arrow", "done", "moat", "done", hand.split()[0], "boat", "boat", "done"):
            heard += [
                game.ask(topic, seat) for topic in (BRIEFING, "threats", "plays") for seat in (None, ANN, 3)
            ]
            heard += [game.play(answer).lines(), game.lines(ANN), game.ask(BRIEFING, BO).private]
        return heard

    assert overheard("water jacko") == overheard("crucible spy")


def test_a_look_names_a_card_only_to_its_holder_or_to_whoever_is_drawing():
    game = scene("spy moat", "dragon", 5)
    hidden = game.look("wizard", 1)
    assert hidden.private and hidden.parts[0].startswith("Hidden.")
    assert game.look("dragon", 1) == hidden
    assert game.look("moat", 1).parts[0] == "Moat, slot 2."
    for viewer in (None, 3):
        assert {game.look(piece, viewer).parts[0] for piece in GAME.pieces} == {hidden.parts[0]}
    game.play("spy", "seat-2", "1")
    assert game.look("wizard", 1).parts[0] == "Wizard, red dot."
    assert game.look("wizard", 2) == hidden


def test_a_refusal_does_not_name_a_card_that_could_be_a_wall():
    game = scene("moat", "dragon")
    assert game.refusal("dragon") == game.refusal("spy")
