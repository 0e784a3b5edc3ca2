from importlib import import_module

import pytest

from benchmarks import release
from benchmarks.__main__ import NAMES
from benchmarks.report import Row, table
from tests.support.programs import missing


@pytest.mark.parametrize("name", NAMES)
def test_every_benchmark_still_loads(name):
    try:
        assert callable(import_module(f"benchmarks.{name}").measure)
    except ModuleNotFoundError as error:
        if error.name not in ("cv2", "numpy", "PIL"):  # these come with an extra
            raise
        missing(error.name)


def test_a_measure_runs_on_the_releases_own_code_and_tests(tmp_path, monkeypatch):
    for package in ("controller", "tests"):
        (tmp_path / package).mkdir()
    (tmp_path / "tests/old_name.py").write_text("")
    (tmp_path / "controller/probe.py").write_text(
        "from benchmarks.release import moved\n"
        "def probe(text):\n print('noise')\n"
        " return [text, moved('tests.support.table', 'tests.old_name').__name__]"
    )

    def probe(text): ...

    probe.__module__ = "controller.probe"
    monkeypatch.delenv(release.VARIABLE, raising=False)
    assert release.measured(probe, "hello") is None
    with release.unpacked(str(tmp_path)) as folder:
        monkeypatch.setenv(release.VARIABLE, str(folder))
        assert release.measured(probe, "hello") == ["hello", "tests.old_name"]


def test_a_release_that_is_not_there_is_named():
    with pytest.raises(release.ReleaseError, match="no-such-thing"), release.unpacked("no-such-thing"):
        pass


def test_the_releases_figures_get_a_column():
    assert table([Row("A", "1", "2", met=False, released="3")]).endswith("| A | 1 | 2 | **missed** | 3 |")
    assert "Last release" not in table([Row("A", "1", "2")])
