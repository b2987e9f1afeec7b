"""The game on the board, as a replay file for other programs."""

from minesweeper.app import App, Ends, GiveUp, handles
from minesweeper.app.sharing import on_show
from minesweeper.features import speed
from minesweeper.features.speed import words
from minesweeper.formats.writers import WRITERS
from minesweeper.records import Record, UnreadableError
from minesweeper.wording import errors


@handles(speed.SAVE_REPLAY)
def _save(app: App, extension: str) -> None:
    if record := on_show(app):
        app.start(_write(app, record, extension), Ends.ON_TAKEOVER)


async def _write(app: App, record: Record, extension: str) -> None:
    try:
        data = await app.work_on(words.writing(), WRITERS[extension](record))
    except UnreadableError as error:
        raise GiveUp(errors.explain(error)) from None
    name = f"{record.board}-{record.clock_ms / 1000:.3f}s{extension}"
    app.ports.device.new_file().offer(name, data)
    app.tell(words.written(name))
