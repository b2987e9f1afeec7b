"""Scores a guess by what it is likely to leave: cells that are safe, or the next guess."""

from contextlib import suppress

from minesweeper.jobs import Job, batches
from minesweeper.rules import Cell
from minesweeper.solver.census import Census
from minesweeper.solver.survey import Survey
from minesweeper.solver.sweep import Budget, TooHardError
from minesweeper.solver.what_if import WhatIf

# Being stuck costs more than the next guess's risk, for more guesses tend to follow it.
_STUCK_COST = 0.04
# Each cell that a guess proves safe leaves this share of that cost.
_STILL_STUCK = 0.5
# The next guess is seldom as good as its safest cell, which may be one that tells nothing.
_RUNNER_UP_WEIGHT = 0.2
# Cells less safe than this share of the safest are not looked at.
_CONTENDERS = 0.88
_NEGLIGIBLE = 0.002
_SAME_SCORE = 1e-9


class Lookahead:
    def __init__(self, result: Survey, census: Census, budget: Budget) -> None:
        self._survey, self._census, self._budget = result, census, budget
        self._mined = {cell: mined for cells, mined in census.groups for cell in cells}
        self._unknown = result.facts.board.unpack(result.facts.unknown)

    def mined(self, cell: Cell) -> int:
        return self._mined.get(cell, self._census.inland)

    def best(self, lost_anyway: dict[Cell, int]) -> Job[Cell]:
        """Return the cell that scores best or, if the work runs out, the best of the safest."""
        board = self._survey.facts.board
        neighbours = board.unpack(board.count_near(self._survey.facts.unknown))
        safety = {}
        for _, batch in batches((yield from self._candidates(neighbours))):
            safety.update({cell: self._safety(cell, lost_anyway) for cell in batch})
            yield None
        ranked = sorted(sorted(safety), key=neighbours.__getitem__)
        ranked.sort(key=safety.__getitem__, reverse=True)
        yield None
        best, top_score, floor = ranked[0], 0.0, 0.0
        with suppress(TooHardError):
            for cell in ranked:
                if safety[cell] <= max(top_score, floor):
                    break
                score = safety[cell] * (yield from self._promise(cell, top_score / safety[cell]))
                if score > top_score:
                    best, top_score = cell, score
                    floor = floor or safety[cell] * _CONTENDERS
                yield None
        return best

    def is_as_good(self, cell: Cell, rival: Cell, lost_anyway: dict[Cell, int]) -> Job[bool]:
        """Tell whether `cell` tells something, and scores no less than `rival`."""
        to_match = self._safety(rival, lost_anyway) * (yield from self._promise(rival, 0))
        needed = to_match / self._safety(cell, lost_anyway) - _SAME_SCORE
        return 0 < needed < 1 and (yield from self._promise(cell, needed)) > 0

    def _safety(self, cell: Cell, lost_anyway: dict[Cell, int]) -> float:
        layouts = self._census.layouts
        return (layouts - self.mined(cell)) / (layouts - lost_anyway.get(cell, 0))

    def _near(self, cell: Cell) -> frozenset[Cell]:
        steps = self._survey.facts.board.steps[cell]
        return frozenset([cell + step for step in steps if self._unknown[cell + step]])

    def _candidates(self, neighbours: bytes) -> Job[list[Cell]]:
        """Return every cell on a border, and one of each kind inland."""
        board, unknown = self._survey.facts.board, self._survey.facts.unknown
        by_border = board.unpack(board.near(board.mask(self._mined)) & unknown)
        kinds: dict[tuple[int, frozenset[Cell]], Cell] = {}
        yield None
        for _, batch in batches(self._survey.inland()):
            for cell in batch:
                near = self._near(cell) if by_border[cell] else frozenset()
                kinds.setdefault((neighbours[cell], frozenset(self._mined.keys() & near)), cell)
            yield None
        return [*self._mined, *kinds.values()]

    def _promise(self, cell: Cell, to_beat: float) -> Job[float]:
        """Return the worth, up to 1, of surviving a cell: 0 if it tells nothing or is beaten."""
        near = self._near(cell)
        if not near:
            return 0.0
        what_if = WhatIf(self._survey, [frozenset([cell]), near], self._budget)
        survivors = self._census.layouts - self.mined(cell)
        expected = sum(map(self.mined, near)) / self._census.layouts
        promise = unseen = 1.0
        for number in sorted(range(len(near) + 1), key=lambda n: abs(n - expected)):
            after = yield from what_if.census([0, number])
            yield None
            if after.layouts == survivors:
                return 0.0
            if after.layouts:
                chance = after.layouts / survivors
                promise -= chance * (1 - _worth(after, cell, what_if.inland_cells))
                unseen -= chance
                if promise <= to_beat:
                    return 0.0
                if unseen < _NEGLIGIBLE:
                    break
        return promise


def _worth(census: Census, opened: Cell, inland_cells: int) -> float:
    groups = [(mined, len(cells)) for cells, mined in census.groups if cells[0] != opened]
    groups.append((census.inland, inland_cells))
    safe_cells = sum([size for mined, size in groups if not mined])
    if safe_cells:
        return 1 - _STUCK_COST * _STILL_STUCK**safe_cells
    risks = sorted([mined for mined, size in groups for _ in range(min(size, 2))])[:2]
    if risks[0] == census.layouts:
        return 1.0  # Only mines are left.
    best, runner_up = risks[0] / census.layouts, risks[-1] / census.layouts
    return (1 - _STUCK_COST) * (1 - best - _RUNNER_UP_WEIGHT * (runner_up - best))
