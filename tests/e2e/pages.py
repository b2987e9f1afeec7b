"""Opens browser contexts that deal the same boards, on the same day, in every run."""

import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from playwright.sync_api import Error

NOON = datetime(2026, 12, 26, 12, tzinfo=UTC)
"""The moment at which every context opens. Its clock runs on from there."""

# Python seeds its generators from this function. A cookie counts the starts, since two pages
# with one seed would give their games the same ids.
_SEED = """seed => {
  let state;
  crypto.getRandomValues = array => {
    if (!state) {
      const starts = Number(/starts=(\\d+)/.exec(self.document?.cookie)?.[1] ?? 0) + 1;
      if (self.document) document.cookie = `starts=${starts}; path=/`;
      state = 1000 * seed + starts;
    }
    return array.set(array.map(() => (state = state * 48271 % 2147483647) >> 8)), array;
  };
}"""
# Playwright's own clock would also replace the timers, which most tests want real.
_SHIFT_DATE = """shiftMs => {
  const { now } = Date;
  Date.now = () => now() + shiftMs;
  Date = new Proxy(Date, {
    construct: (Real, parts, Class) =>
      Reflect.construct(Real, parts.length ? parts : [Real.now()], Class),
  });
}"""


def restart_seed(page):
    """Make the page's next game deal what the first game of a new context deals."""
    page.context.clear_cookies()
    page.evaluate(_SEED, 1)


def seeded_context(browser, options=(), seed=1):
    """Return a new context, on the day of `NOON`. A second device needs another `seed`."""
    context = browser.new_context(**{"timezone_id": "UTC", **dict(options)})
    shift_ms = round(1000 * (NOON.timestamp() - time.time()))
    context.add_init_script(f"({_SEED})({seed}); ({_SHIFT_DATE})({shift_ms});")

    def seed_worker(worker):
        # No init script reaches a worker, but it has Python to load before it draws a number.
        with suppress(Error):  # It has ended already.
            worker.evaluate(_SEED, seed)

    context.on("page", lambda page: page.on("worker", seed_worker))
    return context


@contextmanager
def watching(context):
    """Fail on any exception in the context, Python's included, or breach of the security policy."""
    errors = []

    def note_error(event):
        errors.append(event.error.stack or event.error.message)

    def read_console(message):
        if any(sign in message.text for sign in ("Traceback", "Content Security Policy")):
            errors.append(message.text)

    context.on("weberror", note_error)
    context.on("console", read_console)
    try:
        yield
    finally:
        context.remove_listener("weberror", note_error)
        context.remove_listener("console", read_console)
    assert errors == [], "\n".join(errors)


@contextmanager
def watched_page(browser, options, seed=1):
    """Give a page in a seeded context of its own, under `watching`."""
    context = seeded_context(browser, options, seed)
    with watching(context), context:
        yield context.new_page()
