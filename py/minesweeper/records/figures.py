"""All the figures that speed players compare. docs/players/speed.md defines them."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from math import sqrt
from operator import attrgetter

from minesweeper.jobs import BATCH, Job, part
from minesweeper.records.clicks import Click, Kind, Use, finding_clicks
from minesweeper.records.measures import (
    efficiency,
    finding_regions,
    measuring,
    needed_clicks,
    speed,
)
from minesweeper.records.record import Record
from minesweeper.records.trail import Trail, reading_trail
from minesweeper.records.zini import finding_zini
from minesweeper.rules import PRESETS, Board, Cell, Status

_STNB_FACTORS = {PRESETS["easy"]: 36, PRESETS["medium"]: 162, PRESETS["expert"]: 435}
_STNB_POWER = 1.7


@dataclass(frozen=True, slots=True)
class Figures:
    """A game's figures at one moment. A figure is None where it would divide by zero."""

    board: Board
    status: Status
    time_ms: int
    bbbv: int
    solved_bbbv: int
    left: int
    right: int
    double: int
    effective: int
    zini: int
    openings: int
    islands: int
    path: float | None
    """The pointer's way in the pixels of 16-pixel cells, or None if it was not recorded."""

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double

    @property
    def bbbv_per_second(self) -> float | None:
        return speed(self.solved_bbbv, self.time_ms)

    @property
    def estimated_ms(self) -> int | None:
        """The time that the whole board would take at this pace."""
        return round(self.time_ms * self.bbbv / self.solved_bbbv) if self.solved_bbbv else None

    @property
    def ioe(self) -> float | None:
        return efficiency(self.solved_bbbv, self.clicks)

    @property
    def correctness(self) -> float | None:
        return self.effective / self.clicks if self.clicks else None

    @property
    def throughput(self) -> float | None:
        return efficiency(self.solved_bbbv, self.effective)

    @property
    def rqp(self) -> float | None:
        return (self.time_ms / 1000) ** 2 / self.solved_bbbv if self.solved_bbbv else None

    @property
    def stnb(self) -> float | None:
        """The community's score of speed, which is 0 on all but the three ranked boards."""
        if not (self.time_ms and self.bbbv):
            return None
        pace: float = self.solved_bbbv / (self.time_ms / 1000) ** _STNB_POWER
        return _STNB_FACTORS.get(self.board, 0) * pace * sqrt(self.solved_bbbv / self.bbbv)


@dataclass(frozen=True, slots=True)
class Run:
    """A game's figures at its end, and at any moment before."""

    end: Figures
    clicks: list[Click]
    trail: Trail
    _distances: list[float]
    _places: dict[Kind | Use, list[int]]
    """The places in `clicks` of each sort of click."""

    def at(self, time_ms: int, step: int) -> Figures:
        """Return the figures at `time_ms` on the playback's clock, with `step` steps shown."""
        count = bisect_right(self.clicks, (step, time_ms), key=attrgetter("step", "at_ms"))
        if count and self.clicks[count - 1].step == step:
            count -= not self.clicks[count - 1].is_idle  # It makes the next step.
        points = bisect_right(self.trail.times, time_ms)
        return replace(
            self.end,
            status=Status.PLAYING,
            time_ms=time_ms,
            solved_bbbv=self.clicks[count - 1].solved_bbbv if count else 0,
            left=bisect_left(self._places[Kind.LEFT], count),
            right=bisect_left(self._places[Kind.RIGHT], count),
            double=bisect_left(self._places[Kind.DOUBLE], count),
            effective=bisect_left(self._places[Use.EFFECTIVE], count),
            path=self._distances[max(0, points - 1)] if self._distances else None,
        )


def figuring(record: Record) -> Job[Figures]:
    """Return the figures of a game as far as it has gone, or of a board yet to be played."""
    return (yield from running(record)).end


def running(record: Record) -> Job[Run]:
    measures = yield from part(measuring(record), 0, 0.5)
    units, lone, zini = list[list[Cell]](), list[Cell](), 0
    if layout := record.layout:
        numbers, units = layout.numbers(), (yield from part(needed_clicks(layout), 0.5, 0.6))
        lone = [unit[0] for unit in units if numbers[unit[0]]]
        zini = yield from finding_zini(layout, units)
    islands = yield from part(finding_regions(record.board.grid, lone), 0.6, 0.65)
    clicks = yield from part(finding_clicks(record, units), 0.65, 1)
    places: dict[Kind | Use, list[int]] = {sort: [] for sort in [*Kind, *Use]}
    for place, click in enumerate(clicks):
        if place % BATCH == 0:
            yield None
        places[click.kind].append(place)
        places[click.use].append(place)
    trail = yield from reading_trail(record)
    distances = trail.distances()
    end = Figures(
        *(record.board, measures.status, measures.time_ms, measures.bbbv, measures.solved_bbbv),
        *(measures.left, measures.right, measures.double),
        effective=len(places[Use.EFFECTIVE]),
        zini=zini,
        openings=len(units) - len(lone),
        islands=len(islands),
        path=distances[-1] if distances else None,
    )
    return Run(end, clicks, trail, distances, places)
