from tests.e2e.pacing import wait_for_paint


class Fingers:
    """Touches that are held and moved, which Playwright's `tap` cannot do."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)

    def down(self, *points):
        self._send("Start", points)

    def move(self, *points):
        self._send("Move", points)

    def up(self):
        self._send("End")
        wait_for_paint(self._page)

    def cancel(self):
        self._send("Cancel")

    def _send(self, kind, points=()):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touches}
        self._session.send("Input.dispatchTouchEvent", event)
