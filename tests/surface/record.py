"""Record the public surface of this commit, as a release. Later commits are tested against every record.

python -m tests.surface.record 0.2.0
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.surface import command_line, games, menus, network
from tests.surface.facts import Facts

RELEASED = Path(__file__).with_name("released")
AREAS = {"command-line": command_line, "network": network, "menus": menus, "games": games}


def survey(area, released=None):
    """`released` tells a survey that cannot look everywhere what to look for."""
    facts = Facts()
    with TemporaryDirectory() as folder:
        AREAS[area].survey(facts, Path(folder), released)
    return facts


if __name__ == "__main__":
    if len(sys.argv) != 2 or (folder := RELEASED / sys.argv[1]).exists():
        sys.exit("Name a release that has no record yet: python -m tests.surface.record VERSION")
    surveyed = {area: survey(area) for area in AREAS}
    folder.mkdir()
    for area, facts in surveyed.items():
        facts.write(folder / f"{area}.json")
    print(f"Wrote {folder}")
