"""The picture cards, in a real browser."""

import json

from engines.catalog import GAMES
from tests.engines.citadels.scene import KIDS
from tests.support.browser import Phone, chromium
from tests.support.process import RunningTable

PICTURES = """async () => {
  const folder = "/static/games/citadels";
  const { BUILDINGS } = await import(`${folder}/buildings.js`);
  const { FIGURES } = await import(`${folder}/figures.js`);
  return Object.entries({ ...BUILDINGS, ...FIGURES }).map(([id, parts]) => [id, JSON.stringify(parts)]);
}"""


def test_every_card_has_its_own_picture_and_a_child_plays_a_turn_by_pictures(tmp_path):
    position = {
        "characters": [["thief"], ["king"], ["warlord"]],
        "hands": [["manor"], ["palace"], []],
    }
    with RunningTable(tmp_path) as table, chromium() as browser:
        table.post("game", game=KIDS, players=["Ann", "Bo", "Cy"], position=position)
        seat = json.dumps({"number": 1, "key": table.post("seats/1/claim")["key"]})
        with Phone(browser, table.url, path="", width=320) as phone:
            page = phone.page
            pictures = dict(page.evaluate(PICTURES))
            assert pictures.keys() == GAMES["citadels"].pieces.keys()
            assert len(set(pictures.values())) == len(pictures)

            page.evaluate(
                "(seat) => localStorage.setItem('tablecrier.v1.seat', seat)", seat
            )  # as the first release kept it
            page.reload()
            for option in ("take-gold", "done", "manor"):
                phone.wait(f"main:not(.loading) [data-option={option}]")
                assert phone.texts("[data-option]:not(:has(svg))") == []
                phone.choose(option, lambda selector: phone.tap(f"{selector} svg"))
            phone.wait("[data-city='1'] [data-district=manor]")
            assert (phone.texts("[data-card=palace]"), phone.overflow()) == ([], 0)
