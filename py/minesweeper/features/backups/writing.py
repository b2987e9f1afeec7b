"""Everything that the player has stored, out to one file, or to several if one can't hold it."""

from typing import NamedTuple

from minesweeper.app import App, DatabaseError, Ends, OnProgress, commands, handles, hooks
from minesweeper.app.ports import NewFile
from minesweeper.app.ports import Shelf as Stored
from minesweeper.app.sheets import Plain
from minesweeper.app.storage.filing import file_games
from minesweeper.app.view import Notice
from minesweeper.features.backups import words
from minesweeper.features.backups.telling import tell_and_keep
from minesweeper.jobs import batches
from minesweeper.play.saves import Role
from minesweeper.records import UnreadableError
from minesweeper.records.backup import BackupWriter, Shelf
from minesweeper.records.record_text import writing_record

_BATCH = 100
_SHELVES: dict[Stored, Shelf] = {
    "damaged": Shelf.DAMAGED,
    "games": Shelf.FINISHED,
    "replays": Shelf.REPLAY,
}


class _Part(NamedTuple):
    """One file of a backup."""

    number: int = 1
    written: frozenset[tuple[Stored, str]] = frozenset()
    """The shelf and key of each record in the earlier parts. Games may be played in between."""


class _Sequel:
    """The next part of a backup. It waits for a press, as browsers block a second download."""

    def __init__(self, _app: App) -> None:
        self.part = _Part()
        self.notice: Notice | None = None


@handles(commands.BACK_UP)
def _back_up(app: App) -> None:
    sequel = app.the(_Sequel)
    part = sequel.part if app.notice and app.notice is sequel.notice else _Part()
    app.show_notice(None)
    if app.sheet is Plain.BACKUPS:  # In any other, a backup is only the first step.
        app.open_sheet(None)
    app.start(_write(app, part), Ends.ON_CANCEL)


async def _write(app: App, part: _Part) -> None:
    writer, file = BackupWriter(), app.ports.device.new_file()
    is_whole, has_more, written = True, False, set(part.written)
    with app.waiting(words.backing_up()) as report:
        await file_games(app)
        if part.number == 1:
            await _write_saved_games(app, writer, file)
        try:
            has_more = await _write_archive(app, writer, file, written, report)
        except DatabaseError:
            is_whole = False
    keys = [*app.features.settings, *app.features.stored]
    settings = {key: text for key in keys if (text := app.ports.store.read(key))}
    await app.load(hooks.BACK_UP_VALUES)
    for values in app.ask(hooks.BACK_UP_VALUES):
        settings |= values
    ending = f"-part-{part.number}" if has_more or part.number > 1 else ""
    file.offer(f"minesweeper-{app.ports.clock.today()}{ending}.jsonl", writer.head(settings))
    games = writer.counts[Shelf.FINISHED] + writer.counts[Shelf.UNFINISHED]
    if has_more:
        sequel, text = app.the(_Sequel), words.more_to_save(part=part.number)
        sequel.part = _Part(part.number + 1, frozenset(written))
        sequel.notice = Notice(text, offers_backup=True)
        tell_and_keep(app, sequel.notice)
    elif part.number > 1 and is_whole:
        app.tell(words.last_part(part=part.number))
    else:
        app.tell(words.backed_up(games, writer.counts[Shelf.REPLAY], is_whole=is_whole))


async def _write_saved_games(app: App, writer: BackupWriter, file: NewFile) -> None:
    saves, think = app.tab.saves, app.think
    for text in saves.damaged():
        file.write(writer.line(Shelf.DAMAGED, text))
    for name in saves.ids():
        try:
            record, state = await think(saves.reading(name))
        except UnreadableError:
            if name in saves.ids():
                file.write(writer.line(Shelf.DAMAGED, saves.as_found(name)))
        else:
            shelf = Shelf.FINISHED if state.role == Role.DONE else Shelf.UNFINISHED
            file.write(writer.line(shelf, await think(writing_record(record))))
            if record.challenge and shelf is Shelf.UNFINISHED:
                writer.ghosts[name] = record.challenge


async def _write_archive(
    app: App,
    writer: BackupWriter,
    file: NewFile,
    written: set[tuple[Stored, str]],
    report: OnProgress,
) -> bool:
    """Write the records that `written` lacks, and add them to it. Say whether any did not fit."""
    database = app.ports.database
    for stored, shelf in _SHELVES.items():
        keys = [key for key in sorted(await database.keys(stored)) if (stored, key) not in written]
        for done, names in batches(keys, _BATCH):
            report(done)
            texts = await database.read(stored, names)
            if shelf is Shelf.REPLAY:  # Its card's line goes above its record.
                pairs = zip(await database.read("cards", names), texts, strict=True)
                texts = [f"{card}\n{text}" if text else None for card, text in pairs]
            lines: list[bytes] = []
            for name, text in zip(names, texts, strict=True):
                if writer.is_full:
                    file.write(b"".join(lines))
                    return True
                lines += [] if text is None else [writer.line(shelf, text)]
                written.add((stored, name))
            file.write(b"".join(lines))
    return False
