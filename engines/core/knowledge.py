"""Whether anyone has learned something hidden, by comparing what each seat could know before and after."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from engines.core.game import Game
from engines.core.match import Match
from engines.core.prompt import Use
from engines.core.setup import Setup


def anyone_learned(
    game: Game, setup: Setup, before: Match[Any], after: Match[Any], answers: Sequence[str]
) -> bool:
    """From these answers, or from the prompt that followed. When in doubt, the answer is yes."""
    rules, prompt = after.rules, after.prompt
    if not answers:  # a correction begins, which shows nobody anything new
        return False
    if rules.chances_taken(after.state) > rules.chances_taken(before.state):
        return True
    if prompt and not after.correcting:
        # A real piece is being turned up, or a seat is shown cards that are not in its own hand.
        offers_cards = any(_cards(game, list(prompt.options)))
        if offers_cards and (prompt.real or (prompt.private and prompt.use is not Use.SPEND)):
            return True
        # A card that was chosen in private is now asked about in public, as its target is.
        if before.prompt and before.prompt.private and not prompt.private and any(_cards(game, [*answers])):
            return True
    # Naming a card, as the Assassin does, puts it in the view without showing it.
    named = Counter(_only_named(before, answers))

    def seen(match: Match[Any], seat: int) -> Counter[str]:
        return Counter(_cards(game, rules.view(match.state, seat)))

    return any(seen(after, seat) - seen(before, seat) - named for seat in setup.numbers)


def _only_named(before: Match[Any], answers: Sequence[str]) -> Iterator[str]:
    """The first answers, as far as they take no card from a hand or a pile. A phrase gives several."""
    match = Match.restore(before.rules, before.save()) if answers[1:] else before
    for place, answer in enumerate(answers, 1):
        if match.prompt is None or match.prompt.use or answer not in match.prompt.options:
            return
        yield answer
        if place < len(answers):
            match.answer(answer)


def _cards(game: Game, shown: Any) -> Iterator[str]:
    """Every piece that some JSON names."""
    if isinstance(shown, str):
        if shown in game.pieces or any(game.is_card_of(shown, piece) for piece in game.pieces):
            yield shown
    elif isinstance(shown, dict | list | tuple):
        for part in shown.values() if isinstance(shown, dict) else shown:
            yield from _cards(game, part)
