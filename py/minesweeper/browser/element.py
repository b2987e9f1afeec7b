"""The Python half of `<mine-sweeper>`; web/mine-sweeper.js calls `mount`."""

from contextlib import ExitStack

from minesweeper.browser.autoplay import Autoplay
from minesweeper.browser.command_input import CommandInput
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Element, JsObject
from minesweeper.browser.hint_button import HintButton
from minesweeper.browser.mouse_input import MouseInput
from minesweeper.browser.odds_overlay import OddsOverlay
from minesweeper.browser.offline import keep_offline
from minesweeper.browser.touch_input import TouchInput


def mount(host: Element, build: JsObject) -> ExitStack:
    """Start a game in the host's shadow root. Closing the result takes all of it down."""
    root = host.shadowRoot
    with ExitStack() as owner:
        controller = Controller(owner, root, build)
        HintButton(owner, root, controller)
        OddsOverlay(root, controller)
        Autoplay(owner, root, controller)
        MouseInput(owner, controller)
        TouchInput(owner, controller)
        CommandInput(owner, host, controller)
        if worker_url := host.getAttribute("service-worker"):
            keep_offline(owner, worker_url, build.release, root.querySelector(".offline"))
        return owner.pop_all()
