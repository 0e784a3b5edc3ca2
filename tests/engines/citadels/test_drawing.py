"""The picture cards, in a real browser."""

import json

from playwright.sync_api import expect

from engines.catalog import GAMES
from tests.engines.citadels.scene import KIDS
from tests.support.browser import PATIENCE_MS, chromium
from tests.support.process import RunningTable

DOUBLE_TAP_MS = 350  # a second tap any sooner is ignored
expect.set_options(timeout=PATIENCE_MS)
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
        page = browser.new_page(viewport={"width": 320, "height": 640})
        page.add_init_script(f"localStorage.setItem('tablecrier.v1.seat', {json.dumps(seat)})")
        page.goto(f"{table.url}/static/index.html")

        pictures = dict(page.evaluate(PICTURES))
        assert pictures.keys() == GAMES["citadels"].pieces.keys()
        assert len(set(pictures.values())) == len(pictures)

        for option in ("take-gold", "done"):
            expect(page.locator(f"[data-option={option}]")).to_be_enabled()
            expect(page.locator(".options button:not(:has(svg))")).to_have_count(0)
            page.click(f"[data-option={option}] svg")
            page.wait_for_timeout(DOUBLE_TAP_MS)
        expect(page.locator("[data-option=manor]")).to_be_enabled()
        page.click(".own-hand [data-card=manor]")
        expect(page.locator("[data-city='1'] [data-card=manor]")).to_be_visible()
        expect(page.locator("[data-card=palace]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
