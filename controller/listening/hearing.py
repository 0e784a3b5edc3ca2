"""From a phrase's sound to the table's reply. Any thread but the table's may call."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from controller.listening.clip import Clip, from_wav
from controller.listening.context import context
from controller.listening.loader import Loader
from controller.table.input.phrases.door import LONGEST, Phrases, Sayable, Weighed
from controller.table.origin import Origin
from engines.core.setup import Json

SURE = 0.6
"""From this chance on, the table acts."""
LIKELY = 0.08
"""From this one on, it asks first, or answers a question."""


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
        guesses = [
            guess for guess in self._loader.guesses(clip, context(moment.phrases)) if len(guess[0]) <= LONGEST
        ]
        text, sure = choose(guesses, self._phrases().weigh(origin, [text for text, _ in guesses]))
        reply = self._phrases().hear(origin, text, moment.revision, sure=sure)
        may_be_secret = moment.numbers_only and reply["outcome"] != "done"
        return reply | {"heard": "" if may_be_secret else text}


def choose(guesses: Sequence[tuple[str, float]], weighed: Sequence[Weighed]) -> tuple[str, bool]:
    """The text to give the table, and whether it is sure. Guesses that mean the same add up."""
    chances: dict[str, float] = defaultdict(float)
    wordings: dict[str, str] = {}
    for (text, chance), each in zip(guesses, weighed, strict=True):
        if each.meaning:
            chances[each.meaning] += chance
            wordings.setdefault(each.meaning, text)
    best = max(chances, key=chances.__getitem__, default="")
    if chances[best] >= LIKELY:
        return wordings[best], chances[best] >= SURE
    # It means nothing that can be done, but the table may be able to say why.
    return (guesses[0][0] if guesses and guesses[0][1] >= LIKELY else ""), False
