"""A phrase as a move: done if it has one reading, and otherwise asked about or explained."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from controller.table.game.open_game import OpenGame
from controller.table.input.moves import Moves
from controller.table.input.phrases.intent import Detail, Intent, Outcome, refused
from controller.table.origin import Origin
from engines.core.english import listed, sentence
from engines.core.laying import Laid, Skip
from engines.core.phrasebook import Word
from engines.core.phrases.common import REMARKS, TALK, UNKNOWN
from engines.core.phrases.grammar import number_of, shared_out
from engines.core.phrases.lexicon import Phrase
from engines.core.phrases.readings import Reading, Search, Step, parting, worded
from engines.core.phrases.trial import Trial
from engines.core.prompt import ACTION
from engines.core.setup import SeatKind

_MOST_UNKNOWN = 2
_MOST_LISTED = 6
_MOST_SAYABLE = 150
_WISH = re.compile(
    r"(?<!\bi )(?<!\bwe )(?<!die )(?<!will )\b(roll|throw|draw|pull|be) (me |us )?(an?|the|another)\b"
    r"|\b(go on|let us|i will|going to|want)\b"
)
"""A real die or piece is reported, so "roll a six" may be only a hope."""


class Plays:
    """For one origin, at the prompt that the game is asking."""

    def __init__(self, game: OpenGame, moves: Moves, origin: Origin, *, aloud: bool) -> None:
        self._game, self._moves, self._origin, self._aloud = game, moves, origin, aloud
        self._book = game.engine.phrases
        self._start = Trial.of(game.match, game.step.save, self._book)

    def read(self, phrase: Phrase, *, only_asks: bool = False) -> Intent | None:
        """None if it is no attempt at a move. With `only_asks`, a legal one is confirmed."""
        needed = [word for word in phrase.words if word.needed]
        strange = sum(word.means(UNKNOWN) for word in needed)
        if any(word.means(TALK) for word in needed) or strange > min(_MOST_UNKNOWN, len(needed) - strange):
            return None
        words = self._book.reword([word for word in phrase.words if not word.means(UNKNOWN)])
        search = Search(self._start, words, self._may_answer)
        readings = search.readings()
        if not (readings and readings[0].actions == 1) and (
            apart := shared_out(words, self._book.vocabulary)
        ):
            whole = [
                each for each in Search(self._start, apart, self._may_answer).readings() if not each.left
            ]
            words, readings = (apart, whole) if whole else (words, readings)
        if readings:
            is_wish = readings[0].steps[0].prompt.real and _WISH.search(phrase.text) is not None
            doubtful = only_asks or bool(strange) or is_wish or self._is_slight(phrase, readings[0])
            return self._settle(readings, words, doubtful=doubtful)
        return None if strange else self._implied(words) or self._why_not(search.nearest, words)

    def take(self, option: str) -> Intent:
        """An option that was named exactly."""
        start = self._start
        if start.prompt and option not in start.offers:
            return refused(self._game.engine.narrator.refusal(start.state, start.prompt, option))
        return self._settle(Search(self._start, (), self._may_answer).readings([option]), (), doubtful=False)

    def complete(self, detail: Detail, phrase: Phrase, number: int | None) -> Intent | None:
        """None if the phrase is no reply to the question. A bare `number` may be a place in its list."""
        fork = self._start
        for option in detail.given:
            fork = fork.then(option)
        words = [word for word in phrase.words if not word.means("no") or word is not phrase.words[0]]
        if number is not None:
            words = [Word(str(number), frozenset([f"#{number}"]))]
        begun = self._start.offers[detail.given[0]].names if detail.given else ""
        if begun in ("to-discard", "to-trade") and re.search(r"\b(play|cast)\b", phrase.text):
            return None  # a change of mind, which must not cost the card
        # A reply may repeat the verb, or the partner.
        said = {sense for word in detail.words for sense in word.senses if sense.startswith(("to-", "seat-"))}
        words = [replace(word, needed=False) if word.senses & said else word for word in words]
        replies = [
            each.answers
            for each in Search(fork, self._book.reword(words), self._may_answer).replies(detail.among)
        ]
        needed = [word for word in words if word.needed]
        if not replies and len(needed) == 1 and 0 < (place := number_of(needed[0]) or 0) <= len(detail.among):
            replies = [(detail.among[place - 1],)] if len(detail.among) <= _MOST_LISTED else []
        search = Search(self._start, detail.words, self._may_answer)
        readings = [each for reply in replies for each in search.readings([*detail.given, *reply])]
        if readings:
            readings = [*{each.gist: each for each in readings}.values()]
            return self._settle(readings, detail.words, doubtful=detail.doubtful)
        return (
            self._why_not(search.nearest, ())
            if replies and not any(word.is_verb for word in needed)
            else None
        )

    def sayable(self, detail: Detail | None) -> Iterator[str]:
        """Whole moves, shortest first, up to a limit."""
        fork = self._start
        for option in detail.given if detail else ():
            fork = fork.then(option)
        runs: list[tuple[Step, ...]] = [
            (Step(fork, option, fork.offers[option]),) for option in (detail.among if detail else fork.offers)
        ]
        for run in runs:
            yield worded(run)
            if len(runs) < _MOST_SAYABLE and not run[-1].prompt.real:
                end = run[-1].at.then(run[-1].option)
                if end.half_made and self._may_answer(end):
                    runs += [(*run, Step(end, option, offer)) for option, offer in end.offers.items()]

    def _may_answer(self, trial: Trial) -> bool:
        """A phrase goes on to another player's question only within its own action, as in a trade."""
        prompt, origin, first = trial.prompt, self._origin, self._game.prompt
        assert prompt and first
        if prompt.private and (self._aloud or not (origin.seat == prompt.seat or origin.at_table)):
            return False
        if prompt.seat == first.seat or (prompt.real and not prompt.private):
            return True
        is_person = self._game.setup.seat(prompt.seat).kind is not SeatKind.COMPUTER
        return is_person and bool(trial.answers) and not (prompt.private or origin.owner)

    def _is_slight(self, phrase: Phrase, reading: Reading) -> bool:
        """One word that may be no more than an exclamation, or that names nothing."""
        needed = [word for word in phrase.words if word.needed]
        if len(needed) > 1:
            return False
        prompt, vocabulary = reading.steps[0].prompt, self._book.vocabulary
        everyday = any(word.means(vocabulary.everyday) for word in needed)
        cries = prompt.kind == ACTION and any(word.means("cry") for word in phrase.words)
        is_card = prompt.kind == ACTION and any(word.means(vocabulary.cards) for word in needed)
        points = re.search(
            r"\b(another|again|that|this|those|an?)\b" if is_card else r"\bagain\b", phrase.text
        )
        is_remark = everyday or cries or (points is not None and not prompt.real)
        return is_remark or phrase.guessed or not (reading.taken or reading.lacks)

    def _settle(self, readings: Sequence[Reading], words: Sequence[Word], *, doubtful: bool) -> Intent:
        first = readings[0]
        if readings[1:]:
            return self._ask(*parting(readings), words, doubtful=doubtful)
        if first.lacks:
            return self._ask(first, [*first.end.offers], words, doubtful=doubtful or first.doubtful)
        warnings = self._game.question.warnings if self._game.question else {}
        move = Intent(
            Outcome.DONE,
            sentence(worded(first.steps) or "Done")[:-1],
            lambda _, echo: self._moves.run(self._origin, first.answers, echo),
            secret_of=self._secret_of(first),
            warning=warnings.get(first.answers[0], ""),
        )
        if first.left:
            return replace(move, warning="The rest must wait until that is done.").confirmed()
        return move.confirmed() if doubtful or first.doubtful else move

    def _ask(self, run: Reading, among: Sequence[str], words: Sequence[Word], *, doubtful: bool) -> Intent:
        so_far = sentence(worded(run.steps))
        question = f"{so_far} {self._choices(run.end, among)}".strip()
        detail = Detail((*words,), run.answers, (*among,), doubtful)
        return Intent(
            Outcome.ASKED, question, None, question, self._secret_of(replace(run, lacks=True)), detail
        )

    def _choices(self, at: Trial, among: Sequence[str]) -> str:
        assert at.prompt
        labels = self._game.engine.narrator.question(at.state, at.prompt).labels
        named = [labels[option] for option in among] if len(among) <= _MOST_LISTED else []
        choices = sentence("; or ".join(named) if any("," in each for each in named) else listed(named, "or"))
        return f"{self._book.asks(at.prompt)} {choices}".strip()

    def _secret_of(self, run: Reading) -> int | None:
        prompts = [*(step.prompt for step in run.steps), *[run.end.prompt] * run.lacks]
        return next((each.seat for each in prompts if each and each.private), self._game.private_to)

    def _implied(self, words: Sequence[Word]) -> Intent | None:
        """A piece that is named too early would skip something, if it were laid. Said, it is confirmed."""
        game, things = (
            self._game,
            [word for word in words if word.needed and not word.means(f"{REMARKS} to-build")],
        )
        tells = len(things) < sum(word.needed for word in words)
        pieces = [*things[0].senses & game.definition.pieces.keys()] if len(things) == 1 and tells else []
        if not pieces or game.prompt is None or (self._aloud and game.hides):
            return None
        laid = Laid(pieces[0], self._origin.owner, turn=game.engine.rules.turns(game.state))
        skip = game.engine.means(game.state, game.prompt, laid)
        is_told = any(word.means("drew to-build") or word.text == "am" for word in words)
        if not (isinstance(skip, Skip) and is_told):
            return None
        is_tracked = game.hides and game.setup.seat(game.prompt.seat).kind is SeatKind.TRACKED
        if is_tracked and not (self._origin.at_table or self._origin.seat == game.prompt.seat):
            return None  # whether it then works would tell of the hand
        name, origin = game.definition.pieces[laid.piece].name, self._origin
        move = Intent(Outcome.DONE, name, lambda _, echo: self._moves.lay(origin, laid.piece, echo=echo))
        warning = skip.assumed or "That passes over what is being asked."
        return replace(move, warning=warning, secret_of=game.private_to).confirmed()

    def _why_not(self, nearest: Reading, words: Sequence[Word]) -> Intent | None:
        """A remark gets no lecture: only what names a piece or a verb of the game is explained."""
        game, end, left = self._game, nearest.end, nearest.left
        if not left or any(word.means(f"{REMARKS} doubtful") and not word.is_verb for word in left):
            return None
        reachable = end.prompt is not None and self._may_answer(end)
        secret_of = self._secret_of(replace(nearest, lacks=reachable))
        for at, among in (
            (self._start, words if nearest.actions == 1 else ()),
            (end, left if reachable else ()),
        ):
            attempt = self._book.attempt(at.prompt, among) if at.prompt else None
            if at.prompt and attempt and attempt not in (*at.prompt.options, *at.prompt.shortcuts):
                return refused(game.engine.narrator.refusal(at.state, at.prompt, attempt), secret_of)
        things = [word.text for word in left if not word.is_verb]
        if not nearest.steps or not (nearest.taken or things):
            return None
        odd = left[0].text if left[0].is_verb and nearest.taken else " ".join(things)
        if not nearest.taken:
            return refused(f"No move fits \u201c{odd}\u201d now.", secret_of)
        why = (
            f"{sentence(worded(nearest.steps))[:-1]} does not go with \u201c{odd}\u201d, so nothing was done."
        )
        if reachable and end.answers:
            return refused(f"{why} {self._choices(end, [*end.offers])}", secret_of)
        return refused(f"{why} {self._what_it_can_do(nearest.steps[0])}".strip(), secret_of)

    def _what_it_can_do(self, step: Step) -> str:
        game, prompt = self._game, step.prompt
        is_card = any(game.definition.is_card_of(step.option, piece) for piece in game.definition.pieces)
        if prompt.kind != ACTION or not is_card or (game.hides and not prompt.private):
            return ""
        return game.engine.guide.look(game.state, prompt, step.option, prompt.seat).parts[-1]
