"""Opens backups, one after another, and tells the player what came of each."""

import json
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from minesweeper.app import App, DatabaseError, Ends, File, GiveUp, handles, hooks
from minesweeper.app.opening import reading_from
from minesweeper.app.playing.boards import follow_stored_choice
from minesweeper.app.storage.filing import file_games, readable_totals
from minesweeper.app.view import Notice
from minesweeper.features import backups
from minesweeper.features.backups import LOG_PREFIX, words
from minesweeper.features.backups.arrivals import Arrivals
from minesweeper.features.backups.telling import tell_and_keep
from minesweeper.jobs import Job, batches
from minesweeper.play.round import Stage
from minesweeper.play.settings import Settings
from minesweeper.records.backup import BackupReader, Head, Shelf, check_backup_size, is_backup
from minesweeper.wording.catalogue import sentences

# Each read of the file and each transaction costs as much as a few games do.
_CHUNK_BYTES, _SLICE_BYTES, _GAMES_AT_ONCE = 2_000_000, 100_000, 200


class Restore(NamedTuple):
    """How far one backup has got. It is logged in the store, where it outlives a killed tab."""

    file: str
    done: int = 0
    """How many of its games and replays have been merged in."""
    total: int = 0
    is_whole: bool = False
    counts: tuple[tuple[str, int], ...] = ()
    """What became of them, by the outcomes that `words.imported` words."""
    problem: str = ""
    """The sentence that says what stopped it."""


@handles(hooks.TAKE_FILE)
async def _take_backup(app: App, file: File, head: bytes) -> bool:
    if is_backup(head):
        check_backup_size(file.size)
        app.the(_Queue).add(file)
    return is_backup(head)


@handles(backups.TELL_OF_CLOSED_TABS)
async def _tell_of_closed_tabs(app: App) -> None:
    """Say how far the backups got whose page was closed or reloaded before it could."""
    await app.tab.wait_for_last_visit()
    store, restores = app.ports.store, []
    for key in store.keys_with(LOG_PREFIX):
        if not await app.tab.is_in_use(key.removeprefix(LOG_PREFIX)):
            restores += _read_log(store.read(key))
            store.remove(key)
    if restores:
        await _refresh(app)
        _report(app, restores)


class _Queue:
    """Merges backups in, one after another. The player can play meanwhile."""

    def __init__(self, app: App) -> None:
        self._app, self._store = app, app.ports.store
        self._files: list[File] = []
        self._restores: list[Restore] = []
        self._current = 0
        self._language = ""
        """The language that came in a backup, if it is new here."""

    def add(self, file: File) -> None:
        app, is_busy = self._app, self._run in self._app.activities
        if not is_busy:
            self._files, self._restores, self._current, self._language = [], [], 0, ""
        self._files.append(file)
        self._restores.append(Restore("".join(filter(str.isprintable, file.name))))
        self._log()
        if is_busy:
            app.open_sheet(None)
            app.announce(words.backup_is_next())
        else:
            app.show_notice(None)
            app.annotations.drop_message()
            app.start(self._run(), Ends.ON_CANCEL)

    async def _run(self) -> None:
        app = self._app
        try:
            for file in self._files:  # It grows meanwhile.
                await self._try(file)
                self._current += 1
        finally:
            if not app.is_closed:  # Or else the log is for the next visit to tell.
                self._store.remove(LOG_PREFIX + app.tab.name)
                app.start(self._wind_up(self._restores, self._language), Ends.NEVER)

    async def _try(self, file: File) -> None:
        try:
            with reading_from(file):
                await self._merge(file)
        except DatabaseError:
            self._note(problem=words.no_room())
        except GiveUp as reason:
            self._note(problem=str(reason))

    async def _merge(self, file: File) -> None:
        """Merge a backup in. A first pass finds any damage, so that a bad file changes nothing."""
        app, sheet = self._app, self._app.sheet

        def make_way() -> None:
            if sheet and app.sheet is sheet:
                app.open_sheet(None)

        head = await _read(app, file, words.checking_backup(), on_long=make_way)
        make_way()
        self._note(total=head.lines)
        # Before the games, as a new game that is begun meanwhile would choose its own board.
        before = app.settings
        if "language" in _adopt(app, head.settings):
            self._language = head.settings["language"]
        arrivals = Arrivals(app, head.ghosts)
        chosen = (each for each in app.features.settings.values() if each is not Settings.has_won)
        arrivals.counts["settings"] = sum(before[each] != app.settings[each] for each in chosen)

        async def take(lines: Sequence[tuple[Shelf, str]]) -> None:
            await arrivals.take(lines)
            self._note(done=self._restores[self._current].done + len(lines))

        await file_games(app)
        await _read(app, file, words.importing(), take=take)
        await app.load(hooks.RESTORE_VALUES)
        for counts in app.ask(hooks.RESTORE_VALUES, head.settings):
            arrivals.counts.update(counts)
        self._note(is_whole=True, counts=tuple(arrivals.counts.items()))

    async def _wind_up(self, restores: list[Restore], language: str) -> None:
        app, languages = self._app, self._app.ports.languages
        await _refresh(app)
        _report(app, restores)
        # A reload would interrupt a game. The language then comes with the next visit.
        if language and app.host.is_full_page and await languages.fetch(language):
            is_busy = app.game.stage is Stage.RUNNING or self._run in app.activities
            if not (is_busy or app.saver.has_failed):
                self._log()  # To be told again in that language.
                languages.restart()

    def _note(self, **changes: Any) -> None:
        self._restores[self._current] = self._restores[self._current]._replace(**changes)
        self._log()

    def _log(self) -> None:
        text = json.dumps([restore._asdict() for restore in self._restores])
        self._store.write(LOG_PREFIX + self._app.tab.name, text)


def _read_log(text: str) -> list[Restore]:
    """Return what a tab logged last, or nothing if that is damaged."""
    with suppress(ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return [
            Restore(
                *(str(each["file"]), int(each["done"]), int(each["total"]), bool(each["is_whole"])),
                tuple((str(outcome), int(count)) for outcome, count in each["counts"]),
                str(each["problem"]),
            )
            for each in json.loads(text)
        ]
    return []


def _adopt(app: App, values: dict[str, str]) -> set[str]:
    """Take those of a backup's choices that this device has not made, and return their keys."""
    store, settings = app.ports.store, app.features.settings
    # An empty language is a choice too: the browser's own.
    new = {key for key in [*settings, *app.features.stored] if values.get(key)}
    new.difference_update(store.keys_with(""))
    for key in sorted(new):
        if key in settings:
            app.change_setting(settings[key], settings[key].parse(values[key]))
        elif not store.write(key, values[key]):
            new.remove(key)
    if new & {"board", "fill", "no-guess"}:
        follow_stored_choice(app)
    return new


async def _read(
    app: App,
    file: File,
    note: str,
    *,
    take: Callable[[Sequence[tuple[Shelf, str]]], Awaitable[None]] | None = None,
    on_long: Callable[[], None] | None = None,
) -> Head:
    """Read a backup through, and give its lines to `take`. The progress is counted in lines."""
    reader, done = BackupReader(), 0
    with app.waiting(note) as report:
        for start in range(0, file.size + 1, _CHUNK_BYTES):
            chunk = await file.read(start, start + _CHUNK_BYTES)
            lines = await app.think(_feeding(reader, chunk))
            check_backup_size(file.size, total := reader.head.lines if reader.head else 0)
            if start + _CHUNK_BYTES > file.size:
                lines += reader.close()
            elif on_long:
                on_long()
            for _, batch in batches(lines, _GAMES_AT_ONCE):
                report(done / total)
                if take:
                    await take(batch)
                done += len(batch)
    assert reader.head  # Or `close` would have refused the file.
    return reader.head


def _feeding(reader: BackupReader, chunk: bytes) -> Job[list[tuple[Shelf, str]]]:
    lines = []
    for start in range(0, len(chunk), _SLICE_BYTES):
        yield None
        lines += reader.feed(chunk[start : start + _SLICE_BYTES])
    return lines


async def _refresh(app: App) -> None:
    await readable_totals(app)  # For the daily results that came with them.
    app.mode.refresh()


def _report(app: App, restores: list[Restore]) -> None:
    """Tell the player. If any was left half done it is by a notice, which no move clears."""
    counts, refusals, stops = Counter[str](), [], []
    for each in restores:
        if each.is_whole:
            counts.update(dict(each.counts))
        elif each.problem and not each.total:
            refusals.append(each.problem)
        else:
            stops += [each.problem, words.backup_stopped(each.file, each.done, each.total)]
    added = words.imported(counts) if any(each.is_whole for each in restores) else ""
    text = sentences(added, *app.ask(hooks.WORD_RESTORED, counts), *refusals, *stops)
    if stops:
        tell_and_keep(app, Notice(text))
    else:
        app.tell(text)
