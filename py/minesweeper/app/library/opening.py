"""Opens files, links and pasted text. What cannot be read is named, and changes nothing."""

from collections.abc import Awaitable, Callable
from functools import partial

from minesweeper.app.activities import Ends, Setback
from minesweeper.app.collection.page import add_file, belongs_in_library
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.library import daily
from minesweeper.app.library.restoring import restore
from minesweeper.app.library.slow_work import work_on
from minesweeper.app.modes.analysis import Analysis
from minesweeper.app.modes.replay import watch
from minesweeper.app.ports import File
from minesweeper.app.race.starting import accept
from minesweeper.app.sheets import Item, Plain, TwoReadings
from minesweeper.formats.files import reading_with_assumptions
from minesweeper.formats.posted.reading import Reading, TwoReadingsError
from minesweeper.pictures.headers import is_picture
from minesweeper.play.round import Round
from minesweeper.records.backup import MAX_BACKUP_BYTES, is_backup
from minesweeper.records.errors import Cause, UnreadableError, check_size
from minesweeper.records.measures import giving_start
from minesweeper.records.record import Origin
from minesweeper.rules.position import Position
from minesweeper.wording import errors, posted
from minesweeper.wording import library as words
from minesweeper.wording.catalogue import sentences

_ENOUGH_TO_TELL = 200


def _read_text(app: App, text: str) -> None:
    if not text.strip():
        app.tell(words.nothing_pasted())
        return
    is_link = text.lstrip().startswith(("#", "http")) and "\n" not in text.strip()
    refuse = errors.cannot_open_link if is_link else errors.cannot_open_text
    # With its mark, so that a name in a pasted replay is known to be UTF-8.
    opening = partial(_open, app, text.encode("utf-8-sig", "replace"), "")
    app.activities.start("opening", _refusing(opening, refuse), Ends.ON_TAKEOVER)


def _read_file(app: App, file: File) -> None:
    if file.name.lower().endswith((".py", ".whl")):
        app.run(Command.ADD_FILES, file)
        return
    if belongs_in_library(app, file):
        add_file(app, file)
        return
    refuse = partial(errors.cannot_open_file, file.name)
    sorting = _refusing(partial(_sort_file, app, file, refuse), refuse)
    app.activities.start(f"file {id(sorting)}", sorting, Ends.ON_CANCEL)


async def _refusing(
    opening: Callable[[], Awaitable[None]], refuse: Callable[[UnreadableError], str]
) -> None:
    try:
        await opening()
    except UnreadableError as error:
        raise Setback(refuse(error)) from None
    except OSError:
        raise Setback(refuse(UnreadableError(Cause.BROWSER_CANNOT_READ))) from None


async def _sort_file(app: App, file: File, refuse: Callable[[UnreadableError], str]) -> None:
    """A backup is merged whatever the player does next. Any other file gives way to that."""
    if is_backup(await file.read(0, _ENOUGH_TO_TELL)):
        check_size(file.size, MAX_BACKUP_BYTES)
        restore(app, file)
    else:
        opening = _refusing(partial(_open_file, app, file), refuse)
        app.activities.start("opening", opening, Ends.ON_TAKEOVER)


async def _open_file(app: App, file: File) -> None:
    check_size(file.size)
    data = await file.read(0, file.size)
    if is_picture(data):
        # Few visits need the reader, so it is kept out of the snapshot.
        from minesweeper.app.picture.checking import open_picture

        await open_picture(app, data)
    else:
        await _open(app, data, file.name)


async def _open(app: App, data: bytes, name: str) -> None:
    try:
        reading = await work_on(app, words.opening(), reading_with_assumptions(data, name))
    except TwoReadingsError as error:
        items = (
            Item(
                posted.choice(each.assumed, error.values["symbol"]),
                posted.assumed(each.assumed),
                Command.TAKE_READING,
                str(index),
            )
            for index, each in enumerate(error.readings)
        )
        app.open_sheet(TwoReadings(tuple(items), error.readings))
    else:
        await _show(app, reading)


def _take_reading(app: App, index: str) -> None:
    if isinstance(app.sheet, TwoReadings):
        app.activities.start(
            "opening", _show(app, app.sheet.readings[int(index)]), Ends.ON_TAKEOVER
        )


async def _show(app: App, reading: Reading) -> None:
    content, assumed = reading.content, posted.assumed(reading.assumed)
    if isinstance(content, Position):
        app.enter(Analysis(app, content, assumed))
    elif content.origin is Origin.IMPORTED:
        await watch(app, content)
    elif content.challenge:
        await accept(app, await work_on(app, words.opening(), giving_start(content)))
    elif days_board := daily.as_daily(app, content):
        await daily.play(app, days_board)
    else:
        board = await work_on(app, words.opening(), giving_start(content))
        app.visit(Round(board), sentences(words.arrived(board), assumed))


COMMANDS: Commands = {
    Command.OPEN_FILE: lambda app: app.open_sheet(Plain.OPEN),
    Command.READ_FILE: _read_file,
    Command.READ_TEXT: _read_text,
    Command.TAKE_READING: _take_reading,
}
