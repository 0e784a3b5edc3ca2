import pytest

from controller.table.api import RefusedError
from controller.table.ports import Fitted
from tests.support.table import HOST, Rig


def test_the_menu_shuts_down_only_after_a_yes_and_moves_no_number(tmp_path):
    calls = []
    with Rig(tmp_path, fitted=Fitted(keypad=True, shut_down=lambda: calls.append(1))) as rig:
        rig.start()
        rig.press("menu")
        rig.pick("settings")
        numbers = {
            "speech": "1",
            "guide": "2",
            "box": "3",
            "welcome": "4",
            "own-guide": "5",
            "shut-down": "9",
        }
        assert rig.menu["keys"] == numbers
        assert "Shut the table down?" in rig.press("9")
        rig.pick("no")
        assert not calls
        rig.press("9", "select")
        assert calls == [1]


def test_a_computer_that_the_table_cannot_switch_off_has_no_such_item(tmp_path):
    with Rig(tmp_path) as rig:
        rig.press("menu")
        rig.pick("settings")
        assert [*rig.menu["keys"]] == ["speech", "guide", "box", "welcome"]


@pytest.mark.parametrize(
    ("keypad", "seat", "allowed"), [(True, None, False), (False, 1, False), (False, None, True)]
)
def test_a_phone_may_only_with_the_code_and_where_the_table_has_no_keys(tmp_path, keypad, seat, allowed):
    calls = []
    with Rig(tmp_path, fitted=Fitted(keypad=keypad, shut_down=lambda: calls.append(1))) as rig:
        rig.start()
        phone = rig.claim(seat) if seat else HOST
        rig.table.command(phone, "menu")
        for item in ("settings", "shut-down"):
            rig.table.choose(phone, item, None)
        if allowed:
            rig.table.choose(phone, "yes", None)
        else:
            with pytest.raises(RefusedError, match="a press at the table"):
                rig.table.choose(phone, "yes", None)
        assert bool(calls) == allowed
