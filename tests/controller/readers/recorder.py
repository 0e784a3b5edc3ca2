"""A stand-in for the table's queue, which keeps what the readers report."""

from concurrent.futures import Future
from functools import partial

from tests.support import process

A, B, C = "04A1B2C3D4E580", "04A1B211223381", "DEADBEEF"
LONG = "0102030405060708090A"


class Recorder:
    def __init__(self):
        self.touches = 0
        self.scans = []
        self.notices = []

    @property
    def uids(self):
        return [uid for _, uid in self.scans]

    def touch(self):
        self.touches += 1

    def scan(self, role, uid, origin=None):
        self.scans.append((role, uid))
        done = Future()
        done.set_result(None)
        return done

    def notice(self, text):
        self.notices.append(text)


wait_until = partial(process.until, seconds=20, every=0.001)
