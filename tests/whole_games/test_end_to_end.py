"""The whole product at once: tags on the emulated readers, real speech, a real broker and a real browser."""

import csv
import wave
from array import array
from statistics import correlation

import pytest

from tests.support.browser import Phone, chromium
from tests.support.dealer import Dealer
from tests.support.mosquitto import Mosquitto, Subscriber
from tests.support.process import RunningTable, tablecrier

GAME = "engines-of-war"
MOST_MOVES = 2000
RECORD_ANNOUNCEMENTS = """() => {
  window.announced = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) announced.push(...[...addedNodes].map((line) => line.textContent));
  }).observe(document.getElementById("announcer"), { childList: true });
}"""


@pytest.fixture
def browser():
    with chromium() as running:
        yield running


def import_tags(dealer, folder):
    with (folder / "tags.csv").open("w", newline="") as file:
        rows = [(tag.uid, tag.game, tag.piece) for tags in dealer.copies.values() for tag in tags]
        csv.writer(file).writerows([("uid", "game", "piece"), *rows])
    done = tablecrier("tags", "import", folder / "tags.csv", "--data-dir", folder / "data")
    assert done.returncode == 0, done.stderr


def play_by_tags(table, dealer, state):
    """Yields the state after each answer."""
    resting = None
    for _ in range(MOST_MOVES):
        revision = state["revision"]
        for uid in dealer.next_tags(state):
            if uid == resting:
                table.post("emulator/pads/play")
            state, resting = table.post("emulator/pads/play", uid=uid), uid
        assert state["revision"] > revision, table.get("speech")[-3:]
        yield state
        if state["result"]:
            return
    raise AssertionError("The game never ended.")


def assert_drawn(phone, state):
    view = state["view"]
    phone.shows(state)
    assert phone.values("data-space") == [f"{each['arc']} {each['ring']}" for each in view["monsters"]]
    assert phone.values("data-tower") == [str(arc) for arc in sorted(view["towers"])]
    assert sorted(phone.values("data-card")) == sorted(card for hand in view["hands"] for card in hand)


def seconds_of_speech(path):
    with wave.open(str(path)) as sound:
        assert max(array("h", sound.readframes(sound.getframerate()))) > 1000, f"{path.name} is silent"
        return sound.getnframes() / sound.getframerate()


def test_a_game_played_by_tags_is_spoken_published_and_shown_live(browser, tmp_path):
    dealer, recordings = Dealer(GAME), tmp_path / "speech"
    import_tags(dealer, tmp_path)
    with Mosquitto(tmp_path) as broker, Subscriber(broker.address.port) as outsider:
        flags = ("--mqtt", broker.address, "--speech", f"wav:{recordings}")
        with RunningTable(tmp_path, *flags) as table, Phone(browser, table.url, path="") as phone:
            outsider.wait_for("status", "online")
            phone.shows(table.get("state")).page.evaluate(RECORD_ANNOUNCEMENTS)
            earlier = table.get("speech")
            chance = {"cards": "table", "tokens": "table"}
            states = [table.post("game", game=GAME, players=["Ann", "Bo"], chance=chance, seed=1)]
            for state in play_by_tags(table, dealer, states[0]):
                if state["result"] or state["view"]["turn_number"] != states[-1]["view"]["turn_number"]:
                    assert_drawn(phone, state)
                states.append(state)
            said = table.get("speech", after=earlier[-1]["id"])
            outsider.wait_for("state", state)
            outsider.wait_for("speech", said[-1])
            worded = phone.on_screen([line["text"] for line in said])
            phone.until("(count) => announced.length >= count", len(worded))
            assert phone.page.evaluate("announced") == worded
            assert phone.texts("#now-title") == ["Game over"]
            # The broker fed the page: it hardly ever had to ask.
            assert phone.requests.count(("GET", f"{table.url}/api/state")) < len(states) / 10
        outsider.wait_for("status", "offline")

    assert state["view"]["turn_number"] > 5
    assert {"card", "token", "action", "task"} <= {each["prompt"]["kind"] for each in states[:-1]}
    assert outsider.values("speech")[-len(said) :] == said
    published = {each["revision"]: each for each in outsider.values("state")}
    assert all(published.get(each["revision"], each) == each for each in states)
    assert outsider.values("keep")[-1] == state["view"]["keep"]

    lines, files = [*earlier, *said], sorted(recordings.glob("*-speech.wav"))
    assert len(files) == len(lines)
    lengths = [len(line["text"]) for line in lines]
    assert correlation(lengths, [seconds_of_speech(path) for path in files]) > 0.9  # each file holds its line


def test_the_demo_plays_a_game_to_its_end_and_exits(tmp_path):
    with Mosquitto(tmp_path) as broker, Subscriber(broker.address.port) as outsider:
        flags = ("--mqtt", broker.address, "--pause", "0", "--seed", "1", "--players", "2")
        with RunningTable(tmp_path, *flags, command=("demo",)) as demo:
            assert demo.process.wait(120) == 0, demo.output
        outsider.wait_for("status", "offline")
    last, said = outsider.values("state")[-1], [line["text"] for line in outsider.values("speech")]
    assert (last["game"], last["prompt"]) == (GAME, None)
    assert last["result"] and last["view"]["turn_number"] > 5
    assert said[-1] in demo.output and "with the option Easier Battles." in demo.output
