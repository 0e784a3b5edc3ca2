"""The real table with no devices: it takes inputs directly, and keeps all that it says and shows."""

import secrets
from contextlib import closing

from controller.table.origin import Origin
from controller.table.ports import Role
from controller.table.storage.records import Records, Tag
from controller.table.table import Table
from controller.table.tags.registry import box_of

HOST = Origin()


def own_device(seat):
    return Origin(seat, at_table=True, device=f"seat {seat}")


class Ears:
    """A `Voice` and a `Watcher`."""

    def __init__(self):
        self.utterances, self.sounds, self.states, self.tables, self.lines = [], [], [], [], []
        self.settings = {}
        self.earphones = set()
        self.stops = 0
        self.seat_settings, self.interrupted, self.stopped, self.prepared = {}, [], [], []
        self.say, self.play = self.utterances.append, self.sounds.append
        self.on_state, self.on_table, self.on_speech = (
            self.states.append,
            self.tables.append,
            self.lines.append,
        )

    def interrupt(self, seat=None):
        self.interrupted.append(seat)

    def stop(self, seat=None):
        self.stops += 1
        self.stopped.append(seat)

    def configure(self, *, seat=None, **settings):
        self.settings = self.settings if seat else settings
        self.seat_settings[seat] = settings

    def prepare(self, texts):
        self.prepared.append(texts)

    def wait_until_quiet(self, timeout):
        return True

    def has_earphone(self, seat):
        return seat in self.earphones


class Rig:
    """Each input returns what the loudspeaker said in reply. Use it in a `with` block."""

    host = HOST

    def __init__(self, folder, watchers=(), fitted=None):
        self.folder, self.fitted = folder, fitted
        self.ears = Ears()
        self.watchers = [self.ears, *watchers]
        self._heard = 0
        self.now = 0.0
        self.keys = []
        self.table = Table(folder, self.ears, self.watchers, lambda: self.now, fitted=fitted)

    def __enter__(self):
        try:
            self.table.start()
        except BaseException:
            self.table.close()
            raise
        return self

    def __exit__(self, *_):
        self.table.close()

    def restart(self):
        self.table.close()
        self.heard()
        self.table = Table(self.folder, self.ears, self.watchers, lambda: self.now, fitted=self.fitted)
        return self.__enter__().heard()

    def claim(self, seat):
        """A phone sits down. Returns its origin."""
        self.keys.append(self.table.claim(seat))
        return Origin(seat)

    def wake_phones(self):
        for key in self.keys:
            self.table.identify(key)

    def give_earphone(self, seat):
        self.ears.earphones.add(seat)
        self.press("menu")
        self.pick("phones", f"earphone-{seat}")

    def wait(self, seconds):
        """Let time pass, and return what the loudspeaker said meanwhile."""
        self.heard()
        self.now += seconds
        self.table.tick()
        self.table.state(HOST)
        return self.heard()

    def heard(self):
        """All that the loudspeaker has said since the last call."""
        new = self.ears.utterances[self._heard :]
        self._heard += len(new)
        return " ".join(utterance.text for utterance in new if utterance.seat is None)

    @property
    def state(self):
        return self.table.state(HOST)

    @property
    def view(self):
        return self.state["view"]

    @property
    def options(self):
        return [option["id"] for option in self.state["prompt"]["options"]]

    @property
    def menu(self):
        return self.table.table()["menu"]

    def start(self, game="engines-of-war", players=("Ann", "Bo"), seed=1, **request):
        """Computer seats are easy unless a test says otherwise, since a search takes time."""
        self.heard()
        players = [{"level": "easy"} | each if isinstance(each, dict) else each for each in players]
        self.table.start_game(HOST, {"game": game, "players": players, "seed": seed, **request})
        return self.heard()

    def answer(self, *options):
        return self._each(options, lambda option: self.table.answer(HOST, option, None))

    def pick(self, *items):
        """Items of the table's menu, by id, with the table's own controls."""
        return self._each(items, self._pick)

    def press(self, *commands):
        return self._each(commands, lambda command: self.table.press(command).result())

    def enter(self, *lines):
        return self._each(lines, lambda line: self.table.enter(line).result())

    def scan(self, *uids, role=Role.PLAY):
        return self._each(uids, lambda uid: self.table.scan(role, uid).result())

    def lay(self, *pieces, role=Role.PLAY):
        """A fresh copy of each."""
        return self.scan(*map(self.table.fresh_tag, pieces), role=role)

    def lay_at(self, seat, *pieces):
        """On that seat's own pad."""
        return self.scan_at(seat, *map(self.table.fresh_tag, pieces))

    def scan_at(self, seat, *uids):
        return self._each(uids, lambda uid: self.table.scan(Role.PLAY, uid, own_device(seat)).result())

    def press_at(self, seat, *commands):
        """On that seat's own keypad."""
        return self._each(commands, lambda command: self.table.press(command, own_device(seat)).result())

    def enroll(self, piece, game="engines-of-war"):
        """The UID of a newly enrolled copy, stored as an import would."""
        uid = f"04{secrets.token_hex(6).upper()}"
        with closing(Records(self.folder, recover=False)) as records:
            records.change_tags([Tag(uid, box_of(piece, game), piece)])
        return uid

    def _pick(self, item):
        assert item in [each["id"] for each in self.menu["items"]], self.menu
        self.table.enter(item).result()

    def _each(self, inputs, give):
        self.heard()
        for each in inputs:
            give(each)
        return self.heard()
