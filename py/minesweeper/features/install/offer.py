"""After the third win, offers to install the game beside the next board that is not yet begun."""

from minesweeper.app import App, Button, Buttons, Companion, handles, hooks
from minesweeper.app.storage.filing import readable_totals
from minesweeper.app.view import Notice
from minesweeper.features import install
from minesweeper.features.install import words
from minesweeper.features.install.ways import Banner, HowToInstall, Installer
from minesweeper.play.round import Stage

_OFFERED = "offered-install"
_ENOUGH_WINS = 3
_READ_MS = 3000
"""An offer that a move took away sooner than this was not read, and comes after the next win."""


class _Offer(Companion):
    def __init__(self, app: App) -> None:
        self._app, self._notice = app, Notice(words.offer())
        self.is_due = False
        self._shown_ms: float | None = None

    @property
    def panel(self) -> Banner:
        return Banner(self._app.notice is self._notice)

    def keep_up(self) -> None:
        app, game = self._app, self._app.mode.game
        # The cursor's buttons would take the place of Install.
        is_idle = game and game.stage is Stage.FRESH and not app.stance.shows_pad
        if self._shown_ms is None:
            if self.is_due and is_idle and not (app.notice or app.sheet):
                self.is_due, self._shown_ms = False, app.now_ms()
                if _is_wanted(app):  # Another tab may have made it since the win.
                    app.ports.store.write(_OFFERED, "on")
                    app.show_notice(self._notice)
        elif app.notice is not self._notice:
            self._shown_ms = None
        elif not is_idle:
            if app.now_ms() - self._shown_ms < _READ_MS:
                app.ports.store.remove(_OFFERED)
            self._shown_ms = None
            self.withdraw()

    def withdraw(self) -> None:
        if self.panel.is_the_offer:
            self._app.show_notice(None)

    def buttons(self, offered: Buttons) -> Buttons:
        return {**offered, install.INSTALL: Button()} if self.panel.is_the_offer else offered


def _is_wanted(app: App) -> bool:
    """Say whether the game could be installed here, and that has never been offered."""
    if not app.host.is_full_page or app.ports.device.is_installed or app.ports.store.read(_OFFERED):
        return False
    installer = app.ports.provide(Installer)
    return installer.has_prompt or installer.is_ios


@handles(hooks.AFTER_GAME)
async def _count_wins(app: App, ending: hooks.Ending) -> None:
    if ending.game.stage is Stage.WON and _is_wanted(app):
        app.the(_Offer).is_due = (await readable_totals(app)).wins >= _ENOUGH_WINS


@handles(install.INSTALL)
def _install(app: App) -> None:
    installer = app.ports.provide(Installer)
    app.ports.store.write(_OFFERED, "on")
    app.the(_Offer).withdraw()
    if installer.has_prompt:
        app.open_sheet(None)
        installer.prompt()
    else:
        app.open_sheet(HowToInstall(installer.is_ios))
