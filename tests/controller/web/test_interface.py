"""The command line, HTTP and MQTT of a running `tablecrier run`, as an outside program meets them."""

import re
import signal
import wave
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from controller.cli.arguments import parser
from tests.support.mosquitto import Subscriber, free_port
from tests.support.process import CODE, ROOT, RunningTable, until

POSITION = {
    "seat": 1,
    "phase": "play",
    "hands": [["red-archer", "rope"], ["tar"]],
    "monsters": [{"id": "m1", "kind": "orc", "health": 2, "arc": 1, "ring": "archer"}],
    "towers": [1, 2, 3, 4, 5, 6],
    "walls": [1, 2, 4],
    "fortified": [2],
    "pile": {"goblin": 2, "giant-boulder": 1},
    "keep": {"standing": True, "facing": "red", "weapons": ["ballista"]},
    "engineer": {"task": "pit", "committed": ["wood"]},
    "equipment": [{"kind": "barricade", "arc": 3, "ring": "knight"}],
}
TOPICS = "tablecrier/v1/den/"


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("table"), free_port()
    flags = ("--table", "den", "--mqtt-port", port, "--speech", f"wav:{folder / 'speech'}")
    with RunningTable(folder, *flags) as running:
        running.broker_port, running.first_state = port, running.get("state")
        yield running


@pytest.fixture
def state(table):
    return table.post("game", game="engines-of-war", players=["Ann", "Bo"], position=POSITION, seed=1)


def send(table, path, body=None, key=CODE):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    request = httpx.Request(
        "GET" if body is None else "POST", f"{table.url}/api/{path}", json=body, headers=headers
    )
    return table.http.send(request)


def health_of(state):
    return [monster["health"] for monster in state["view"]["monsters"]]


def test_a_new_table_is_healthy_and_has_no_game(table):
    health = send(table, "health", key=None).json()
    assert health["ok"] and health["broker"] == f"mqtt://127.0.0.1:{table.broker_port}"
    assert {"table", "voice", "mqtt", "readers", "web"} <= set(health["parts"])
    assert table.first_state == {"revision": 0, "game": None, "result": None, "prompt": None, "view": None}


def test_anyone_sees_the_position_and_its_prompt(table, state):
    assert send(table, "state", key=None).json() == state
    for name, given in POSITION.items():
        shown = state["view"][name]
        if name in ("monsters", "equipment"):
            given, shown = given[0], shown[0]
        assert ({key: shown[key] for key in given} if isinstance(given, dict) else shown) == given
    assert (state["prompt"]["kind"], state["prompt"]["seat"], state["result"]) == ("action", 1, None)
    assert {"id": "red-archer", "label": "Red Archer"} in state["prompt"]["options"]


@pytest.mark.parametrize("key", [None, "WRONG"])
def test_changing_anything_needs_the_code(table, state, key):
    changes = {
        "game": {"game": "castle-panic", "players": ["Eve"]},
        "answer": {"option": "done"},
        "command": {"command": "menu"},
        "menu": {"item": "new"},
        "seats/1/release": {},
        "seats/1/takeover": {},
        "saves/1/resume": {},
        "correct": {},
        "again": {},
        "settings": {},
        "tags/start": {"game": "kastles"},
        "tags/forget": {"game": "kastles", "piece": "spy"},
        "box": {"game": "kastles", "values": {}},
        "emulator/pads/play": {"piece": "red-archer"},
        "say": {"text": "done"},
        "learn": {"game": "kastles"},
        **{
            path: {}
            for path in ("undo", "redo", "back", "seats/1/claim", "hear", "see?game=kastles", "tags/photo")
        },
    }
    routes = table.http.get("/openapi.json").json()["paths"]
    assert sum("post" in methods for methods in routes.values()) == len(changes) + 2  # and /ask and /look
    assert {send(table, path, body, key).status_code for path, body in changes.items()} == {401}
    assert table.get("state") == state


def test_answers_and_undo_raise_the_revision_and_refusals_give_reasons(table, state):
    assert send(table, "undo", {}).status_code == 409
    hit = table.post("answer", option="red-archer", revision=state["revision"])
    assert health_of(hit) == [1]
    stale = {"revision": state["revision"]}
    for path, body in (
        ("answer", {"option": "tar"}),
        ("answer", {"option": "done", **stale}),
        ("undo", stale),
    ):
        reply = send(table, path, body)
        assert reply.status_code == 409 and reply.json()["reason"]
    undone = table.http.post("/api/undo").json()
    assert undone["view"] == state["view"] and undone["revision"] > hit["revision"] > state["revision"]


def test_of_answers_sent_together_one_wins_and_the_others_are_told(table, state):
    body = {"option": "done", "revision": state["revision"]}
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: send(table, "answer", body), range(6)))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert sum("someone else answered first" in reply.text for reply in replies) == 5
    assert table.get("state")["revision"] == state["revision"] + 1


def test_a_malformed_body_or_impossible_position_gives_every_reason(table, state):
    impossible = {"game": "castle-panic", "players": ["Ann"], "position": {"seat": 4, "towers": [9]}}
    for body in ({"game": 7, "chance": {"dice": "loaded"}}, impossible):
        reply = send(table, "game", body)
        assert reply.status_code == 422 and len(reply.json()["reasons"]) >= 2
    assert table.get("state") == state


def test_a_pad_plays_a_piece_and_speaks_a_refusal_with_a_200(table, state):
    for body, words in (
        ({"uid": "04A1B2C3D4E580"}, "Unknown tag"),
        ({"piece": "blue-knight"}, "Blue Knight"),
    ):
        last = table.get("speech")[-1]["id"]
        assert table.post("emulator/pads/play", **body) == state
        assert words in table.get("speech", after=last)[0]["text"]
    assert table.post("emulator/pads/look", piece="red-archer") == table.post("emulator/pads/play") == state
    assert health_of(table.post("emulator/pads/play", piece="red-archer")) == [1]
    assert send(table, "emulator/pads/third", {}).status_code == 404
    assert send(table, "emulator/pads/play", {"piece": "dragon-egg"}).status_code == 422


@pytest.mark.parametrize("topic", ["turn", "hand", "board", "keep", "engineer", "threats", "hint"])
def test_anyone_may_ask(table, state, topic):
    assert send(table, "ask", {"topic": topic}, key=None).json()["text"].endswith(".")


def test_a_private_prompt_takes_only_its_seats_key(table):
    players = ["Ann", "Bo", "Cy", {"name": "Cog", "seat": "computer"}]
    state = table.post("game", game="citadels", players=players, seed=1)
    keys = {seat: table.post(f"seats/{seat}/claim")["key"] for seat in (1, 2, 3)}
    assert "claimed Cy's seat" in table.get("speech")[-1]["text"]
    assert [send(table, f"seats/{seat}/claim", {}).status_code for seat in (1, 4)] == [409, 409]
    own = keys.pop(state["prompt"]["seat"])
    assert "options" not in state["prompt"]
    option = send(table, "state", key=own).json()["prompt"]["options"][0]["id"]
    tries = [
        send(table, "answer", {"option": o}, key) for o in (option, "x") for key in (CODE, *keys.values())
    ]
    assert len({(reply.status_code, reply.text) for reply in tries}) == 1 and tries[0].status_code == 403
    assert send(table, "answer", {"option": option}, own).status_code == 200
    assert own not in table.output


@pytest.mark.parametrize("relay", [False, True])
def test_the_topics_follow_the_game(table, state, relay):
    with Subscriber(table.broker_port) as early:
        early.wait_for("state", state)  # by now the broker has it all
    with Subscriber(table.port if relay else table.broker_port, relay=relay) as phone:
        phone.wait_for("state", state)
        last = table.get("speech")[-1]["id"]
        phone.wait_for("state", state := table.post("answer", option="red-archer"))
        phone.wait_for("speech", (lines := table.get("speech", after=last))[-1])
        assert phone.values("speech")[-len(lines) :] == lines
        phone.wait_for("status", "online")
        for part in ("keep", "engineer"):
            phone.wait_for(part, state["view"][part])
    retained = {topic for topic, _, kept in phone.messages if kept}
    assert retained == {TOPICS + name for name in ("status", "state", "table", "keep", "engineer")}


def test_names_stay_text_in_topics_speech_and_the_terminal(table):
    names = ["#/+/$SYS", "<b>[[h@l'oU]]</b>", "{0} %s \\x1b", "\u202eRobin"]
    with Subscriber(table.broker_port, "#") as phone:
        phone.wait_for("state", table.post("game", game="castle-panic", players=names, seed=1))
        assert [player["name"] for player in phone.values("table")[-1]["players"]] == names
    assert {topic.removeprefix(TOPICS) for topic, *_ in phone.messages} <= {
        *("status", "state", "table", "speech", "keep", "engineer", "presence")
    }
    said = " ".join(line["text"] for line in table.get("speech"))
    assert all(name in said for name in names)
    until(lambda: "Robin" in table.output)
    assert names[2] in table.output and not re.search("[\x1b\u202e]", table.output)
    for name in ("\x1b[2J", "\x01200S", "A\x00", "A" * 41):
        assert send(table, "game", {"game": "castle-panic", "players": [name]}).status_code == 422


def test_speech_is_recorded_and_the_code_is_shown_nowhere(table, state):
    with wave.open(str(until(lambda: sorted(table.folder.glob("speech/*-speech.wav")))[0])) as wav:
        assert wav.getnframes() > wav.getframerate() / 2
    shown = [send(table, path).text for path in ("health", "state", "speech", "table", "me", "qr.svg")]
    assert CODE not in "".join([*shown, table.output]) and "Traceback" not in table.output


def test_the_manual_names_every_route_command_and_flag(table):
    manual = (ROOT / "docs/api.md").read_text()
    paths = table.http.get("/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"`((?:GET|POST) /api/[^` ?]+)[`?]", manual)) == routes
    assert [word for word in words_of(parser()) if not re.search(rf"[` ]{word}\b", manual)] == []


def words_of(command):
    for action in command._actions:
        yield from action.option_strings[-1:]
        if action.nargs == "A...":
            for name, inner in action.choices.items():
                yield from (name, *words_of(inner))


def test_a_stop_signs_off_and_exits_cleanly(tmp_path):
    port = free_port()
    with RunningTable(tmp_path, "--mqtt-port", port) as table, Subscriber(port) as phone:
        table.stop(signal.SIGTERM)
        phone.wait_for("status", "offline")
    assert table.process.returncode == 0
