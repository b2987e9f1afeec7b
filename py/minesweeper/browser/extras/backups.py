"""Everything the player has stored, out to one file and back in without duplicates."""

import asyncio
import json
from collections.abc import Callable
from contextlib import ExitStack, suppress
from hashlib import sha256

from minesweeper.browser.archive import ArchiveError
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import now_ms
from minesweeper.browser.extras import progress_store
from minesweeper.browser.extras.daily import today
from minesweeper.browser.extras.downloads import Downloads
from minesweeper.browser.keeper import Keeper
from minesweeper.browser.seat import new_id
from minesweeper.browser.storage import storage
from minesweeper.coach.progress import read_progress
from minesweeper.play.commands import Command
from minesweeper.play.round import Round
from minesweeper.play.saves import Role, Saves
from minesweeper.play.settings import KEYS
from minesweeper.records.backup import Backup, read_backup, write_backup
from minesweeper.records.errors import UnreadableError
from minesweeper.records.record_text import from_text, to_text
from minesweeper.records.summary import summarise
from minesweeper.wording import keeping as words

_BATCH = 50
_OTHER_KEYS = ("board", "fill", "no-guess")


class Backups:
    def __init__(self, owner: ExitStack, controller: Controller, keeper: Keeper) -> None:
        self._controller, self._keeper = controller, keeper
        self._downloads = Downloads(owner)
        controller.commands[Command.BACK_UP] = lambda: controller.tasks.start(self._export())

    async def _export(self) -> None:
        saves, archive = self._keeper.seat.saves, self._keeper.archive
        settings = {
            key: text
            for key in [*KEYS, *_OTHER_KEYS, progress_store.KEY]
            if (text := storage.read(key))
        }
        backup, is_whole = Backup(settings, damaged=saves.damaged()), False
        for name in saves.ids():
            try:
                record, state = saves.read(name)
            except UnreadableError:
                backup.damaged.append(saves.as_found(name))
            else:
                shelf = backup.finished if state.role == Role.DONE else backup.unfinished
                shelf.append(to_text(record))
        with suppress(ArchiveError):
            backup.finished += await archive.texts("games")
            backup.damaged += await archive.texts("damaged")
            is_whole = True
        self._downloads.offer(f"minesweeper-{today()}.jsonl", write_backup(backup).encode())
        if dialog := self._controller.root.querySelector("dialog[open]"):
            dialog.close()
        self._controller.tell(words.backed_up(backup, is_whole=is_whole))

    async def merge(self, data: bytes, report: Callable[[str], object]) -> str:
        """Returns what came of it. What is here already wins, settings included."""
        backup = read_backup(data.decode(json.detect_encoding(data), "replace"))
        archive, unread = self._keeper.archive, []
        try:
            known = await archive.ids() | set(self._keeper.seat.saves.ids())
            before = len(known)
            for first in range(0, len(backup.finished), _BATCH):
                batch = []
                for text in backup.finished[first : first + _BATCH]:
                    try:
                        record = from_text(text)
                    except UnreadableError:
                        unread.append(text)
                        continue
                    if record.id not in known:
                        known.add(record.id)
                        batch.append((text, summarise(record)))
                await archive.add(batch)
                if first and first % (10 * _BATCH) == 0:
                    report(words.importing(first, len(backup.finished)))
                await asyncio.sleep(0)
            unread += self._merge_unfinished(backup.unfinished, known)
            kept = set(await archive.texts("damaged"))
            others = set(unread + backup.damaged) - kept
            await archive.add_damaged({sha256(ascii(t).encode()).hexdigest(): t for t in others})
        except ArchiveError:
            raise UnreadableError(words.NO_ROOM_TO_IMPORT) from None
        self._merge_settings(backup.settings)
        added = len(known) - before
        old = len(backup.finished) + len(backup.unfinished) - added - len(unread)
        return words.imported(added, old, len(unread))

    def _merge_unfinished(self, texts: list[str], known: set[str]) -> list[str]:
        """They go in under a seat that nobody holds, so that the menu offers them."""
        saves, unread = Saves(storage, "", "", new_id), []
        for text in texts:
            try:
                record = from_text(text)
            except UnreadableError:
                unread.append(text)
                continue
            if record.id not in known:
                now = now_ms()
                if not saves.save(Round(record, now), Role.KEPT, now, record.date_ms):
                    raise ArchiveError
                known.add(record.id)
        return unread

    def _merge_settings(self, settings: dict[str, str]) -> None:
        for key, text in settings.items():
            if key == progress_store.KEY:
                with suppress(UnreadableError), progress_store.changing_progress() as progress:
                    progress.merge(read_progress(text))
            elif storage.read(key):
                continue
            elif key in KEYS:
                self._controller.preferences.change(key, text)
            elif key in _OTHER_KEYS:
                storage.write(key, text[:40])
