import unicodedata

import pytest

from controller.cli.arguments import parser
from controller.cli.options import settings_for

SPACES = [chr(code) for code in range(0x10000) if unicodedata.category(chr(code)) == "Zs"]


@pytest.mark.parametrize("space", [*SPACES, "\t", " \u200b", "\ufeff "], ids=ascii)
def test_any_space_in_the_tables_name_is_read_as_a_plain_one(tmp_path, space):
    file = tmp_path / "settings.toml"
    file.write_text(f'table = "Room{space}1"', encoding="utf-8")
    command = ["run", "--config", str(file)]
    assert settings_for(parser().parse_args(command)).table == "Room 1"
    assert settings_for(parser().parse_args([*command, "--table", f"Room{space}2"])).table == "Room 2"
