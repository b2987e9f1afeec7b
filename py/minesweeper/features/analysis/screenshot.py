"""One screenshot's reading, with all that the player has said about it."""

from dataclasses import replace

from minesweeper.app import App
from minesweeper.features.analysis import series
from minesweeper.features.analysis.editor import storage_key, whole_number
from minesweeper.formats.position_text import position_link
from minesweeper.pictures.memory import confirming
from minesweeper.rules import Position


class Screenshot:
    """A reading as it has been mended and answered so far, which the tab can keep."""

    def __init__(self, app: App, start: series.Start) -> None:
        self._app, self._start, self._kept = app, start, start.series
        self._is_whole = start.series.is_whole
        self.reading = start.reading
        self.is_of_a_known_game = bool(start.series.faces)
        counted = start.reading.counted
        mines = counted if counted and counted == start.last_count else start.series.mines
        self.typed_count = "" if mines is None else str(mines)

    @property
    def mines(self) -> int | None:
        return whole_number(self.typed_count)

    @property
    def position(self) -> Position:
        return self.reading.position(self.mines)

    @property
    def offered_count(self) -> int | None:
        """The count by the picture's counter or an earlier game, unless it is in use."""
        count = self.reading.counted or self._start.last_count
        return None if count == self.mines else count

    @property
    def is_whole(self) -> bool | None:
        """Whether the picture has the whole board, or None while nobody knows."""
        return None if self.reading.unsure and self.mines is None else not self.reading.cut

    def settle_sides(self, *, is_whole: bool) -> None:
        self._is_whole = is_whole
        cut = frozenset() if is_whole else self._start.unframed
        self.reading = replace(self.reading, cut=cut, unsure=frozenset())

    def keep(self) -> None:
        """Keep the board and the answers for the next picture, and the position for a reload."""
        width, faces = self.reading.grid.width, self.reading.faces
        self._store(series.Series(width, faces, self.mines, self._is_whole, self._kept.looks))
        self._app.ports.tab_store.write(storage_key(self._app), position_link(self.position))

    async def keep_looks(self) -> None:
        """Keep any looks that the player has newly confirmed. Call it only once they add up."""
        job = confirming(self._start.reading, self.reading, self._start.series.looks)
        if (looks := tuple(await self._app.think(job))) != self._kept.looks:
            self._store(self._kept._replace(looks=looks))

    def _store(self, answers: series.Series) -> None:
        series.keep(self._app, answers, self._kept)
        self._kept = answers
