"""The board, lesson or puzzle that the page around the game asks for."""

from contextlib import suppress

from minesweeper.app import hooks
from minesweeper.app.activities import GiveUp
from minesweeper.app.core import App, handles
from minesweeper.app.view import Annotation
from minesweeper.play.round import Round
from minesweeper.records import UnreadableError
from minesweeper.records.links import reading_link
from minesweeper.records.measures import giving_start
from minesweeper.wording import errors


@handles(hooks.LAY_HOSTED)
async def _lay(app: App) -> None:
    """Make the page's board the game, before the first view. `_show` tells of a damaged link."""
    if app.host.puzzle:
        if await app.ports.download.fetch_rest():
            await app.call(hooks.READ_PUZZLE)
    elif app.host.board and not (app.host.lesson or app.game.record.layout):
        with suppress(UnreadableError):
            app.replace_game(await _linked_game(app))


@handles(hooks.SHOW_HOSTED)
async def _show(app: App, takes_focus: bool) -> None:
    if app.host.puzzle:
        await app.call(hooks.SHOW_PUZZLE, takes_focus)
        return
    if app.host.lesson:
        app.ask(hooks.SHOW_LESSON, app.host.lesson, takes_focus)
        return
    try:
        app.replace_game(await _linked_game(app))
    except UnreadableError as error:
        raise GiveUp(errors.cannot_open_link(error)) from None
    app.show_game(takes_focus=takes_focus)


@handles(hooks.REFUSE_PRESET)
def _refuse_preset(app: App, error: ValueError) -> None:
    app.annotate(Annotation.of(errors.unknown_preset(app.host.preset, error)))


async def _linked_game(app: App) -> Round:
    link = "#board=" + app.host.board.rpartition("board=")[2].strip()
    return Round(await app.think(giving_start(await app.think(reading_link(link)))))
