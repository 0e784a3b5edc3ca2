from contextlib import ExitStack, closing

import pytest

from controller.mqtt import publisher
from controller.mqtt.broker import EmbeddedBroker
from tests.support.mosquitto import Mosquitto, eventually


@pytest.fixture
def embedded():
    with closing(EmbeddedBroker()) as broker:
        broker.start()
        yield broker


@pytest.fixture
def mosquitto(tmp_path):
    with Mosquitto(tmp_path) as broker:
        yield broker


@pytest.fixture(params=["embedded", "mosquitto"])
def broker(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def publish_to(notices, monkeypatch):
    monkeypatch.setattr(publisher, "RETRY_SECONDS", (0.02, 0.02))
    with ExitStack() as stack:

        def start(address, name="den", *, connects=True):
            part = stack.enter_context(closing(publisher.Publisher(address, name, notices.append)))
            part.start()
            eventually(lambda: part.health().ok if connects else notices)
            return part

        yield start
