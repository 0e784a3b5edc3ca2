"""Every title, played from its first deal on one shared phone: by taps, at 200% text, and by keyboard."""

import sys
from collections.abc import Iterator

from benchmarks.report import Row
from benchmarks.tables import scratch
from engines.catalog import GAMES
from tests.browser.playing import WAYS, play_out, sit_in_every_seat
from tests.support.browser import Phone, chromium
from tests.support.process import RunningTable

NAMES = ("Ann", "Bo", "Cy")
LABELS = {"taps": "By taps", "large-text": "By taps at 200% text", "keyboard": "By keyboard"}


def measure() -> Iterator[Row]:
    with scratch() as folder, RunningTable(folder) as table, chromium() as browser:
        for seed, (way, set_up) in enumerate(WAYS.items()):
            answers = []
            for game in GAMES.values():
                body = {"game": game.id, "players": NAMES[: max(2, game.players[0])], "seed": seed}
                try:
                    with Phone(browser, table.url) as phone:
                        sit_in_every_seat(phone, table, body)
                        count = play_out(phone, game.id, *set_up(phone))
                    assert table.get("state")["result"], "The phone showed no choices."
                    answers.append(count)
                except Exception as error:
                    print(f"{game.id}, {way}: {error!r}", *getattr(error, "__notes__", ()), file=sys.stderr)
            figure = f"{len(answers)} of {len(GAMES)} titles, in {sum(answers):,} answers"
            yield Row(LABELS[way], "all", figure, len(answers) == len(GAMES))
