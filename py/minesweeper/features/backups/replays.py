"""The library in a backup. A replay's text there is its card's line, and under it its record."""

from collections.abc import Sequence
from contextlib import suppress

from minesweeper.app.core import App
from minesweeper.jobs import Job
from minesweeper.records.cards import making_card, read_card
from minesweeper.records.errors import UnreadableError
from minesweeper.records.merging import StoredReplay
from minesweeper.records.record import Origin
from minesweeper.records.record_text import reading_record


async def replay_texts(app: App, names: Sequence[str]) -> list[str]:
    database = app.ports.database
    lines, records = await database.read("cards", names), await database.read("replays", names)
    return [f"{line}\n{text}" for line, text in zip(lines, records, strict=True) if text]


def reading_replays(texts: list[str]) -> Job[tuple[list[StoredReplay], list[str]]]:
    """Return a backup's replays, and the texts that cannot be read."""
    replays, unread = [], []
    for whole in texts:
        line, _, text = whole.rpartition("\n")
        try:
            record = yield from reading_record(text)
        except UnreadableError:
            record = None
        if not (record and record.id and record.origin is Origin.IMPORTED):
            unread.append(whole)
            continue
        card = yield from making_card(record)
        with suppress(UnreadableError):
            stated = read_card(line)
            card = card._replace(file=stated.file, is_own=stated.is_own, marked_ms=stated.marked_ms)
        replays.append(StoredReplay(text, card))
    return replays, unread
