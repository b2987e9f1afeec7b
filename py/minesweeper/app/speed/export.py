"""The game on the board, as a replay file for other programs."""

from minesweeper.app.activities import Ends, Setback
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.library.sharing import on_show
from minesweeper.app.library.slow_work import work_on
from minesweeper.formats.writers import WRITERS
from minesweeper.records.errors import UnreadableError
from minesweeper.records.record import Record
from minesweeper.wording import errors
from minesweeper.wording import speed as words


def _save(app: App, extension: str) -> None:
    if record := on_show(app):
        app.activities.start("sharing", _write(app, record, extension), Ends.ON_TAKEOVER)


async def _write(app: App, record: Record, extension: str) -> None:
    try:
        data = await work_on(app, words.writing(), WRITERS[extension](record))
    except UnreadableError as error:
        raise Setback(errors.explain(error)) from None
    name = f"{record.board}-{record.clock_ms / 1000:.3f}s{extension}"
    app.ports.device.new_file().offer(name, data)
    app.tell(words.written(name))


COMMANDS: Commands = {Command.SAVE_REPLAY: _save}
