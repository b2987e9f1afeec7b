"""Plays a game with Orca listening, and prints what it says after each key.

    dbus-run-session .venv/bin/python -m tests.by_ear.orca

Needs Debian's orca, xvfb and xdotool. The transcript is for a person to judge.
"""

import re
import subprocess
import time
from contextlib import ExitStack, suppress
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from minesweeper.site.runtime import obtain_runtime
from tests.e2e import chromium
from tests.e2e.deducing import deduce
from tests.e2e.drivers import eventually, running, virtual_screen
from tests.e2e.host import Host
from tests.e2e.player import Player
from tests.programs import require

QUIET_S = 0.8
# Orca writes its log in blocks, and would want a sound card.
CUSTOMISATIONS = """
import orca.debug, orca.settings, orca.speech
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.speech.init = lambda: None
orca.settings.enableKeyEcho = False
"""


class Ear:
    def __init__(self, log, screen):
        self._log, self._screen, self._heard = log, screen, 0

    def press(self, *keys):
        for key in keys:
            subprocess.run(["xdotool", "key", key], env=self._screen, check=True)
            self.listen(key)

    def listen(self, cause):
        with suppress(AssertionError):  # Silence is a finding too.
            eventually(lambda: self._spoken()[self._heard :], seconds=10)
        spoken = None
        while spoken != (spoken := self._spoken()):
            time.sleep(QUIET_S)
        print(f"{cause:>10}  {' | '.join(spoken[self._heard :])}", flush=True)
        self._heard = len(spoken)

    def _spoken(self):
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|$)", self._log.read_text(), re.M)


def play(player, ear):
    ear.listen("start")
    player.button("Go to the board").focus()
    ear.press("Return", "Right", "Down", "f", "f", "Home", "Left", "Left", "End", "Left", "space")
    ear.press("j", "c", "l", "g", "space", "h", "h", "h", "p", "Return", "m", "m")
    ear.press("question", "Escape", "Tab", "shift+Tab")
    for _ in takewhile(lambda _: not player.is_over(), range(30)):
        safe = deduce(player.cells())[0]
        if safe:
            player.cell(min(safe)).focus()
            ear.listen("focus")
        ear.press(*(["space"] if safe else "hhh"))
    ear.press("n", "Left")
    for place in ("Daily", "Learn", "Solver", "Stats"):
        player.element.get_by_role("navigation").get_by_role("button", name=place).focus()
        ear.press("Return", "Tab")
    ear.press("Escape")
    player.button("Board:").focus()
    ear.press("Return", "Tab", "Escape")


def main():
    with ExitStack() as owner:
        folder = Path(owner.enter_context(TemporaryDirectory()))
        write_site(build_site(obtain_runtime(None, print)), folder / "site")
        host = Host(folder / "site")
        owner.callback(host.stop)
        screen = owner.enter_context(virtual_screen())
        screen |= {"ACCESSIBILITY_ENABLED": "1", "XDG_DATA_HOME": str(folder)}
        (folder / "orca").mkdir()
        (folder / "orca/orca-customizations.py").write_text(CUSTOMISATIONS)
        log = folder / "orca.log"
        owner.enter_context(running([require("orca"), "--debug-file", log], env=screen))
        eventually(lambda: log.exists() and "Screen reader on" in log.read_text())
        browser = owner.enter_context(sync_playwright()).chromium.launch(
            executable_path=require(*chromium.NAMES),
            args=[*chromium.ARGUMENTS, "--force-renderer-accessibility"],
            headless=False,
            env=screen,
        )
        page = browser.new_page()
        page.add_init_script("localStorage['minesweeper.board'] = '7x6x7'")
        player = Player(page).visit(host.url)
        # A click beside the board gives the window the keys.
        subprocess.run(["xdotool", "mousemove", "20", "300", "click", "1"], env=screen, check=True)
        play(player, Ear(log, screen))
        browser.close()


if __name__ == "__main__":
    main()
