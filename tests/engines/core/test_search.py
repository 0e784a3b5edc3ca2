"""The search never peeks: twins that differ in all that a seat cannot know get the same move and hint."""

from dataclasses import replace
from random import Random

import pytest

from engines.catalog import GAMES
from engines.core import pile
from engines.core.codec import encode
from engines.core.match import Match, stored_state
from engines.core.player import Player, reply
from engines.core.setup import Level
from engines.core.testing.setups import setup_for
from engines.core.testing.speech import check_words


def redeal(rack, heap, random):
    for slot, card in enumerate(rack):
        if card:
            pile.put(heap, card)
            rack[slot] = random.choice(sorted(heap))
            pile.take(heap, rack[slot])


def scramble_castle_panic(box, state, seat, random):
    state.on_top.reverse()
    for other, rack in enumerate(state.racks, 1):
        for slot, card in enumerate(rack if box.hidden_hands and other != seat else ()):
            if card:
                one = [card]
                redeal(one, state.decks[box.cards[card].deck].unseen, random)
                rack[slot] = one[0]


def scramble_citadels(_box, state, seat, random):
    rivals = [state.player(other) for other in state.others(seat)]
    cards = [*state.deck, *(card for rival in rivals for card in rival.hand)]
    hidden = [
        *(card for rival in rivals for card in rival.characters),
        *filter(None, [state.round.face_down]),
    ]
    random.shuffle(cards)
    if state.round.picks + 1 == len(state.players) and state.phase == "draft":
        hidden = hidden[:-1]  # the last to pick may be shown the face-down card
    random.shuffle(hidden)
    for rival in rivals:
        rival.rack = [card and cards.pop() for card in rival.rack]
        rival.characters, rival.passed_on = [hidden.pop() for _ in rival.characters], []
    state.deck, state.round.face_down = cards, hidden[0] if hidden else state.round.face_down


def scramble_kastles(_box, state, seat, random):
    for other, kastle in state.kastles.items():
        redeal(kastle.rack if other != seat else [], state.stock, random)
        for place in kastle.places.values():
            if place.standing and not place.spy:
                one = [place.card]
                redeal(one, state.stock, random)
                place.card = one[0]


CASES = {
    "engines-and-wizards": ({}, scramble_castle_panic),
    "castle-panic": ({"friends-close": True}, scramble_castle_panic),
    "citadels": ({}, scramble_citadels),
    "kids-citadels": ({}, scramble_citadels),
    "kastles": ({}, scramble_kastles),
}


def twins(game, seed, answers):
    """At each choice: what each twin does and is told."""
    options, scramble = CASES[game]
    setup, random = setup_for(game, 4, seed, options=options), Random(seed)
    engine, other = GAMES[game].open(setup), GAMES[game].open(replace(setup, seed="another"))
    match, box = Match.start(engine.rules), getattr(engine.rules, "box", None)
    for _ in range(answers):
        if (prompt := match.prompt) is None:
            return
        save = match.save()
        if prompt.kind in ("action", "character", "victim") and match.half_made_answers is not None:
            state = stored_state(engine.rules, save.checkpoint)
            scramble(box, state, prompt.seat, random)
            twin = Match.restore(other.rules, replace(save, checkpoint=encode(state), reached=None))
            if twin.prompt and (twin.prompt.kind, {*twin.prompt.options}) == (prompt.kind, {*prompt.options}):
                yield [
                    (Player(each).choose(game, Level.STRONG), reply(each, game, "hint", prompt.seat).parts[0])
                    for each, game in ((engine, match), (other, twin))
                ]
        match.answer(engine.computer(match.state, prompt))


@pytest.mark.parametrize("game", CASES)
def test_what_a_seat_cannot_know_changes_neither_its_move_nor_its_hint(game):
    pairs = list(twins(game, seed=1, answers=36))
    assert len(pairs) > 8
    for one, other in pairs:
        assert one == other
        check_words(one[1])


def test_the_twins_do_catch_a_peek(monkeypatch):
    monkeypatch.setattr("engines.citadels.computer.imagining.seen_by", lambda state, _: state)
    assert any(one != other for one, other in twins("citadels", seed=1, answers=36))


@pytest.mark.parametrize("level", [Level.NORMAL, Level.STRONG])
@pytest.mark.parametrize(("game", "players"), [(game, GAMES[game].players[0]) for game in GAMES])
def test_a_game_is_played_to_its_end_and_the_same_each_time(game, players, level):
    def played():
        engine = GAMES[game].open(setup_for(game, ["computer"] * players, 2))
        match, player = Match.start(engine.rules, saves=False), Player(engine)
        while match.prompt and (level is Level.NORMAL or engine.rules.turns(match.state) < 5):
            match.answer(player.choose(match, level))
        return engine, match

    engine, match = played()
    assert not match.between_actions or not engine.rules.faults(match.state)
    assert level is Level.NORMAL or encode(played()[1].state) == encode(match.state)
    assert level is Level.STRONG or match.result
