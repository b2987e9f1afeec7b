"""The board or lesson that the page around the game asks for."""

from minesweeper.app.activities import Setback
from minesweeper.app.core import App
from minesweeper.app.modes.lesson import start_lesson
from minesweeper.app.modes.playing import Playing
from minesweeper.play.round import Round
from minesweeper.records.errors import UnreadableError
from minesweeper.records.links import reading_link
from minesweeper.records.measures import giving_start
from minesweeper.wording import errors


async def show_hosted(app: App, *, takes_focus: bool) -> None:
    if app.host.lesson:
        start_lesson(app, app.host.lesson, afresh=True, takes_focus=takes_focus)
        return
    think = app.ports.solver.think
    try:
        link = "#board=" + app.host.board.rpartition("#board=")[2].strip()
        board = await think(giving_start(await think(reading_link(link))))
    except UnreadableError as error:
        raise Setback(errors.cannot_open_link(error)) from None
    app.table.replace(Round(board), app.now_ms())
    app.enter(Playing(app), takes_focus=takes_focus)
