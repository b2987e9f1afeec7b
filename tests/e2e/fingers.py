import time

from tests.e2e.pacing import in_no_time, wait_for_paint


class Fingers:
    """Touches that are held and moved, which Playwright's `tap` cannot do."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._waited_s = 0

    def down(self, *points):
        self._send("Start", points)

    def move(self, *points):
        self._send("Move", points)

    def drag(self, start, *points):
        with in_no_time(self._page):
            self.down(start)
            for point in points:
                self.move(point)
        self.up()

    def hesitate(self, seconds):
        """Date the touches that follow later than they come, in place of sleeping."""
        self._waited_s += seconds

    def up(self, *points):
        """Lift the first fingers, which are at `points`, or else all."""
        self._send("End", points)
        wait_for_paint(self._page)

    def cancel(self):
        self._send("Cancel")

    def _send(self, kind, points=()):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touches}
        if self._waited_s:
            event["timestamp"] = time.time() + self._waited_s
        self._session.send("Input.dispatchTouchEvent", event)
