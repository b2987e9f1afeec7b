"""Keeps a test in step with the page, so that none sleeps: haste, timers, paints and history."""

from contextlib import contextmanager

from minesweeper.play.sight import SEEN_MS

UNHURRIED = f"""(() => {{
  if (window.unhurriedMs) return;
  window.unhurriedMs = {SEEN_MS} + 10_000;
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const later = {{ get() {{ return window.pinnedMs ?? stamp.call(this) + unhurriedMs; }} }};
  Object.defineProperty(Event.prototype, "timeStamp", later);
}})()"""
"""Dates each event later than it came, as if the player had looked at the screen before pressing.

So no test sleeps until a new thing has been seen. test_presses.py tests haste.
"""

FOLLOW_PRESSES = """(() => {
  if (window.pressShown) return;
  window.pressShown = true;
  for (const kind of ["pointerdown", "pointerup", "mousedown", "mouseup"])
    addEventListener(kind, () => window.pressShown = new Promise(done =>
      requestAnimationFrame(() => setTimeout(() => setTimeout(done)))), true);
})()"""
"""Only the board and the counter change before the paint. `pressShown` waits for the rest."""

HISTORY_IS_STILL = """() => !String(history.state).endsWith("\\nsheet")
  || document.querySelector("mine-sweeper")?.shadowRoot?.querySelector("dialog[open]")"""

# A place's first opening imports its modules over many tasks, all of which come before this one.
AFTER_THE_SLICES = "window.scheduler?.postTask(() => {}, { priority: 'background' })"

_STOP_TIMERS = """() => {
  const real = { setTimeout, clearTimeout }, wanted = new Set();
  const going = new Promise(go => window.letTimersGo = () => (Object.assign(window, real), go()));
  window.setTimeout = (call, ms, ...given) => {
    const callLater = () => going.then(() => wanted.has(id) && call(...given));
    const id = real.setTimeout.call(window, callLater, ms);
    return wanted.add(id), id;
  };
  window.clearTimeout = id => (wanted.delete(id), real.clearTimeout.call(window, id));
}"""


@contextmanager
def at_one_moment(page, at_ms=None):
    """Give every event one date: `at_ms` on the page's clock, or else now."""
    page.evaluate("at => { window.pinnedMs = at ?? performance.now() + unhurriedMs; }", at_ms)
    try:
        yield
    finally:
        page.evaluate("delete window.pinnedMs")


@contextmanager
def in_no_time(page):
    """Stop the events' dates and the page's new timers, so that no stall makes a long press."""
    page.evaluate(_STOP_TIMERS)
    try:
        with at_one_moment(page):
            yield
    finally:
        page.evaluate("letTimersGo()")


def once_painted(script):
    """The tray fits its text just before a paint, and only what is painted counts."""
    return f"""async target => {{
      await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
      return ({script})(target);
    }}"""


def wait_for_paint(page):
    """Wait until all of the last press is shown."""
    page.evaluate("window.pressShown")
