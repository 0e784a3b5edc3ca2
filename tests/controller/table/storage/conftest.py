import pytest

pytest.register_assert_rewrite("tests.controller.table.storage.kills")
