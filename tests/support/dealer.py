"""A tagged box, and a hand that lays its pieces: draws at random, and plays what it can."""

from collections import Counter
from contextlib import closing
from random import Random

from controller.table.storage.records import Records, Tag
from controller.table.tags.registry import COMMAND, command_cards
from engines.catalog import GAMES


class Dealer:
    """Use `enroll`, start a game with tracked seats, then lay `next_tags` until the game is over."""

    def __init__(self, game, seed=1):
        self.game = GAMES[game]
        self._random = Random(seed)
        self._uses = Counter()
        kinds = [(piece.box, piece.id, piece.count) for piece in self.game.pieces.values()]
        kinds += [(COMMAND, card, 2) for card in command_cards(game) if card not in self.game.pieces]
        self.copies = {
            piece: [Tag(self._uid(), box, piece) for _ in range(count)] for box, piece, count in kinds
        }

    def enroll(self, data_dir):
        with closing(Records(data_dir, recover=False)) as records:
            records.change_tags([tag for tags in self.copies.values() for tag in tags])

    def next_tags(self, state, suggestion=None):
        """The UIDs that answer the prompt of this `GET /api/state`. `suggestion` is the option to take."""
        prompt = state["prompt"]
        options = [option["id"] for option in prompt["options"]]
        choice = suggestion or self._pick(prompt["kind"], options)
        if choice in self.copies:
            return [self._copy(choice, prompt["kind"] in ("card", "token", "arrange"))]
        if choice.isdecimal() and len(choice) == 1:
            return [self._copy(choice)]
        number = options.index(choice) + 1
        return [*(self._copy("next") for _ in range(number)), self._copy("select")]

    def _pick(self, kind, options):
        pieces = [option for option in options if option in self.game.pieces]
        if kind in ("card", "token") and pieces:
            return self._random.choices(pieces, [self.game.pieces[piece].count for piece in pieces])[0]
        return self._random.choice(pieces) if kind == "action" and pieces else options[0]

    def _copy(self, piece, drawn=False):
        """Copies take turns, so that none is laid again before it could have come round."""
        self._uses[piece, drawn] += 1
        return self.copies[piece][self._uses[piece, drawn] % len(self.copies[piece])].uid

    def _uid(self):
        return (
            (b"\x04" + self._random.randbytes(self._random.choice((3, 6, 9))).replace(b"\x88", b"\x87"))
            .hex()
            .upper()
        )
