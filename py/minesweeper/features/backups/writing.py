"""Everything that the player has stored, out to one file."""

from minesweeper.app import App, DatabaseError, Ends, OnProgress, commands, handles, hooks
from minesweeper.app.ports import NewFile
from minesweeper.app.ports import Shelf as Stored
from minesweeper.app.sheets import Plain
from minesweeper.app.storage.filing import file_games
from minesweeper.features.backups import words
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


@handles(commands.BACK_UP)
def _back_up(app: App) -> None:
    app.show_notice(None)
    if app.sheet is Plain.BACKUPS:  # In any other, a backup is only the first step.
        app.open_sheet(None)
    app.start(_write(app), Ends.ON_CANCEL)


async def _write(app: App) -> None:
    writer, file = BackupWriter(), app.ports.device.new_file()
    with app.waiting(words.backing_up()) as report:
        await file_games(app)
        await _write_saved_games(app, writer, file)
        is_whole = await _write_archive(app, writer, file, report)
    keys = [*app.features.settings, *app.features.stored]
    settings = {key: text for key in keys if (text := app.ports.store.read(key))}
    for values in app.ask(hooks.BACK_UP_VALUES):
        settings |= values
    file.offer(f"minesweeper-{app.ports.clock.today()}.jsonl", writer.head(settings))
    games = writer.counts[Shelf.FINISHED] + writer.counts[Shelf.UNFINISHED]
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


async def _write_archive(app: App, writer: BackupWriter, file: NewFile, report: OnProgress) -> bool:
    """Write the finished games and the library, and say whether all could be read."""
    database = app.ports.database
    try:
        for stored, shelf in _SHELVES.items():
            for done, names in batches(await database.keys(stored), _BATCH):
                report(done)
                texts = await database.read(stored, names)
                if shelf is Shelf.REPLAY:  # Its card's line goes above its record.
                    pairs = zip(await database.read("cards", names), texts, strict=True)
                    texts = [f"{card}\n{text}" for card, text in pairs if text]
                file.write(b"".join(writer.line(shelf, text) for text in texts if text is not None))
    except DatabaseError:
        return False
    return True
