"""From a phrase's sound to the table's reply. Any thread but the table's may call."""

from collections.abc import Callable
from functools import partial

from controller.listening.clip import Clip, from_wav
from controller.listening.context import context, is_number_due
from controller.listening.guesses import choose
from controller.listening.loader import Loader
from controller.table.input.phrases.door import LONGEST, Phrases, Sayable
from controller.table.origin import Origin
from engines.core.setup import Json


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
        guesses = self._loader.guesses(clip, context(moment.phrases), is_number_due(moment.phrases))
        guesses = guesses._replace(free=[guess for guess in guesses.free if len(guess.text) <= LONGEST])
        texts = [guess.text for guess in (*guesses.free, guesses.digit) if guess.text]
        meanings = (each.meaning for each in self._phrases().weigh(origin, texts))
        text, sure = choose(guesses, dict(zip(texts, meanings, strict=True)))
        reply = self._phrases().hear(origin, text, moment.revision, sure=sure)
        may_be_secret = moment.numbers_only and reply["outcome"] != "done"
        return reply | {"heard": "" if may_be_secret else text}
