from contextlib import ExitStack

import pytest

from controller.voice import output
from controller.voice.settings import VoiceSettings
from controller.voice.speaker import build


@pytest.fixture
def notices():
    return []


@pytest.fixture
def recaps():
    return []


@pytest.fixture
def start(notices, recaps, monkeypatch):
    monkeypatch.setattr(output, "CHECK_SECONDS", 600)  # the tests check for themselves
    with ExitStack() as stack:

        def start(cards, **settings):
            speaker = build(VoiceSettings(**settings), notices.append, cards, recaps.append)
            stack.callback(speaker.close)
            speaker.start()
            return speaker

        yield start
