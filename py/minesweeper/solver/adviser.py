"""Picks the guess that best wins the game, which is not always the safest."""

from contextlib import suppress
from dataclasses import replace

from minesweeper.jobs import Job
from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Guess, Motive
from minesweeper.solver.census import Census
from minesweeper.solver.endgame import Endgame, list_layouts
from minesweeper.solver.facts import Facts
from minesweeper.solver.lookahead import Lookahead
from minesweeper.solver.odds import examine, odds_of
from minesweeper.solver.survey import Survey, survey
from minesweeper.solver.sweep import Budget, TooHardError
from minesweeper.solver.unavoidable import lost_anyway, sealed_guess

_ENDGAME_LAYOUTS = 2000
_ENDGAME_CELLS = 64
_ENDGAME_WORK = 12_000
_LOOKAHEAD_WORK = 60_000


def next_cells(position: Position) -> Job[list[Cell] | Guess]:
    """Some cells that are safe or, with none, the best guess. For positions from real games."""
    facts = Facts.seen_in(position)
    facts.settle()
    if not facts.safe:
        facts.compare_numbers()
    if facts.safe:
        return facts.board.cells(facts.safe)
    result = yield from examine(position)
    safe = result.facts.board.cells(result.facts.safe) + result.forced()[0]
    return sorted(safe) or (yield from best_guess(result)) or []


def best_guess(result: Survey) -> Job[Guess | None]:
    """For a position with no safe cell. None if only mines are left."""
    facts = replace(result.facts)
    if facts.learn([], result.forced()[1]):
        result = yield from survey(facts)
    if not facts.unknown:
        return None
    if result.census and result.exact:
        return (yield from _exact_guess(result, result.census))
    chances = odds_of(result).chances
    risk, cell = min((chances[cell] or 0.0, cell) for cell in facts.board.cells(facts.unknown))
    return Guess(cell, risk, Motive.ESTIMATE)


def _exact_guess(result: Survey, census: Census) -> Job[Guess]:
    budget = Budget(_LOOKAHEAD_WORK)
    lookahead = Lookahead(result, census, budget)

    def guess(cell: Cell, motive: Motive, win_chance: float | None = None) -> Guess:
        return Guess(cell, lookahead.mined(cell) / census.layouts, motive, win_chance)

    with suppress(TooHardError):
        if (cell := (yield from sealed_guess(result, Budget(_ENDGAME_WORK)))) is not None:
            return guess(cell, Motive.UNAVOIDABLE)

    if census.layouts <= _ENDGAME_LAYOUTS and result.facts.unknown.bit_count() <= _ENDGAME_CELLS:
        with suppress(TooHardError):
            cell, wins = yield from _search_endgame(result)
            return guess(cell, Motive.ENDGAME, wins / census.layouts)

    lost: dict[Cell, int] = {}
    with suppress(TooHardError):
        lost = yield from lost_anyway(result, Budget(_LOOKAHEAD_WORK // 2))
    for cell in sorted(lost):
        if lost[cell] == lookahead.mined(cell):
            return guess(cell, Motive.UNAVOIDABLE)

    cell = yield from lookahead.best(lost)
    risks = [mined for _, mined in census.groups] + [census.inland] * bool(result.inland_cells)
    return guess(cell, Motive.SAFEST if lookahead.mined(cell) == min(risks) else Motive.PROGRESS)


def _search_endgame(result: Survey) -> Job[tuple[Cell, int]]:
    facts, budget = result.facts, Budget(_ENDGAME_WORK)
    cells = facts.board.cells(facts.unknown)
    clues = [clue for each in result.tallies for clue in each.clues]
    layouts = list_layouts(cells, clues, facts.mines_left, budget)
    return Endgame(facts.board.grid, cells, layouts, budget).best()
