"""The dashboard in real Chromium: a phone, its screen reader, and Wi-Fi that can go quiet."""

import socket
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.process import CODE, until
from tests.support.programs import missing, require, require_module

PACKAGES = Path(__file__).parents[1] / "browser" / "node_modules"
AXE = "axe-core/axe.min.js"
SCREEN_READER = "@guidepup/virtual-screen-reader/lib/esm/index.browser.js"
PATIENCE_MS = 20_000
MOST_TABS = 40
HOST = "127.0.0.1"
JOINED = f"#code={CODE}"

# Each window would otherwise load the address bar's own pages, at a third of a phone's cost.
_FLAGS = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,Translate"]
_CATCH_UP = """async () => {
  await (await import("/static/js/feed.js")).catchUp();
  (await import("/static/js/store.js")).update();
}"""
# A tap counts only once its screen has been seen. A test moves the page's clock on, in place of waiting.
_MOVABLE_CLOCK = """{
  const now = performance.now.bind(performance);
  window.skipped = 0;
  performance.now = () => now() + skipped;
}"""
_LINES = "import('/static/js/store.js').then(({ store }) => store.lines.map(({ text }) => text))"
_FOR_SCREEN = """async (lines) => {
  const { forScreen } = await import("/static/js/wording.js");
  return lines.map(forScreen).filter(Boolean);
}"""
_WAY_TO = """(selector) => {
  const [here, there] = [document.activeElement, document.querySelector(selector)];
  const isBehind = Boolean(here.compareDocumentPosition(there) & Node.DOCUMENT_POSITION_PRECEDING);
  return here.matches(selector) ? null : isBehind;
}"""
_PREFER = """async (preferences) => {
  const { prefer } = await import("/static/js/preferences.js");
  for (const [name, value] of Object.entries(preferences)) prefer(name, value);
}"""
_OFF_SCREEN = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const floor = document.querySelector("nav").getBoundingClientRect().top;
  return top < -scrollY || left < 0 || bottom + scrollY > floor || right > innerWidth;
}).map((element) => element.id || element.className)"""
_BROKEN_WORDS = r"""() => {
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const [range, broken] = [new Range(), []];
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement;
    if (holder.closest("svg, select, .unseen") || !holder.checkVisibility()) continue;
    const frame = holder.closest("button")?.getBoundingClientRect();
    for (const word of text.data.matchAll(/[\p{L}']{2,20}(?![\p{L}'])(?<![\p{L}']{21})/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const parts = range.getClientRects();
      const wraps = [...parts].some(({ top }) => top > parts[0].top + 2);
      if (wraps || parts[0]?.right > frame?.right + 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
_RUN_AXE = """async (rules) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: rules ?? tags, resultTypes: ["violations"] });
  return violations.flatMap(({ nodes }) => nodes.map((node) => `${node.html} ${node.failureSummary}`));
}"""
_START_READER = """async (source) => {
  const script = new Blob([source], { type: "text/javascript" });
  window.reader ??= (await import(URL.createObjectURL(script))).virtual;
  await reader.start({ container: document.body });
}"""


@contextmanager
def chromium():
    """While this is open, its thread has a running event loop, so `asyncio.run` cannot be used there."""
    require_module("playwright")
    from playwright.sync_api import sync_playwright

    program = require("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()


def _source(name):
    if not (PACKAGES / name).exists():
        missing(f"{name} (npm install --prefix tests/browser)")
    return (PACKAGES / name).read_text()


class Phone:
    """One phone with its own storage. Leaving its `with` block runs `check`."""

    def __init__(self, browser, url, *, path=JOINED, width=360, height=640, **options):
        self.url = url.rstrip("/")
        self.errors, self.requests, self.warnings = [], [], []
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            **{"reduced_motion": "reduce", **options},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_MOVABLE_CLOCK)
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._logged)
        page.on("request", lambda request: self.requests.append((request.method, request.url)))
        page.on(
            "websocket", lambda opened: self.requests.append(("SOCKET", opened.url.replace("ws", "http", 1)))
        )
        page.goto(f"{self.url}/{path}")
        if path == JOINED:
            self.wait("header:not(:has(#enter-code))")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        self.check()

    def check(self):
        """Fails on any script error or outside request so far, and forgets them."""
        errors, requests, self.errors, self.requests = self.errors, self.requests, [], []
        assert not errors, errors
        outside = [url for _, url in requests if not url.startswith((f"{self.url}/", "blob:"))]
        assert not outside, outside

    def shows(self, state):
        """Waits until this state is drawn, and the phone would take a tap."""
        self.wait(f'main[data-revision="{state["revision"]}"].live:not(.busy, .loading)')
        return self

    def wait(self, selector):
        self.until("(selector) => document.querySelector(selector) !== null", selector)

    def until(self, condition, argument=None):
        assert not self.errors, self.errors
        try:
            return self.page.wait_for_function(condition, arg=argument, polling=25)
        except Exception as error:
            error.add_note(f"Waited for {argument or condition}. Errors: {self.errors + self.warnings[-3:]}")
            error.add_note(f"Page: {self.texts('#app')}")
            raise

    def says(self, words):
        """Waits until a line with these words has come."""
        until(lambda: any(words in line for line in self.page.evaluate(_LINES)))

    def on_screen(self, lines):
        """These lines of the table's, as a phone words them."""
        return self.page.evaluate(_FOR_SCREEN, lines)

    def open(self, screen):
        self.page.evaluate("(screen) => { location.hash = screen }", screen)
        self.wait(f"main.{screen}")
        return self

    def press(self, name, *, force=False):
        self._click(self.page.locator(self._top()).get_by_role("button", name=name, exact=True), force=force)

    def glance(self):
        """Waits for the last tap's reply, and lets time pass, so that the next tap is a deliberate one."""
        self.until("() => document.querySelector('main:not(.busy, .loading)') && (skipped += 1100)")
        return self

    def tap(self, selector):
        self._click(self.page.locator(selector).first)

    def enter(self, selector):
        """Tab to a control, and press Enter."""
        self.glance()
        for _ in range(MOST_TABS):
            behind = self.page.evaluate(_WAY_TO, selector)
            if behind is None:
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Shift+Tab" if behind else "Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def choose(self, option, press=None):
        """Gives an answer. A card takes two taps, or two of whatever `press` does to a selector."""
        selector, press = f"#now-panel [data-option='{option}']", press or self.tap
        is_card = self.texts(f"{selector}.card")
        press(selector)
        if is_card:
            self.wait(".preview")
            press(f"{selector}[aria-expanded=true]")

    def _click(self, target, **options):
        target.wait_for()
        self.glance()
        target.click(**options)

    def _top(self):
        return ".sheet" if self.texts(".sheet") else "#app"

    def sit_as(self, name):
        self.open("table").press(f"Sit as {name}")
        self.press("Yes, sit down")
        self.wait("main.play:not(.loading, .busy)")
        return self

    def seat_key(self):
        return self.page.evaluate("import('/static/js/store.js').then(({ store }) => store.seat.key)")

    def texts(self, selector):
        return self._each(selector, "element.textContent.replace(/\\s+/g, ' ').trim()")

    def values(self, attribute, within=""):
        return self._each(f"{within} [{attribute}]", f"element.getAttribute('{attribute}')")

    def posts(self, route):
        return self.requests.count(("POST", f"{self.url}/api/{route}"))

    def axe(self, *rules):
        """What axe-core finds: by these rules, or by WCAG 2.2 AA and its own best practices."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_source(AXE))
        return self.page.evaluate(_RUN_AXE, rules or None)

    def overflow(self):
        """How many pixels the page would scroll sideways."""
        return self.page.evaluate(
            "document.documentElement.scrollWidth - document.documentElement.clientWidth"
        )

    def off_screen(self, selector):
        """Those of these elements that are missing in part from the screen, or lie under the tabs."""
        return self.page.evaluate(_OFF_SCREEN, selector)

    def broken_words(self):
        """Words that run over two lines, or are cut off by their card or button."""
        return self.page.evaluate(_BROKEN_WORDS)

    def prefer(self, **preferences):
        self.page.evaluate(_PREFER, preferences)
        return self

    def start_screen_reader(self):
        """It hears only what is said from now on."""
        self.page.evaluate(_CATCH_UP)
        self.page.evaluate(_START_READER, _source(SCREEN_READER))
        return self

    def heard(self):
        """What the screen reader has taken from live regions."""
        phrases = self.page.evaluate("reader.spokenPhraseLog()")
        return [
            phrase.partition(": ")[2] for phrase in phrases if phrase.startswith(("polite: ", "assertive: "))
        ]

    def until_heard(self, words):
        until(lambda: any(words in phrase for phrase in self.heard()))

    def hears(self, lines):
        until(lambda: len(self.heard()) >= len(lines))
        assert self.heard() == lines, (self.heard(), lines)

    def _each(self, selector, expression):
        script = f"(selector) => [...document.querySelectorAll(selector)].map((element) => {expression})"
        return self.page.evaluate(script, selector)

    def _logged(self, message):
        # The browser itself logs every refusal and dropped connection. Those are part of normal use.
        network = message.text.startswith(("Failed to load resource", "WebSocket "))
        if message.type == "error" and not network:
            self.errors.append(message.text)
        elif message.type == "warning":
            self.warnings.append(message.text)


class Narration:
    """What the table says from now on: in public, or to the seat with this key."""

    def __init__(self, table, key=CODE):
        self._http, self._headers = table.http, {"Authorization": f"Bearer {key}"}
        self._after = self._since(0)[-1]["id"]

    @property
    def lines(self):
        return [line["text"] for line in self._since(self._after)]

    def _since(self, after):
        return self._http.get(f"/api/speech?after={after}", headers=self._headers).json()


class Wifi:
    """Stands between a phone and the table. When it drops, bytes vanish and no socket is closed."""

    def __init__(self, port):
        self.up = self.down = True
        self._table = (HOST, port)
        self._door = socket.create_server((HOST, 0))
        self._sockets = []
        self.url = f"http://{HOST}:{self._door.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._sockets.insert(0, self._door)
        self.hang_up()

    def hang_up(self):
        """Closes every connection so far."""
        sockets, self._sockets = self._sockets, []
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def drop(self, *, only_replies=False):
        self.up, self.down = only_replies, False

    def restore(self):
        self.up = self.down = True

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, table = self._door.accept()[0], socket.create_connection(self._table)
                self._sockets += [phone, table]
                for way in ((phone, table, "up"), (table, phone, "down")):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink, way):
        """A connection that has lost bytes stays silent for good, as after a change of access point."""
        whole = True
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if whole := whole and getattr(self, way):
                    sink.sendall(data)
            if whole and getattr(self, way):
                sink.shutdown(socket.SHUT_WR)
