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
def watched_page(browser, options, seed=1):
    """Give a page in a seeded context, and fail on any exception or breach of the policy in it."""
    errors = []

    def read_console(message):
        if any(sign in message.text for sign in ("Traceback", "Content Security Policy")):
            errors.append(message.text)

    with seeded_context(browser, options, seed) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", read_console)
        yield context.new_page()
    assert errors == [], "\n".join(getattr(error, "stack", error) for error in errors)
