"""Puts an application together, and takes it through its start and its return to a kept page."""

from minesweeper.app import hooks
from minesweeper.app.activities import Ends
from minesweeper.app.core import App
from minesweeper.app.feature import Features
from minesweeper.app.host import Host, Screen
from minesweeper.app.playing.boards import follow_host, remembered_board
from minesweeper.app.playing.mode import Playing
from minesweeper.app.ports import Ports
from minesweeper.app.turns import Display
from minesweeper.play.table import Table
from minesweeper.wording.catalogue import use


def make_app(ports: Ports, host: Host, features: Features) -> App:
    """Return an application with a new game, which publishes nothing yet."""
    use(ports.languages.words)
    board, level = remembered_board(ports, host)
    return App(ports, host, features, Table(board, ports.random, level), Playing)


async def lay_table(app: App) -> None:
    """Do all that the first view waits for, so that it shows no other board meanwhile."""
    await app.restore_games()
    if app.host.given and await app.ports.download.finish():
        await app.call(hooks.LAY_HOSTED)


def begin(app: App, display: Display, screen: Screen) -> None:
    """Have `display` show the first view, and from then on the view and events of every turn."""
    with app.turn():
        app.begin(display, screen)
        app.start(app.ports.download.finish(), Ends.NEVER)
        follow_host(app, app.host)
        app.ask(hooks.STARTED)


def come_back(app: App) -> None:
    """Catch up with the other tabs, on a page that the browser kept after it was left."""
    with app.turn():
        app.tab.sit()
        app.give_up(lambda record: app.tab.saves.was_taken(record.id))
        app.start(_restore(app), Ends.NEVER)


async def _restore(app: App) -> None:
    await app.tab.wait_for_last_visit()
    await app.restore_games()
