"""Picks the guess that best wins the game, which is not always the safest."""

from contextlib import suppress
from dataclasses import replace

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Position
from minesweeper.solver.answers import Guess, Motive, Odds
from minesweeper.solver.census import Census
from minesweeper.solver.endgame import Endgame, list_layouts, prepare_endgame
from minesweeper.solver.facts import Facts
from minesweeper.solver.lookahead import Lookahead
from minesweeper.solver.odds import examine, weigh
from minesweeper.solver.survey import Survey, survey
from minesweeper.solver.sweep import Budget, TooHardError
from minesweeper.solver.unavoidable import lost_anyway, sealed_guess

SAME_RISK = 1e-9
_ENDGAME_LAYOUTS = 2000
_ENDGAME_CELLS = 64
_ENDGAME_WORK = 12_000
_LOOKAHEAD_WORK = 60_000


def next_cells(position: Position) -> Job[list[Cell] | Guess]:
    """Return some safe cells or, with none, the best guess. Some layout must fit the position."""
    facts = Facts.seen_in(position)
    yield from facts.settle()
    if not facts.safe:
        yield from facts.compare_numbers()
    if facts.safe:
        return facts.board.cells(facts.safe)
    result = yield from examine(position)
    safe = result.facts.board.cells(result.facts.safe) + result.forced()[0]
    return sorted(safe) or (yield from best_guess(result)) or []


def best_guess(result: Survey) -> Job[Guess | None]:
    """Return the best guess in a position with no safe cell, or None if only mines are left."""
    result = yield from _without_mines(result)
    if not result.facts.unknown:
        return None
    if result.census and result.exact:
        return (yield from _Adviser(result, result.census).best())
    return _safest(result, (yield from weigh(result)))


def appraise(result: Survey, odds: Odds, cell: Cell) -> Job[Guess]:
    """Return the case for guessing `cell`, or else a better guess. No cell may be safe.

    That the adviser takes as great a risk elsewhere is no case: its reason is about its own cell.
    """
    safest, risk = _safest(result, odds), odds.chances[cell] or 0.0
    yield None
    if risk <= safest.risk + SAME_RISK:
        return replace(safest, cell=cell, risk=risk)
    result = yield from _without_mines(result)
    if result.census and result.exact:
        return (yield from _Adviser(result, result.census).appraise(cell, safest))
    advice = _safest(result, (yield from weigh(result)))
    return advice if advice.cell == cell else safest


def _safest(result: Survey, odds: Odds) -> Guess:
    chances, facts = odds.chances, result.facts
    cell = min(facts.board.cells(facts.unknown), key=lambda cell: chances[cell] or 0.0)
    return Guess(cell, chances[cell] or 0.0, Motive.SAFEST if result.exact else Motive.ESTIMATE)


def _without_mines(result: Survey) -> Job[Survey]:
    yield None
    facts = replace(result.facts)
    return (yield from survey(facts)) if facts.learn([], result.forced()[1]) else result


class _Adviser:
    def __init__(self, result: Survey, census: Census) -> None:
        self._survey, self._census = result, census
        self._lookahead = Lookahead(result, census, Budget(_LOOKAHEAD_WORK))

    def best(self) -> Job[Guess]:
        yield None
        with suppress(TooHardError):
            if (cell := (yield from sealed_guess(self._survey, Budget(_ENDGAME_WORK)))) is not None:
                return self._guess(cell, Motive.UNAVOIDABLE)
        with suppress(TooHardError):
            if endgame := (yield from self._endgame(_ENDGAME_WORK)):
                cell, wins = yield from endgame.best()
                return self._guess(cell, Motive.ENDGAME, wins)

        lost, mined = (yield from self._lost_anyway()), self._lookahead.mined
        for cell in sorted(lost):
            if lost[cell] == mined(cell):
                return self._guess(cell, Motive.UNAVOIDABLE)
        cell = yield from self._lookahead.best(lost)
        yield None
        risks = [count for _, count in self._census.groups]
        risks += [self._census.inland] if self._survey.inland_cells else []
        return self._guess(cell, Motive.SAFEST if mined(cell) == min(risks) else Motive.PROGRESS)

    def appraise(self, cell: Cell, safest: Guess) -> Job[Guess]:
        """Return the case for a cell that is riskier than `safest`, or else a better guess."""
        advice, mined = (yield from self.best()), self._lookahead.mined
        if advice.cell == cell:
            return advice
        better = advice if mined(advice.cell) < mined(cell) else safest
        with suppress(TooHardError):
            if endgame := (yield from self._endgame(2 * _ENDGAME_WORK)):
                top, most = yield from endgame.best()
                wins = yield from endgame.wins(cell)
                if wins == most:
                    return self._guess(cell, Motive.ENDGAME, wins)
                is_better = (yield from endgame.wins(better.cell)) > wins
                return better if is_better else self._guess(top, Motive.ENDGAME, most)
        lost = yield from self._lost_anyway()
        if lost.get(cell) == mined(cell):
            return self._guess(cell, Motive.UNAVOIDABLE)
        with suppress(TooHardError):
            lookahead = Lookahead(self._survey, self._census, Budget(_LOOKAHEAD_WORK))
            is_by_score = advice.motive is not Motive.UNAVOIDABLE
            rival = advice.cell if is_by_score else (yield from self._lookahead.best(lost))
            if (yield from lookahead.is_as_good(cell, rival, lost)):
                return self._guess(cell, Motive.PROGRESS)
        return better

    def _guess(self, cell: Cell, motive: Motive, wins: int | None = None) -> Guess:
        layouts = self._census.layouts
        win_chance = None if wins is None else wins / layouts
        return Guess(cell, self._lookahead.mined(cell) / layouts, motive, win_chance)

    def _lost_anyway(self) -> Job[dict[Cell, int]]:
        try:
            return (yield from lost_anyway(self._survey, Budget(_LOOKAHEAD_WORK // 2)))
        except TooHardError:
            return {}

    def _endgame(self, work: int) -> Job[Endgame | None]:
        """Return the search of the whole endgame, or None if the position is too large."""
        facts, budget = self._survey.facts, Budget(work)
        if self._census.layouts > _ENDGAME_LAYOUTS or facts.unknown.bit_count() > _ENDGAME_CELLS:
            return None
        cells = facts.board.cells(facts.unknown)
        clues = [clue for each in self._survey.tallies for clue in each.clues]
        layouts = list_layouts(cells, clues, facts.mines_left, budget)
        return (yield from prepare_endgame(facts.grid, cells, layouts, budget))
