"""The Python half of `<mine-sweeper>`; web/mine-sweeper.js calls `mount`."""

from contextlib import ExitStack

from minesweeper.browser.arrivals import Arrivals
from minesweeper.browser.click_input import ClickInput
from minesweeper.browser.command_input import CommandInput
from minesweeper.browser.controller import Controller
from minesweeper.browser.cursor_control import CursorControl
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Element, JsObject
from minesweeper.browser.early_input import play_early_input
from minesweeper.browser.effects import Effects
from minesweeper.browser.game_chooser import GameChooser, first_table
from minesweeper.browser.host_events import HostEvents
from minesweeper.browser.keeper import Keeper
from minesweeper.browser.mouse_input import MouseInput
from minesweeper.browser.offline import keep_offline
from minesweeper.browser.on_demand import OnDemand
from minesweeper.browser.pan_zoom import PanZoom
from minesweeper.browser.pause import Pause
from minesweeper.browser.seat import Seat
from minesweeper.browser.settings_form import SettingsForm
from minesweeper.browser.sound import Sound
from minesweeper.browser.touch_input import TouchInput
from minesweeper.play.commands import Command


async def mount(
    host: Element, build: JsObject, end_sketch: JsObject, removal: JsObject
) -> ExitStack:
    """Start a game in the host's shadow root. Closing the result takes all of it down.

    `removal` is aborted if the element leaves the page, which it may while this waits.
    """
    root = host.shadowRoot
    with ExitStack() as owner:
        table, seat = first_table(host), Seat(owner, host)
        await seat.restore(table)
        held = await end_sketch()
        if removal.aborted:
            return ExitStack()
        controller = Controller(owner, root, table)
        keeper = Keeper(controller, seat, build)
        GameChooser(owner, controller)
        sound = Sound(owner, controller)
        CursorControl(owner, controller, sound)
        PanZoom(owner, controller)
        SettingsForm(owner, controller)
        controller.commands[Command.KEYS] = Dialog(owner, controller, "keys").open
        Pause(owner, controller)
        Effects(controller)
        HostEvents(controller)
        TouchInput(owner, controller)
        ClickInput(owner, controller)
        CommandInput(owner, controller, MouseInput(owner, controller))
        Arrivals(owner, host, OnDemand(owner, controller, keeper, build))
        play_early_input(controller, held)
        sound.is_late = False
        if worker_url := host.getAttribute("service-worker"):
            keep_offline(owner, worker_url, build, root.querySelector(".offline"))
        return owner.pop_all()
