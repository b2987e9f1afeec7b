"""Reads a record from the database, where one that is damaged is set aside as it was found."""

from collections.abc import Awaitable, Callable

from minesweeper.app.ports import Ports
from minesweeper.records.errors import NewerVersionError, UnreadableError
from minesweeper.records.record import Record
from minesweeper.records.record_text import reading_record


async def read_or_set_aside(
    ports: Ports,
    name: str,
    text: str | None,
    on_damage: Callable[[], object],
    remove: Callable[[], Awaitable[None]],
) -> Record:
    try:
        return await ports.solver.think(reading_record(text or ""))
    except NewerVersionError:
        raise
    except UnreadableError:
        if text is not None:
            await ports.database.write({"damaged": {name: text}})
            on_damage()
        await remove()
        raise
