"""Makes the phone's pictures from real games. From the repository's root: python -m docs.images.dashboard"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.scenes import SIEGE
from tests.support.browser import Phone, chromium
from tests.support.process import RunningTable

CITADELS = {
    "game": "citadels",
    "players": ["Ann", "Bo", "Cy", "Di"],
    "seed": 1,
    "position": {
        "characters": [["thief"], ["king"], ["bishop"], ["warlord"]],
        "gold": [4, 3, 2, 6],
        "hands": [["castle", "docks", "observatory"], ["manor"], [], []],
        "cities": [
            ["tavern", "market", "palace"],
            ["temple", "church", "manor", "prison", "watchtower", "tavern", "market"],
            ["harbor", "cathedral"],
            ["fortress", "keep", "town-hall", "monastery"],
        ],
    },
}


def shoot(phone, name, ready):
    phone.glance().wait(ready)
    phone.page.screenshot(path=Path(__file__).with_name(f"{name}.png"))


with (
    TemporaryDirectory() as folder,
    RunningTable(folder) as table,
    chromium() as browser,
    Phone(browser, table.url, device_scale_factor=1.5) as phone,
):
    phone.shows(table.post("game", **SIEGE)).sit_as("Ann")
    shoot(phone, "dashboard", "main:has(#briefing):has(.attacker)")
    phone.tap("[data-card=blue-swordsman]")
    shoot(phone, "card", ".preview p")
    phone.prefer(theme="dark").shows(table.post("game", **CITADELS)).sit_as("Ann").choose("take-gold")
    shoot(phone, "citadels", "main:has(.card.playable):has(.attacker)")
