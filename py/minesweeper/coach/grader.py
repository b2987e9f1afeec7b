"""Grades moves in turn as `grades.judge_by` would, mostly without counting the whole board."""

from contextlib import suppress

from minesweeper.coach import grades
from minesweeper.coach.grades import Grade, Judgement
from minesweeper.coach.pockets import MOST_CELLS, pocket_around
from minesweeper.jobs import Job, Result
from minesweeper.rules import Cell, Face, Layout, Position
from minesweeper.rules.moves import Chord, Flagged, Move, Open, Opened, Outcome, Unchanged
from minesweeper.solver.answers import Odds
from minesweeper.solver.odds import examine, weigh
from minesweeper.solver.running_census import RunningCensus
from minesweeper.solver.survey import WORK_LIMIT, Survey
from minesweeper.solver.sweep import Budget, TooHardError
from minesweeper.solver.tracker import Tracker

# In the units of `Budget`. Each move earns a share, which keeps the time in step with the moves.
_FIRST_ALLOWANCE = 2_000_000
_SHARE = 1000
_WORK_PER_SLICE = 500
_CELLS_PER_SLICE = 1000


class Grader:
    """A grader of one game's moves. Of the layout it reads only the numbers of open cells."""

    def __init__(self, layout: Layout) -> None:
        self._grid, self._mines, self._numbers = layout.grid, len(layout.mines), layout.numbers()
        self._faces = bytearray([Face.HIDDEN]) * layout.grid.area
        self._tracker = Tracker(layout.grid)
        self._census = RunningCensus(self._tracker, self._mines)
        self._allowance = _FIRST_ALLOWANCE
        self._has_opened = False
        # Both hold until a cell opens, so a loss that is undone and repeated is judged once.
        self._judged: dict[tuple[Cell, ...], Judgement] = {}
        self._counted: tuple[Survey, Odds] | None = None

    def follow(self, move: Move, outcome: Outcome) -> Job[None]:
        """Take in a move that was played. A loss changes nothing: it ends the game or is undone."""
        if not isinstance(move, Open | Chord) and not isinstance(outcome, Unchanged):
            self._faces[move.cell] = Face.FLAG if isinstance(outcome, Flagged) else Face.HIDDEN
        elif isinstance(outcome, Opened):
            self._has_opened, self._judged, self._counted = True, {}, None
            for count, cell in enumerate(outcome.cells, 1):
                self._faces[cell] = self._numbers[cell]
                self._tracker.open(cell, self._numbers[cell])
                if count % _CELLS_PER_SLICE == 0:
                    yield None

    def grade(self, move: Move) -> Job[Judgement | None]:
        """Judge a move that opens cells, but not the first. Raise `TooHardError` if out of work."""
        if not (self._has_opened and isinstance(move, Open | Chord)):
            return None
        position = Position(self._grid, self._mines, bytes(self._faces))
        cells = grades.cells_opened_by(move, position)
        self._allowance += _SHARE
        if cells not in self._judged:
            judgement = yield from self._by_numbers(cells)
            self._judged[cells] = judgement or (yield from self._by_whole_board(position, cells))
        return self._judged[cells]

    def _by_numbers(self, cells: tuple[Cell, ...]) -> Job[Judgement | None]:
        tracker = self._tracker
        yield from tracker.settle()
        if judgement := self._if_certain(cells):
            return judgement
        granted = max(_SHARE, min(self._allowance, WORK_LIMIT))
        budget = Budget(granted)
        with suppress(TooHardError):
            yield None
            yield from tracker.look_near(min(set(cells) - tracker.safe), budget)
            if not self._if_certain(cells):
                yield from tracker.recount(budget)
            judgement = self._if_certain(cells) or (yield from self._as_a_guess(cells, budget))
        self._allowance -= granted - budget.left
        return judgement

    def _if_certain(self, cells: tuple[Cell, ...]) -> Judgement | None:
        if self._tracker.safe.issuperset(cells):
            return Judgement(Grade.PROVEN, cells)
        return None if self._tracker.mines.isdisjoint(cells) else Judgement(Grade.BLUNDER, cells, 1)

    def _as_a_guess(self, cells: tuple[Cell, ...], budget: Budget) -> Job[Judgement | None]:
        """Judge an unproven move, or return None if that takes the mine count or the adviser."""
        tracker = self._tracker
        budget.spend(len(tracker.borders) // 2)
        if tracker.unknown_cells <= MOST_CELLS or not self._census.has_slack():
            return None
        doubtful = frozenset(cells) - tracker.safe
        risk = yield from self._census.risk(doubtful, budget)
        if risk == 1:
            return Judgement(Grade.BLUNDER, cells, 1)
        first = min(doubtful)
        for border in tracker.borders_at([first]):
            pocket = yield from pocket_around(self._grid, tracker.mines, border.clues, first)
            if doubtful <= pocket:
                layouts = sum(border.ways)
                chances = {c: sum(n) / layouts for group, n in border.groups for c in group}
                cell = max(sorted(doubtful), key=chances.__getitem__)
                best = grades.pocket_guess({each: chances[each] for each in pocket}, cell, risk)
                if tracker.safe or best.cell == cell:
                    return grades.forced_guess(cells, cell, risk, best)
        return Judgement(Grade.NEEDLESS_GUESS, cells, risk) if tracker.safe else None

    def _by_whole_board(self, position: Position, cells: tuple[Cell, ...]) -> Job[Judgement]:
        # It may run into debt, so that work once begun is not thrown away.
        if self._allowance < self._grid.area + _SHARE:
            raise TooHardError
        self._allowance -= self._grid.area // 4
        if not self._counted:
            result = yield from self._charged(examine(position))
            self._counted = result, (yield from weigh(result))
            yield None
        result, odds = self._counted
        self._tracker.learn(odds.safe - self._tracker.safe, odds.mines - self._tracker.mines)
        return (yield from self._charged(grades.judge_by(result, odds, cells)))

    def _charged(self, job: Job[Result]) -> Job[Result]:
        while True:
            self._allowance -= _WORK_PER_SLICE
            try:
                next(job)
            except StopIteration as end:
                result: Result = end.value
                return result
            yield None
