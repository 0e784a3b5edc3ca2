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
            options = [*at.prompt.options][: 1 if len(steps) > 6 else None]
            by_chance = random or (at.prompt.real and Random(table._parts.games.revision))
            option = by_chance.choice(options) if by_chance else game.engine.computer(at.state, at.prompt)
            steps.append(Step(at, option, at.offers[option]))
            at = at.then(option)
        return Origin(game.asked), worded(steps) or "Done", [step.option for step in steps]

    return table._queue.wait_for(choose)


def play_by_phrases(rig, most, random=None):
    """Each phrase must play its answers."""
    table, said = rig.table, []
    while len(said) < most and (before := rig.state)["prompt"]:
        origin, phrase, answers = next_move(table, random)
        reply = table.phrases.say(origin, phrase)
        if reply["text"].endswith("Say yes or no."):
            reply = table.phrases.say(origin, "yes")
        said.append((phrase, answers, reply))
        if rig.state["revision"] == before["revision"]:
            table.answer(origin, answers[0], None)
    return said
