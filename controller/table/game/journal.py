"""The story of a game. Each step holds its own page, so the story is saved, and follows Undo and Redo."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from controller.table.game.news import News
from controller.table.storage.disk import StorageError
from controller.table.storage.game_file import Entry, GameFile, Page
from engines.core.event import Viewer
from engines.core.setup import Json

# An id is made of the page's serial, the count of public entries, and the count of one's own since the last.
# So it tells nothing of another seat's secrets, and is never used again after an Undo.
_IDS_A_PAGE = 10**6
_IDS_AN_ENTRY = 100


def entries_of(news: Sequence[News], turns_before: int, turns_after: int) -> tuple[Entry, ...]:
    to_come = sum(line.opens_turn is not None for line, audience in news if audience is None)
    entries = []
    for line, audience in news:
        opens = None if audience else line.opens_turn
        to_come -= opens is not None
        text = "" if line.for_seat else line.text if line.story is None else line.story
        if text or line.gist or opens:
            turn = max(turns_before, turns_after - to_come)
            entries.append(Entry(text, turn, audience, opens, line.gist, line.concerns))
    return tuple(entries)


class Journal:
    """Pages are read as they are needed. `retell` makes one for a step that the first release saved."""

    def __init__(self, file: GameFile, retell: Callable[[int], tuple[Entry, ...]]) -> None:
        self._file = file
        self._retell = retell
        self._pages: dict[int, Page] = {}

    @property
    def next_serial(self) -> int:
        """The last step is the newest, even if Undo has taken it back."""
        last = self._file.last
        with suppress(StorageError):
            if page := self._pages.get(last) or self._file.step(last).page:
                return page.serial + 1
        return last + 1

    def write(self, number: int, page: Page) -> None:
        """For a step that has just been saved, in place of any from there on."""
        self._pages[number] = page

    def read_ahead(self, most: int) -> bool:
        """Read some more pages, and tell whether any were left to read."""
        unread = [number for number in range(self._file.current + 1) if number not in self._pages]
        for number in unread[:most]:
            self._page(number)
        return bool(unread)

    def document(self, viewer: Viewer, after: int) -> list[Json]:
        shown, whose = [], None
        for number in range(self._file.current + 1):
            page = self._page(number)
            public = own = 0
            for entry in _heard(page, viewer):
                public, own = (public, own + 1) if entry.audience else (public + 1, 0)
                whose = entry.opens_turn or whose
                entry_id = page.serial * _IDS_A_PAGE + public * _IDS_AN_ENTRY + own
                if entry.text and entry_id > after:
                    shown.append({"id": entry_id, "turn": entry.turn, "seat": whose, "text": entry.text})
        return shown

    def backward(self, viewer: Viewer) -> Iterator[Entry]:
        """The latest first."""
        for number in range(self._file.current, -1, -1):
            yield from reversed(_heard(self._page(number), viewer))

    def since_last_turn(self, seat: int, viewer: Viewer) -> list[str]:
        """What has mattered to a seat in the turns after its last one, oldest first."""
        gists: list[str] = []
        sure, others_played = 0, False
        for entry in self.backward(viewer):
            if entry.opens_turn == seat and others_played:
                return gists[:sure][::-1]
            if entry.gist and (seat in entry.concerns or not entry.concerns):
                gists.append(entry.gist)
            if entry.opens_turn not in (None, seat):
                sure, others_played = len(gists), True
        return gists[::-1]

    def _page(self, number: int) -> Page:
        if number not in self._pages:
            try:
                page = self._file.step(number).page or Page(number, self._retell(number))
            except StorageError:
                page = Page(number, (Entry("This part of the saved game is damaged.", 0),))
            self._pages[number] = page
        return self._pages[number]


def _heard(page: Page, viewer: Viewer) -> list[Entry]:
    return [entry for entry in page.entries if entry.audience is None or viewer in entry.audience]
