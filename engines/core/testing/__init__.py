"""A test kit for any game. It needs no table and no test runner."""
