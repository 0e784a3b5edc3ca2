"""One browser and one table serve the tests here. Each test starts the game that it needs."""

from contextlib import ExitStack
from itertools import count

import pytest

from tests.support.browser import Phone, chromium
from tests.support.process import RunningTable

PUT_DOWN = """async () => {
  await window.reader?.stop().catch(() => {});
  const { prefer, PREFERENCES } = await import("/static/js/preferences.js");
  for (const [name, { initial }] of Object.entries(PREFERENCES)) prefer(name, initial);
}"""


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def table(tmp_path_factory):
    with RunningTable(tmp_path_factory.mktemp("table")) as running:
        yield running


@pytest.fixture(scope="package")
def drawer(browser, table):
    """Loading the page costs more than most tests do, so phones that have joined are kept for the next."""
    phones = {}
    with ExitStack() as stack:

        def take(number):
            if number not in phones:
                phones[number] = stack.enter_context(Phone(browser, table.url))
            return phones[number]

        yield take


@pytest.fixture
def pick_up(drawer):
    """Gives another phone at each call. It knows the table code, and loses its seat with the next game."""
    numbers = count()
    with ExitStack() as stack:

        def take():
            phone = drawer(next(numbers))
            stack.callback(_put_down, phone)
            return phone.open("play")

        yield take


@pytest.fixture
def phone(pick_up):
    return pick_up()


def _put_down(phone):
    """Undoes what a test may leave behind, even one that failed or skipped half way."""
    try:
        phone.check()
    finally:
        phone.page.keyboard.up("Enter")
        phone.page.emulate_media(color_scheme="light", reduced_motion="reduce", contrast="no-preference")
        phone.page.evaluate(PUT_DOWN)
        phone.page.set_viewport_size({"width": 360, "height": 640})
        # The screen with the least to redraw. It is not awaited, since a new game may still turn to its own.
        phone.page.evaluate("location.hash = 'settings'")
