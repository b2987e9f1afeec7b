"""Presses with exact timestamps, and a plain model of which of them were meant.

A gesture is a few presses, and begins long after the last. So whatever its first press finds has
been seen. A later press is hasty, and is meant only if it finds what was there as the first began.
"""

import time
from pathlib import Path
from typing import NamedTuple

from tests.e2e.pacing import AFTER_THE_SLICES
from tests.e2e.player import Player

LONG_PRESS_MS = 1000
_BETWEEN_GESTURES_MS = 2000
_SWITCH = " flag-mode "
_AT_REST = f"""async game => {{
  const root = game.shadowRoot, pause = () => new Promise(requestAnimationFrame);
  const {{ storage }} = onlooker, state = () => root.innerHTML + storage.answered;
  const waits = () =>
    storage.asked > storage.answered || root.querySelector(".note.waiting:not([hidden])");
  for (let last; last !== state() || waits(); ) {{
    last = state();
    await pause();
    await pause();
    await {AFTER_THE_SLICES};
  }}
}}"""


class Press(NamedTuple):
    point: tuple
    down_ms: int = 0
    up_ms: int = 60
    slide: tuple = (0, 0)

    @property
    def is_long(self):
        return self.up_ms - self.down_ms >= LONG_PRESS_MS

    @property
    def end(self):
        return self.point[0] + self.slide[0], self.point[1] + self.slide[1]


class Hands:
    def __init__(self, page, url, *, is_touch):
        page.add_init_script(path=Path(__file__).with_name("onlooker.js"))
        page.add_init_script(f"""if (self === top) {{
          localStorage["minesweeper.long-press"] = {LONG_PRESS_MS};
          localStorage["minesweeper.suggested-backup"] = "on";
          localStorage["minesweeper.board"] ??= "9x9x10"; }}""")
        self.player = Player(page, is_unhurried=False).visit(url)
        self.page, self.is_touch = page, is_touch
        self.counts = {"meant": 0, "unseen": 0}
        self._session = page.context.new_cdp_session(page)
        self._origin_ms = page.evaluate("performance.timeOrigin")
        self._now_ms = 0

    def make(self, *presses, are_meant=True):
        """Makes the gesture, and checks that all that was meant has acted, and nothing else."""
        is_flagging = self.is_flagging()
        points = [press.point for press in presses]
        self.page.evaluate(
            "p => Object.assign(onlooker, { points: p, presses: [], acts: [] })", points
        )
        self.send(*presses)
        self.rest()
        seen, acts, faces = self.player.ask(
            "() => [onlooker.presses, onlooker.acts, onlooker.faces()]"
        )
        meant = [are_meant and _is_meant(seen, n) for n in range(len(presses))]
        wanted = _acts(presses, seen, meant, is_flagging) if are_meant else []
        assert acts == wanted, (presses, [each["under"] for each in seen])
        last = seen[-1]["under"]
        if last["kind"] == "cell" and not meant[-1] and not last["scene"].startswith("replay"):
            assert faces == seen[-1]["faces"], last  # Nor in a lesson or the Solver.
        self.counts["meant"] += sum(meant)
        self.counts["unseen"] += are_meant * meant.count(False)

    def is_flagging(self):
        return self.player.ask("it => !!it.shadowRoot.querySelector('.mode[aria-checked=true]')")

    def rest(self):
        self.player.ask(_AT_REST)
        self.player.wait_for_history()

    def send(self, *presses):
        # Scroll events bear the real time, and a touch that is dated before one stops a glide.
        real_ms = round(1000 * time.time() - self._origin_ms)
        began_ms = max(self._now_ms, real_ms) + _BETWEEN_GESTURES_MS
        steps = [(press.down_ms, "down", n, press.point) for n, press in enumerate(presses)]
        for n, press in enumerate(presses):
            steps += [(press.up_ms - 20, "move", n, press.end)] * any(press.slide)
            steps += [(press.up_ms, "up", n, press.end)]
        down = 0
        for at_ms, kind, n, point in sorted(steps):
            if kind == "down" and n and not down:
                self.rest()  # As on a phone so fast that all is there for the second tap.
            down += {"down": 1, "up": -1}.get(kind, 0)
            self._now_ms = began_ms + at_ms
            stamp = {"timestamp": (self._origin_ms + self._now_ms) / 1000}
            place = dict(zip("xy", point, strict=True))
            if self.is_touch:
                way = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[kind]
                event = {"type": way, "touchPoints": [place | {"id": n}], **stamp}
                self._session.send("Input.dispatchTouchEvent", event)
            else:
                way = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[kind]
                button = "right" if presses[n].is_long else "left"
                event = {"type": way, "button": button, "clickCount": n + 1, **place, **stamp}
                self._session.send("Input.dispatchMouseEvent", event)


def _is_meant(seen, n):
    found, before, first = seen[n]["under"], seen[0]["all"][n], seen[0]["under"]
    if n == 0 or found["kind"] == "nothing":
        return True
    if (found["name"], found.get("label")) != (before["name"], before.get("label")):
        return False
    if found["kind"] == "cell" and first["kind"] != "cell":
        return found["isBlank"] or found["scene"] == before["scene"]
    return True


def _acts(presses, seen, meant, is_flagging):
    """In the order in which the presses went down: each click, and each move as it is saved."""
    acts = []
    for press, each, is_meant in zip(presses, seen, meant, strict=True):
        thing = each["under"]
        if is_meant and thing["kind"] == "control":
            acts.append(thing["name"])
            if thing["name"] == _SWITCH:
                is_flagging = thing["half"] == "on"
        elif is_meant and thing["kind"] == "cell" and thing["isPlayed"]:
            is_flag = press.is_long != (is_flagging and not thing["isOpen"])
            letter = "f" if is_flag else "c" if thing["isOpen"] else "o"
            acts.append(f"{letter}{thing['xy'][1] * thing['columns'] + thing['xy'][0]}")
    return acts
