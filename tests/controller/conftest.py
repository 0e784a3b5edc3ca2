import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory


@pytest.fixture
def pins(monkeypatch):
    """Mock pins in place of the Pi's, for parts that are built the way the real table builds them."""
    factory = MockFactory()
    factory.reset()
    monkeypatch.setattr(Device, "pin_factory", factory)
    yield factory
    factory.close()


@pytest.fixture
def config(tmp_path):
    """Writes a settings file for a silent table on loopback, with the given text at its end."""

    def write(more="", speech="output = 'none'", port=0):
        path = tmp_path / "settings.toml"
        path.write_text(
            f"data_dir = 'data'\n[web]\nhost = '127.0.0.1'\nport = {port}\n[speech]\n{speech}\n{more}"
        )
        return path

    return write
