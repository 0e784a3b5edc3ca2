import json
import re
from pathlib import Path

import controller
from engines.catalog import FOLDERS, GAMES


def test_each_game_is_given_the_files_of_its_own_folder(http):
    index = http.get("/static/games/index.js")
    names = dict(json.loads(re.search(r"\[.*\]", index.text)[0]))
    assert index.headers["content-type"].startswith("text/javascript")
    assert set(names.values()) >= {"castle-panic", "citadels", "kastles"}
    for game, name in names.items():
        for file in ("index.js", "style.css"):
            served = http.get(f"/static/games/{name}/{file}")
            assert served.content == (FOLDERS[game] / "web" / file).read_bytes()


def test_the_rest_of_a_games_folder_is_not_served(http):
    for path in ("box.toml", "%2e%2e/box.toml"):
        assert http.get(f"/static/games/kastles/{path}").status_code == 404


def test_the_dashboard_names_no_game():
    static = Path(controller.__file__).parent / "web/static"
    texts = {path.name: path.read_text() for path in static.rglob("*.*") if "vendor" not in path.parts}
    assert "dashboard.js" in texts
    assert [(name, game) for name, text in texts.items() for game in GAMES if game in text] == []
