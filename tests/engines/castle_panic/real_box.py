"""A simulated real box. One game knows every card, and the other hears only what is laid on the pad."""

from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from engines.castle_panic.rules.play import Play
from engines.core.match import Match
from engines.core.prompt import Prompt
from tests.support.invariants import open_game

CHANCE = {"cards": "table", "tokens": "table"}
_is_automatic = Prompt.automatic.fget


@contextmanager
def _every_question_asked():
    pick = Play.pick_monster
    with (
        patch.object(Prompt, "automatic", False),
        patch.object(Play, "pick_monster", lambda play, monsters, *rest: pick(play, [*monsters] * 2, *rest)),
    ):
        yield


def _move(engine, match, random, clever):
    prompt, state = match.prompt, match.state
    if prompt.kind == "card":
        decks = {deck: deck for deck in prompt.about.decks}
        choice = Prompt("deck", prompt.seat, decks, prompt.about, False, False, False, None, {})
        wanted = engine.computer(state, choice) if random.random() < clever else random.choice(list(decks))
        deck = state.decks[wanted]
        heap = deck.unseen if deck.size else {card: 1 for card in deck.discards if card in prompt.options}
        return random.choices(list(heap), list(heap.values()))[0] if heap else wanted
    if prompt.kind == "token":
        return random.choices(list(prompt.options), [state.pile[token] for token in prompt.options])[0]
    return engine.computer(state, prompt) if random.random() < clever else random.choice(list(prompt.options))


def _unsaid(seats, seat):
    """The verbs that this seat need not tell the table."""
    if seats[seat - 1] != "trusted":
        return ()
    return ("discard", "trade") if set(seats) == {"trusted"} else ("discard",)


def answers(game, seats, seed, clever=1.0):
    """What the players of these seats tell the table in one whole game, played with really shuffled decks.

    Fails if the table does not offer a move that is legal with the cards that they really hold.
    """
    random, given = Random(seed), []
    with _every_question_asked():
        engine = open_game(game, len(seats), seed, chance=CHANCE)
        real = Match.start(engine.rules, saves=False)
        table = Match.start(open_game(game, seats, seed, chance=CHANCE).rules, saves=False)
        while real.prompt:
            prompt, asked = real.prompt, table.prompt
            option = _move(engine, real, random, clever)
            # Trusted seats draw, discard and swap among themselves unseen, so the table skips those prompts.
            same = asked.kind == prompt.kind and (asked.seat == prompt.seat or asked.kind == "take")
            assert same or prompt.kind not in ("action", "token"), f"the table asks {asked}"
            unsaid = prompt.kind == "action" and option in _unsaid(seats, prompt.seat)
            if same and not unsaid and not (prompt.kind == "card" and option in real.state.decks):
                assert option in asked.options, f"{option} is refused at a {asked.kind} prompt"
                given += [] if _is_automatic(asked) else [option]
                table.answer(option)
            real.answer(option)
    assert table.result == real.result
    return given
