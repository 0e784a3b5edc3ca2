"""The manual's links lead somewhere, and its first game can be typed."""

import re

import pytest

from tests.support.process import ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_its_heading():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("has_played", [False, True])
def test_the_lines_to_type_on_a_laptop_start_a_game(rig, has_played):
    if has_played:
        rig.start("kastles")
    section = prose(ROOT / "docs/laptop.md").split("## Play in the terminal")[1].split("\n## ")[0]
    said = rig.enter(*re.findall(r"^\| `(.+?)` \|", section, re.MULTILINE))
    assert "Defend the Castle, Player 1 and Computer 2!" in said
    assert rig.menu is None and rig.state["prompt"]["kind"] == "action"
    assert "150 words a minute" in rig.enter("slower") and "Brief" in rig.enter("be brief")
