import httpx
import pytest

from controller.settings import Settings, WebSettings
from controller.voice.settings import VoiceSettings
from controller.wiring import WiredTable
from tests.support.process import CODE


@pytest.fixture(scope="module")
def wired(tmp_path_factory):
    """A whole table in this process, on loopback."""
    settings = Settings(
        data_dir=tmp_path_factory.mktemp("data"),
        web=WebSettings("127.0.0.1", 0),
        speech=VoiceSettings("none"),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLECRIER_CODE", CODE)
        patch.setattr("sys.stdin", None)
        with WiredTable(settings, greet=lambda _: None) as running:
            yield running


@pytest.fixture(scope="module")
def http(wired):
    headers = {"Authorization": f"Bearer {CODE}"}
    with httpx.Client(base_url=wired.web.urls()[0], headers=headers, timeout=60, trust_env=False) as client:
        yield client
