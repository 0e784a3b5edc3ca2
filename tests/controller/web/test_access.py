from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.exceptions import HTTPException

from controller.table.origin import Origin
from controller.web import limits
from controller.web.access import CodeChecker


class Door:
    def __init__(self):
        self.now, self.checked = 0, []
        self._keeper = CodeChecker(self._identify, lambda: self.now)

    def _identify(self, token):
        self.checked.append(token)
        return Origin() if token == "right" else None

    def knock(self, token, address="ann"):
        try:
            self._keeper.admit(address, token)
        except HTTPException as refusal:
            return refusal.status_code
        return 200

    def guess(self, count):
        return [self.knock(f"guess {number}") for number in range(count)]


def test_too_many_wrong_codes_shut_out_that_address_alone_and_only_for_a_while():
    door = Door()
    assert door.guess(limits.WRONG_CODES + 1) == [401] * limits.WRONG_CODES + [429]
    assert (door.knock("right"), door.knock("right", "bo")) == (429, 200)
    door.now += limits.WRONG_CODE_SECONDS
    assert door.knock("right") == 200


def test_a_phone_that_repeats_a_stale_key_is_never_shut_out():
    door = Door()
    assert {door.knock("last game's key") for _ in range(100)} == {401}
    assert door.knock("right") == 200


def test_a_right_code_neither_counts_nor_wipes_the_count():
    door = Door()
    door.guess(limits.WRONG_CODES - 1)
    assert [door.knock(token) for token in ("right", "right", "one", "two")] == [200, 200, 401, 429]


def test_guesses_sent_together_are_limited_too():
    door = Door()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(door.knock, map(str, range(200))))
    assert len(door.checked) == limits.WRONG_CODES


def test_keys_that_have_ended_are_no_guesses():
    keys = {f"key-{number}": Origin(1) for number in range(limits.WRONG_CODES + 1)}
    checker = CodeChecker(keys.get)
    for key in list(keys):
        assert checker.admit("phone", key) == keys.pop(key)
        with pytest.raises(HTTPException) as refusal:
            checker.admit("phone", key)
        assert refusal.value.status_code == 401
