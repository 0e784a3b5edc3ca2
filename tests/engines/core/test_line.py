import pytest

from engines.core.line import Line, Verbosity


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        (Line("Hit."), ["Hit.", "Hit.", "Hit."]),
        (Line("Hit.", brief="", more="Turn it."), ["", "Hit.", "Hit. Turn it."]),
        (Line("Orc hit.", "Hit.", "Go.", full="It is hit."), ["Hit.", "Orc hit.", "It is hit. Go."]),
        (Line("", more="Turn it."), ["", "", "Turn it."]),
    ],
)
def test_a_line_at_brief_normal_and_full_verbosity(line, heard):
    assert [line.at(verbosity) for verbosity in Verbosity] == heard
