"""Whole games against really shuffled decks, as the full list of answers that the first release needed."""

from random import Random
from typing import NamedTuple

from engines.citadels.box import HIDDEN
from engines.core.match import Match
from engines.core.setup import SeatKind
from tests.engines.castle_panic import real_box
from tests.engines.citadels.real_deck import RealTable
from tests.engines.kastles.friends import Friends

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")


class Answer(NamedTuple):
    option: str
    kind: str
    seat: int
    private: bool
    why: str
    """What the prompt is about, where its kind does not say."""
    holder: int
    """Whose piece it is, if it is one."""
    turn: int
    turn_of: int | None
    round: int


def seated(kinds):
    return [{"name": name, "seat": kind} for name, kind in zip(NAMES, kinds, strict=False)]


def given(rig):
    """Every answer that people have given in the open game, with those that a piece implied."""
    game = rig.table._parts.games.game
    return rig.table._queue.wait_for(
        lambda: [
            option for number in range(game.file.current + 1) for option in game.file.step(number).answers
        ]
    )


def script(rig, game, kinds, seed):
    """The rig is left with that game open, for `start_afresh`."""
    if game == "kastles":
        friends = Friends(rig, seed, seated(kinds))
        while rig.state["prompt"]:
            friends.step()
    elif "citadels" in game:
        rig.start(game, seated(kinds), chance={"cards": "table"})
        table = RealTable(rig, Random(seed), missed_calls=0)
        while rig.state["prompt"]:
            table.play()
    else:
        rig.start(game, seated(kinds), seed, chance=real_box.CHANCE)
        return _without_unseen_trades(_described(rig, real_box.answers(game, kinds, seed)))
    return _described(rig, given(rig))


def start_afresh(rig, options=None):
    """The open game from its start, with the same seed, and an earphone for each tracked seat."""
    setup = rig.table._parts.games.game.setup
    players = [{"name": seat.name, "seat": seat.kind} for seat in setup.seats]
    chance = {"cards": setup.cards, "tokens": setup.tokens, "dice": setup.dice}
    rig.start(setup.game, players, setup.seed, chance=chance, options=options)
    for seat in setup.numbers:
        if setup.seat(seat).kind is SeatKind.TRACKED:
            rig.give_earphone(seat)


def _described(rig, options):
    game = rig.table._parts.games.game
    rules, match, answers = game.engine.rules, Match.start(game.engine.rules, saves=False), []
    for option in options:
        prompt, view = match.prompt, rules.view(match.state, None)
        why = getattr(prompt.about, "why", None) or getattr(prompt.about, "source", "")
        holder = getattr(prompt.about, "partner", 0) if prompt.kind == "take" else 0
        facts = (prompt.kind, prompt.seat, prompt.private, str(why), holder or prompt.seat)
        answers.append(Answer(option, *facts, rules.turns(match.state), view["seat"], view.get("round", 0)))
        if prompt.kind == "call" and option != "nobody":
            unseen = [seat for seat in match.state.seats if HIDDEN in match.state.player(seat).characters]
            answers[-1] = answers[-1]._replace(holder=unseen[0])
        elif prompt.kind == "claimant":
            answers[-2] = answers[-2]._replace(holder=prompt.options[option])
        match.answer(option)
    assert match.result is not None
    return answers


def _without_unseen_trades(answers):
    """Two trusted seats just swap their cards."""
    unseen = set()
    for place, answer in enumerate(answers):
        if (answer.kind, answer.option) == ("action", "trade"):
            asked = answers[place + 1].kind == "partner"
            if answers[place + 1 + asked].kind != "give":
                unseen |= {place, place + asked}
    return [answer for place, answer in enumerate(answers) if place not in unseen]
