"""A first visit whose tasks are read from Chromium's trace."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

from tests.e2e.player import DESKTOP, GAME, Player

CATEGORIES = ["toplevel", "blink.user_timing"]
LAST_PAINT_MS = 300
# Playwright's own look-ups by role would be the longest tasks of all.
FIND = f"selector => {GAME}.shadowRoot.querySelector(selector)"


class WatchedTab:
    """A tab with nothing stored or cached. `longest` gains a figure for each thing watched."""

    def __init__(self, context, url, longest):
        self.page, self._browser, self._longest = context.new_page(), context.browser, longest
        self.page.set_viewport_size(DESKTOP["viewport"])
        session = context.new_cdp_session(self.page)
        session.send("Network.clearBrowserCache")
        origin = re.match(r"http://[^/]+", url)[0]
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self.player = Player(self.page).visit(url)

    def read(self, expression):
        return self.page.evaluate(f"(find => {expression})({FIND})")

    def wait(self, condition):
        script = f"() => (find => Boolean({condition}))({FIND})"
        self.page.wait_for_function(script, polling=100, timeout=120_000)

    def click(self, selector):
        self.wait(f"find('{selector}')")
        box = self.read(f"find('{selector}').getBoundingClientRect().toJSON()")
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def choose(self, button):
        """Open the browser's picker by this button of the sheet, and return it."""
        self.player.from_menu("Open")
        with self.page.expect_file_chooser() as chooser:
            self.player.use(self.player.button(button))
        return chooser.value

    @contextmanager
    def watching(self, name):
        self._browser.start_tracing(categories=CATEGORIES)
        yield
        self.page.wait_for_timeout(LAST_PAINT_MS)
        self.page.evaluate("void performance.mark('watched')")
        events = json.loads(self._browser.stop_tracing())["traceEvents"]
        (self._thread,) = ((e["pid"], e["tid"]) for e in events if e["name"] == "watched")
        self._note(
            name, [event for event in events if (event["pid"], event["tid"]) == self._thread]
        )

    def _note(self, name, events):
        cpu_ms, whole_ms = (max(e.get(key, 0) for e in events) / 1000 for key in ("tdur", "dur"))
        self._longest[name] = cpu_ms, whole_ms
        print(f"{name:50}{cpu_ms:6.0f}{whole_ms:7.0f}", flush=True)

    def memory_mb(self, field):
        """Return a field of Linux's status of the tab's process, once something was watched."""
        status = Path(f"/proc/{self._thread[0]}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 10**6

    def forget_peak(self):
        Path(f"/proc/{self._thread[0]}/clear_refs").write_text("5")
