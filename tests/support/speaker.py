"""A player who says each move: the computer's choices, in the words that the table says back."""

from random import Random

from controller.table.origin import Origin
from engines.core.phrases.readings import Step, worded
from engines.core.phrases.trial import Trial


def next_move(table, random=None):
    """Who speaks, the phrase, and its answers. With `random`, any legal move will do."""

    def choose():
        game = table._parts.games.game
        at, steps = Trial.of(game.match, game.step.save, game.engine.phrases), []
        while not steps or (
            at.half_made and not at.prompt.real and game.private_to in (None, at.prompt.seat)
        ):
            options = [option for option in at.prompt.options if option != "show-hand"]
            by_chance = random or (at.prompt.real and Random(table._parts.games.revision))
            option = by_chance.choice(options) if by_chance else game.engine.computer(at.state, at.prompt)
            steps.append(Step(at, option, at.offers[option]))
            at = at.then(option)
        return Origin(game.asked), worded(steps) or "Done", [step.option for step in steps]

    return table._queue.wait_for(choose)


def play_by_phrases(rig, most=2000, random=None):
    """Returns how many moves that took. Each phrase must play its own answers, after a yes at most."""
    table, moves = rig.table, 0
    while moves < most and rig.state["prompt"]:
        origin, phrase, answers = next_move(table, random)
        reply = table.phrases.say(origin, phrase)
        if reply["text"].endswith("Say yes or no."):
            reply = table.phrases.say(origin, "yes")
        played = table._parts.games.game.step.answers
        assert (reply["outcome"], sorted(played)) == ("done", sorted(answers)), (phrase, reply)
        moves += 1
    return moves
