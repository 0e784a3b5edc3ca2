import pytest

from controller.cli import main


@pytest.fixture
def command(capsys, tmp_path):
    """Runs `tablecrier` in this process, and gives its exit status and all that it printed."""
    (config := tmp_path / "settings.toml").touch()

    def run(*words, data=tmp_path / "data"):
        stored = () if words[0] == "simulate" else ("--config", config, "--data-dir", data)
        status = main([str(word) for word in (*words, *stored)])
        return status, "".join(capsys.readouterr())

    return run
