"""A table on a club's Mosquitto: outages, and the overview of all its tables."""

from contextlib import closing

import pytest

from controller.mqtt.publisher import Publisher
from tests.browser.scenes import LAST_STAND, MARKUP, SIEGE
from tests.support.browser import Narration, Phone
from tests.support.mosquitto import Mosquitto, Subscriber
from tests.support.process import RunningTable, until


@pytest.fixture
def broker(tmp_path):
    """Each test has its own broker and table, since it stops them."""
    with Mosquitto(tmp_path) as running:
        yield running


@pytest.fixture
def table(broker, tmp_path):
    with RunningTable(tmp_path / "club", "--mqtt", broker.address, "--table", "Library") as running:
        yield running


@pytest.fixture
def phone(browser, table, request):
    with Phone(browser, table.url, width=320, **getattr(request, "param", {})) as opened:
        yield opened


def card(phone, name):
    return phone.page.locator("li", has=phone.page.locator(f"h2:text-is('{name}')"))


def test_a_phone_plays_on_without_the_broker_and_outlives_a_restart_of_the_table(broker, table, phone):
    phone.shows(table.post("game", **SIEGE)).sit_as("Ann")
    broker.stop()
    phone.shows(table.post("answer", option="wood"))
    table.stop()
    phone.wait("main.stale")
    assert phone.axe() == []
    broker.start()
    table.start()
    said = Narration(table)
    phone.shows(table.get("state")).choose("red-knight")
    phone.says(until(lambda: said.lines)[-1])
    assert phone.texts("#now-title") == ["Your move, Ann"]
    assert phone.open("log").texts("#spoken-panel li").count("Resuming Engines of War.") == 1


def test_a_phone_keeps_to_its_own_table_while_another_has_its_name(broker, table, phone):
    phone.shows(state := table.post("game", **SIEGE))
    with closing(Publisher(broker.address, "Library", print)) as other:
        other.start()
        phone.says('also named "Library"')
        assert not table.get("health")["parts"]["mqtt"]["ok"]
        other.on_state(state | {"revision": 999})
        other.on_speech({"id": table.get("speech")[-1]["id"] + 1, "text": "From next door."})
        with Subscriber(broker.address.port) as witness:
            witness.wait_for("state", state | {"revision": 999})
        said = Narration(table)
        phone.shows(table.post("answer", option="wood")).says(until(lambda: said.lines)[-1])
        assert "From next door." not in phone.open("log").texts("#spoken-panel li")


@pytest.mark.parametrize("phone", [{"path": "tables"}], indirect=True, ids=["tables"])
def test_the_overview_follows_every_table_on_the_broker(broker, table, phone):
    state = table.post("game", **LAST_STAND | {"players": [MARKUP, "Bo"]})
    others = [Publisher(broker.address, f"Room {number}", print) for number in range(1, 12)]
    try:
        for other in others:
            other.start()
            other.on_table(table.get("table"))
            other.on_state(state)
        phone.page.get_by_text("12 of 12 online").wait_for()
        assert phone.texts("h2") == ["Library", *(f"Room {number}" for number in range(1, 12))]
        card(phone, "Library").get_by_text(f"{MARKUP}'s move").wait_for()
        table.post("answer", option="done")
        card(phone, "Library").get_by_text("Bo's move").wait_for()
    finally:
        for other in others:
            other.close()
    card(phone, "Room 11").get_by_text("Offline").wait_for()
    phone.page.get_by_text("1 of 12 online", exact=True).wait_for()
    assert (phone.axe(), phone.overflow(), phone.texts("img[src=x]")) == ([], 0, [])
    with Subscriber(broker.address.port) as stranger:
        for topic, payload in (("status", "online"), ("table", '{"players": 7}')):
            stranger.client.publish(f"tablecrier/v1/Attic/{topic}", payload, qos=1, retain=True)
        card(phone, "Attic").get_by_text("cannot be read").wait_for()
    broker.stop()
    card(phone, "Library").get_by_text("Out of date").wait_for()
    assert "does not know which tables are online" in phone.texts("main > p")[0]
    broker.start()
    card(phone, "Library").get_by_text("Live").wait_for()
    assert card(phone, "Attic").locator(".status").inner_text() == "Out of date"
