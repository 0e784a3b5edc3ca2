import json
import shlex
from types import SimpleNamespace

import pytest

from controller.cli import main
from controller.cli.run import greet
from controller.settings import Settings
from controller.table.storage.folder import table_code
from engines.catalog import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_simulate_gives_the_same_finished_games_for_the_same_seed(command, game):
    words = ("simulate", game, "--games", 2, "--players", GAMES[game].players[-1], "--seed", 7, "--json")
    first, again = (json.loads(command(*words)[1]) for _ in range(2))
    assert first["games"] == first["finished"] == first["won"] + first["lost"] == 2
    assert first.pop("seconds") > 0 and again.pop("seconds") > 0
    assert first == again and first["turns"] >= 2


def test_simulate_follows_its_policy_and_names_a_wrong_count_of_players(command):
    words = ("simulate", "castle-panic", "--games", 2, "--seed", 1, "--json", "--policy")
    assert (
        json.loads(command(*words, "computer")[1])["turns"]
        > json.loads(command(*words, "random")[1])["turns"]
    )
    for players in (0, 500):
        status, told = command("simulate", "castle-panic", "--players", players)
        assert status == 1 and f"players, not {players}." in told


def test_a_renewed_code_reaches_a_running_table(rig, command, monkeypatch):
    monkeypatch.delenv("TABLECRIER_CODE", raising=False)
    old = command("code")[1]
    assert rig.table.identify(old)
    new = command("code", "--renew")[1]
    assert rig.table.identify(new) and not rig.table.identify(old)
    monkeypatch.setenv("TABLECRIER_CODE", "CHOSEN")
    assert command("code") == (0, "CHOSEN\n") and command("code", "--renew")[0] == 1


def test_the_greeting_names_a_command_that_shows_this_tables_code(tmp_path, capsys, monkeypatch):
    monkeypatch.delenv("TABLECRIER_CODE", raising=False)
    folder = tmp_path / "Ann's table"
    code = table_code(folder)
    web = SimpleNamespace(phone_urls=lambda: ["http://192.0.2.9:8080/"])
    greet(SimpleNamespace(settings=Settings(data_dir=folder), web=web))
    greeting = capsys.readouterr().out
    assert code not in greeting
    (config := tmp_path / "settings.toml").touch()
    words = shlex.split(greeting.split("run: tablecrier ")[1].splitlines()[0])
    assert main([*words, "--config", str(config)]) == 0
    assert capsys.readouterr().out == f"{code}\n"


@pytest.mark.parametrize(
    ("host", "urls", "words"),
    [
        ("0.0.0.0", ["http://192.0.2.9/", "http://pi-2.local/"], "also at http://pi-2.local/"),
        ("0.0.0.0", [], "Phones cannot reach it, because this computer is on no network."),
        ("127.0.0.1", [], "Phones cannot reach it, because it listens only on this computer."),
    ],
)
def test_the_greeting_has_a_qr_code_only_if_a_phone_could_use_it(tmp_path, capsys, host, urls, words):
    web = SimpleNamespace(host=host, phone_urls=lambda: urls, urls=lambda: ["http://127.0.0.1:8080/"])
    greet(SimpleNamespace(settings=Settings(data_dir=tmp_path), web=web))
    greeting = capsys.readouterr().out
    assert words in greeting
    assert ("█" in greeting) == bool(urls) != ("dashboard is at http://127.0.0.1:8080/" in greeting)


def test_a_demo_with_a_wrong_count_of_players_starts_no_table(command, tmp_path):
    told = command("demo", "--players", 500, "--host", "127.0.0.1", "--port", 0)
    assert told == (1, "tablecrier: Engines of War takes 1 to 6 players, not 500.\n")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("pause", ["inf", "nan", "-1", "soon"])
def test_a_demo_refuses_a_pause_that_it_cannot_wait(command, capsys, pause):
    with pytest.raises(SystemExit, match="2"):
        command("demo", "--pause", pause, "--host", "127.0.0.1", "--port", 0)
    assert "use a number of seconds from 0 to 3600" in capsys.readouterr().err
