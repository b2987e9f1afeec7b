"""Offers the library on the page of the statistics, to those who have a use for it."""

from minesweeper.app import App, Button, Buttons, Companion, handles, hooks
from minesweeper.app.storage.library import Library
from minesweeper.features import replays


@handles(hooks.COMPANION)
class _Offer(Companion):
    """Adds the library's button. It lies apart so that the statistics load no reader of files."""

    def __init__(self, app: App) -> None:
        self._app = app

    def buttons(self, offered: Buttons) -> Buttons:
        app = self._app
        is_there = app.mode.address == replays.STATISTICS_ADDRESS
        is_of_use = is_there and (app.settings.speed_tools or app.the(Library).was_used)
        return {**offered, replays.LIBRARY: Button()} if is_of_use else offered
