"""Opens files, links and pasted text. What cannot be read is named, and changes nothing."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from minesweeper.app import commands, hooks
from minesweeper.app.activities import Ends, GiveUp
from minesweeper.app.core import App, handles
from minesweeper.app.ports import File
from minesweeper.app.sheets import Item, Plain, TwoReadings
from minesweeper.formats.files import reading_with_assumptions
from minesweeper.formats.posted.reading import Reading, TwoReadingsError
from minesweeper.play.round import Round
from minesweeper.records import Cause, Record, UnreadableError, check_size
from minesweeper.records.measures import giving_start
from minesweeper.wording import errors, posted
from minesweeper.wording import saved_games as words
from minesweeper.wording.catalogue import sentences

ENOUGH_TO_TELL = 200
"""How many of a file's first bytes say what kind it is."""

handles(commands.OPEN_FILE)(lambda app: app.open_sheet(Plain.OPEN))


def reading_from(file: File) -> AbstractContextManager[None]:
    """Return a context in which a file that cannot be read ends the activity, with the cause."""
    return _refusing(partial(errors.cannot_open_file, file.name))


@contextmanager
def _refusing(refuse: Callable[[UnreadableError], str]) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise GiveUp(refuse(error)) from None
    except OSError:
        raise GiveUp(refuse(UnreadableError(Cause.BROWSER_CANNOT_READ))) from None


@handles(commands.READ_TEXT)
def _read_text(app: App, text: str) -> None:
    for start, command in app.features.links.items():
        if start in text and command is not commands.READ_TEXT:  # A feature reads it itself.
            app.run(command, text[text.index(start) :].strip())
            return
    if text.strip():
        app.start_opening(_open_text(app, text))
    else:
        app.tell(words.nothing_pasted())


async def _open_text(app: App, text: str) -> None:
    is_link = text.lstrip().startswith(("#", "http")) and "\n" not in text.strip()
    with _refusing(errors.cannot_open_link if is_link else errors.cannot_open_text):
        # With its mark, so that a name in a pasted replay is known to be UTF-8.
        await _open(app, text.encode("utf-8-sig", "replace"), "")


@handles(commands.READ_FILE)
def _read_file(app: App, file: File) -> None:
    # No move ends it: a backup is merged whatever the player does next.
    app.start(_sort_file(app, file), Ends.ON_CANCEL, alone=False)


async def _sort_file(app: App, file: File) -> None:
    with reading_from(file):
        if not await app.call(hooks.TAKE_FILE, file, await file.read(0, ENOUGH_TO_TELL)):
            app.start_opening(_open_file(app, file))


async def _open_file(app: App, file: File) -> None:
    with reading_from(file):
        check_size(file.size)
        await _open(app, await file.read(0, file.size), file.name)


async def _open(app: App, data: bytes, name: str) -> None:
    try:
        reading = await app.work_on(words.opening(), reading_with_assumptions(data, name))
    except TwoReadingsError as error:
        items = (
            Item(
                posted.choice(each.assumed, error.values["symbol"]),
                posted.assumed(each.assumed),
                commands.TAKE_READING,
                str(index),
            )
            for index, each in enumerate(error.readings)
        )
        app.open_sheet(TwoReadings(tuple(items), error.readings))
    else:
        await _show(app, reading)


@handles(commands.TAKE_READING)
def _take_reading(app: App, index: str) -> None:
    if isinstance(app.sheet, TwoReadings):
        app.start_opening(_show(app, app.sheet.readings[int(index)]))


async def _show(app: App, reading: Reading) -> None:
    content, assumed = reading.content, posted.assumed(reading.assumed)
    if not await app.call(hooks.TAKE_CONTENT, content, assumed) and isinstance(content, Record):
        board = await app.work_on(words.opening(), giving_start(content))
        app.visit(Round(board), sentences(words.arrived(board), assumed))
