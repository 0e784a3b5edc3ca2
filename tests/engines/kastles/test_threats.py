"""Warnings and advice, each checked against really playing the attack in every possible way."""

from random import Random

import pytest

from engines.core.match import Match
from engines.kastles.box import WALLS, Box
from engines.kastles.events import WallsFell
from engines.kastles.guide.chances import blows
from engines.kastles.guide.threats import threats_to
from engines.kastles.rules.harm import Fate
from engines.kastles.state import Deed
from tests.engines.kastles.scene import scene

ANN, BO = 1, 2
RULES = ["do-or-die", "unscanned-walls"]


def arranged(seed, hand):
    """Ann's turn against a random kastle. With real cards, a hidden royal card can be either wall."""
    random = Random(seed)
    walls = sorted(random.sample(WALLS, random.choice([1, 2, 2, 3, 3, 4, 6])))

    def some(places):
        return [wall for wall in places if random.random() < 0.5]

    kastle = {
        "walls": walls,
        "gunpowder": some(walls),
        "saboteurs": some(walls),
        "jackos": some(wall for wall in WALLS if wall not in walls)[:1],
        "royal": sorted(random.sample(walls, 2)) if walls[1:] and random.random() < 0.4 else [],
    }
    game = scene(
        hand,
        5,
        kastles={ANN: {"catapults": random.randrange(4)}, BO: kastle},
        rules=RULES + some(["chain-blasts", "big-whack"]),
        box={"rules.royal_is_wall": random.randrange(2)},
    )
    return game, Box(game.setup)


def endings(match, answer):
    """Each way that it can end with no defense: the walls that fell, and whether Bo is out."""
    if answer not in match.prompt.options:
        return set()
    found, trials = set(), [(match, answer, ())]
    while trials:
        before, option, fell = trials.pop()
        trial = Match.restore(before.rules, before.save())
        trial.answer(option)
        fell += sum((event.walls for event in trial.take_events() if isinstance(event, WallsFell)), ())
        if trial.prompt is None or trial.prompt.kind in ("action", "card"):
            found.add((fell, BO not in trial.state.survivors))
        else:
            options = ["done"] if trial.prompt.kind == "defend" else trial.prompt.options
            trials += [(trial, option, fell) for option in options]
    return found


def fate_of(ends):
    outs = {out for _, out in ends}
    return Fate.MAY_FALL if len(outs) > 1 else Fate.FALLS if True in outs else Fate.STANDS


def warned(box, state, deed):
    found = [threat for threat in threats_to(box, state, BO) if threat.deed is deed]
    return next((({*threat.runs}, threat.fate) for threat in found), None)


def happened(ends):
    return ({fell for fell, _ in ends}, fate_of(ends)) if any(fell for fell, _ in ends) else None


@pytest.mark.parametrize("seed", range(20))
def test_every_threat_is_what_really_happens(seed):
    game, box = arranged(seed, "flaming-arrow saboteur saboteur saboteur jacko moat")
    assert warned(box, game.state, Deed.IGNITE) == happened(endings(game.match, "flaming-arrow"))

    shots = endings(game.match, "fire")
    most = max((len(fell) for fell, _ in shots), default=0)
    assert warned(box, game.state, Deed.STRIKE) == happened({end for end in shots if len(end[0]) == most})

    a_turn_early = warned(box, game.state, Deed.SABOTAGE)
    game.play("done")
    assert a_turn_early == warned(box, game.state, Deed.SABOTAGE) == happened(endings(game.match, "done"))


@pytest.mark.parametrize("seed", range(20))
def test_an_attack_under_way_does_what_was_said(seed):
    game, box = arranged(seed, "flaming-arrow dragon moat")
    game.play("flaming-arrow" if "flaming-arrow" in game.options and seed % 3 else "dragon")
    while game.asks != "defend":
        game.play(game.options[-1])
    assert warned(box, game.state, game.state.attack.deed) == happened(endings(game.match, "done"))


@pytest.mark.parametrize("seed", range(10))
def test_every_blow_on_offer_can_really_be_struck(seed):
    game, box = arranged(seed, "flaming-arrow dragon spy jacko moat")
    answers = {Deed.IGNITE: "flaming-arrow", Deed.DRAGON: "dragon", Deed.STRIKE: "fire"}
    offered = blows(box, game.state, ANN)
    assert {answers[blow.deed] for blow in offered} == {*answers.values()} & {*game.options}
    for blow in offered:
        ends = endings(game.match, answers[blow.deed])
        assert blow.fate is fate_of({end for end in ends if end[0] == blow.walls})
        assert blow.walls in {fell for fell, _ in ends}


def test_threats_name_the_cause_the_cost_and_the_cure_for_the_asker_first():
    kastles = {ANN: {"catapults": 2}, BO: {"walls": [1, 2], "saboteurs": [2], "gunpowder": [1]}}
    assert (
        scene("moat", "spy", kastles=kastles)
        .hear("threats", BO)
        .startswith(
            "A Saboteur will bring down Bo's wall 2 as Bo's next turn ends. A Jacko would chase him off. "
            "Bo's wall 1 has Gunpowder: a Flaming Arrow could blow it up. Water washes Gunpowder off. "
            "Ann has two Catapults: one shot could smash Bo's last two walls, and put Bo out. "
            "A Crucible would throw the boulders back."
        )
    )


def test_a_jacko_laid_in_this_turn_is_too_late_to_keep_a_kastle_in():
    game = scene("jacko moat", "spy", kastles={ANN: {"walls": [1], "saboteurs": [1]}})
    assert "and put Ann out" in game.play("jacko", "rebuild", "3").ask("threats", ANN).parts[0]
    assert "Ann is out!" in game.play("done").said
    assert game.hear("threats", ANN) == "The game is over. Bo has won."


def test_the_dragon_is_a_threat_until_it_is_seen_in_the_discards():
    assert "Dragon" in scene("moat", "spy").hear("threats")
    assert "Dragon" not in scene("moat", "spy", position={"discards": ["dragon"]}).hear("threats")
