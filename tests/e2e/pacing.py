"""Keeps a test in step with the page, so that none sleeps: haste, timers, paints and history."""

from contextlib import contextmanager

from minesweeper.play.sight import SEEN_MS

UNHURRIED = f"""(() => {{
  if (window.unhurriedMs) return;
  window.unhurriedMs = {SEEN_MS} + 1000;
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const later = {{ get() {{ return stamp.call(this) + unhurriedMs; }} }};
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
  window.setTimeout = (call, ms) => {
    const id = real.setTimeout.call(window, () => going.then(() => wanted.has(id) && call()), ms);
    return wanted.add(id), id;
  };
  window.clearTimeout = id => (wanted.delete(id), real.clearTimeout.call(window, id));
}"""


@contextmanager
def in_no_time(page):
    """Keep back the timers that the page sets, so that no stall makes a drag a long press."""
    page.evaluate(_STOP_TIMERS)
    try:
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
