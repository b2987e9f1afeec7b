"""The Python half of `<mine-sweeper>`; web/mine-sweeper.js calls `mount`."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from typing import TYPE_CHECKING

from minesweeper.browser.arrivals import Arrivals
from minesweeper.browser.autoplay import Autoplay
from minesweeper.browser.click_input import ClickInput
from minesweeper.browser.command_input import CommandInput
from minesweeper.browser.controller import Controller
from minesweeper.browser.cursor_control import CursorControl
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Element, JsObject
from minesweeper.browser.effects import Effects
from minesweeper.browser.game_chooser import GameChooser, first_table
from minesweeper.browser.hint_button import HintButton
from minesweeper.browser.host_events import HostEvents
from minesweeper.browser.keeper import Keeper, Seat
from minesweeper.browser.mouse_input import MouseInput
from minesweeper.browser.odds_overlay import OddsOverlay
from minesweeper.browser.offline import keep_offline
from minesweeper.browser.pan_zoom import PanZoom
from minesweeper.browser.pause import Pause
from minesweeper.browser.settings_form import SettingsForm
from minesweeper.browser.sound import Sound
from minesweeper.browser.touch_input import TouchInput
from minesweeper.play.commands import Command

if TYPE_CHECKING:
    from minesweeper.browser.extras.assembly import Extras


async def mount(host: Element, build: JsObject, reveal: Callable[[], bool]) -> ExitStack:
    """Start a game in the host's shadow root. Closing the result takes all of it down.

    `reveal` takes the loading screen away, unless the element has left the page meanwhile.
    """
    root = host.shadowRoot
    with ExitStack() as owner:
        table, seat = first_table(host), Seat(owner, host)
        await seat.restore(table)
        if not reveal():
            return ExitStack()
        controller = Controller(owner, root, build, table)
        keeper = Keeper(controller, seat)
        GameChooser(owner, controller)
        CursorControl(owner, controller, Sound(owner, controller))
        PanZoom(owner, controller)
        SettingsForm(owner, controller)
        controller.commands[Command.KEYS] = Dialog(owner, controller, "keys").open
        HintButton(owner, root, controller)
        OddsOverlay(root, controller)
        Autoplay(owner, root, controller)
        Pause(owner, controller)
        Effects(controller)
        HostEvents(controller)
        TouchInput(owner, controller)
        ClickInput(owner, controller)
        CommandInput(owner, controller, MouseInput(owner, controller))
        _add_extras_on_demand(owner, controller, keeper)
        if worker_url := host.getAttribute("service-worker"):
            keep_offline(owner, worker_url, build.release, root.querySelector(".offline"))
        return owner.pop_all()


def _add_extras_on_demand(owner: ExitStack, controller: Controller, keeper: Keeper) -> None:
    later = owner.enter_context(ExitStack())

    @cache
    def extras() -> "Extras":
        from minesweeper.browser.extras.assembly import Extras

        return Extras(later, controller, keeper)

    controller.load_extras = extras
    keeper.on_archived.append(lambda game: controller.tasks.start(extras().aftermath.follow(game)))
    Arrivals(owner, controller.root.host, lambda: extras().opener)
