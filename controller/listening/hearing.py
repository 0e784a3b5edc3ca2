"""From a phrase's sound to the table's reply. Any thread but the table's may call."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from controller.listening.clip import Clip, from_wav
from controller.listening.context import context, numbers
from controller.listening.loader import Loader
from controller.table.input.phrases.door import LONGEST, Phrases, Sayable, Weighed
from controller.table.origin import Origin
from engines.core.setup import Json

SURE = 0.6
"""From this chance on, the table acts."""
LIKELY = 0.08
"""From this one on, it asks first, or answers a question."""
SECOND_LOOK = 0.15
"""From this one on, it asks about a digit that was found only by listening for digits."""

Guesses = Sequence[tuple[str, float]]


class Hearing:
    def __init__(self, loader: Loader, phrases: Callable[[], Phrases]) -> None:
        """The table has its `phrases` only once it has started."""
        self._loader = loader
        self._phrases = phrases

    def begin(self, origin: Origin) -> Callable[[Clip], Json]:
        """Call it as a phrase begins, and what it gives as that ends. A stale phrase is dropped."""
        return partial(self._hear, origin, self._phrases().sayable(origin))

    def begin_wav(self, origin: Origin) -> Callable[[bytes], Json]:
        """The same for a file. Raises `NotInstalledError`, and what it gives raises `InvalidError`."""
        hear = self.begin(origin)
        self._loader.load()
        return lambda wav: hear(from_wav(wav))

    def _hear(self, origin: Origin, moment: Sayable, clip: Clip) -> Json:
        guesses, weighed = self._guess(origin, clip, context(moment.phrases))
        text, sure = choose(guesses, weighed)
        is_stray_word = bool(guesses) and " " not in guesses[0][0] and weighed[0].outcome == "unknown"
        if is_stray_word and not likeliest(guesses, weighed) and (digits := numbers(moment.phrases)):
            # A clipped "four" passes for "fall". Told to expect a digit, Whisper finds it, but is too eager.
            number = likeliest(*self._guess(origin, clip, digits), least=SECOND_LOOK)
            text = number[0] if number else text
        reply = self._phrases().hear(origin, text, moment.revision, sure=sure)
        may_be_secret = moment.numbers_only and reply["outcome"] != "done"
        return reply | {"heard": "" if may_be_secret else text}

    def _guess(self, origin: Origin, clip: Clip, told: str) -> tuple[Guesses, list[Weighed]]:
        guesses = [guess for guess in self._loader.guesses(clip, told) if len(guess[0]) <= LONGEST]
        return guesses, self._phrases().weigh(origin, [text for text, _ in guesses])


def choose(guesses: Guesses, weighed: Sequence[Weighed]) -> tuple[str, bool]:
    """The text to give the table, and whether it is sure."""
    if best := likeliest(guesses, weighed):
        return best[0], best[1] >= SURE
    # It means nothing that can be done, but the table may be able to say why.
    return (guesses[0][0] if guesses and guesses[0][1] >= LIKELY else ""), False


def likeliest(
    guesses: Guesses, weighed: Sequence[Weighed], least: float = LIKELY
) -> tuple[str, float] | None:
    """Of the guesses that mean something. Those that mean the same add up."""
    chances: dict[str, float] = defaultdict(float)
    wordings: dict[str, str] = {}
    for (text, chance), each in zip(guesses, weighed, strict=True):
        if each.meaning:
            chances[each.meaning] += chance
            wordings.setdefault(each.meaning, text)
    best = max(chances, key=chances.__getitem__, default="")
    return (wordings[best], chances[best]) if chances[best] >= least else None
