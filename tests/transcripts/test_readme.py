import re

from tests.support.process import ROOT

POSITION = {
    "phase": "draw-up",
    "hands": [["green-swordsman", "rope"], None],
    "seat": 2,
    "monsters": [
        {"kind": "troll", "arc": 1, "ring": "knight"},
        {"kind": "orc", "arc": 3, "ring": "swordsman"},
    ],
    "engineer": {"task": "ballista"},
}
LAID = ("red-knight", "wood", "green", "goblin", "orc")


def test_the_readmes_turn_is_a_real_one(rig):
    players = [{"name": "Ann"}, {"name": "Bo", "seat": "trusted"}]
    opening = rig.start(players=players, position=POSITION, chance={"cards": "table", "tokens": "table"})
    rig.give_earphone(1)
    first = len(rig.ears.utterances)
    rig.lay(*LAID)
    heard = [opening[opening.index("Bo's turn") :], *(each.text for each in rig.ears.utterances[first:])]
    quoted = re.findall(r"^> (.*?)\\?$", (ROOT / "README.md").read_text(), re.MULTILINE)
    assert re.sub(r"\*\(.*?\)\* ", "", " ".join(quoted)) == " ".join(heard)
