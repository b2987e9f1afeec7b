"""Judges how good a puzzle is to play, and how hard. In integers, so that all Pythons agree."""

from dataclasses import replace
from itertools import accumulate, groupby
from sys import maxsize
from typing import NamedTuple

from minesweeper.jobs import finish
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.rules import Cell
from minesweeper.solver.facts import Facts
from minesweeper.solver.odds import find_odds
from minesweeper.solver.sharing import sharings
from minesweeper.solver.steps import Step, StepFinder
from minesweeper.solver.sweep import Budget

_LONGEST_RUN = 4
"""The most rounds of single numbers in a row that are not yet dull."""


class Round(NamedTuple):
    size: int
    steps: list[Step]
    numbers: int
    """The numbers that still touch an unknown cell, among which the steps must be found."""
    is_plain: bool
    """True if some step can be seen as a sum, with no need to suppose anything."""
    settled: int
    zeros: int
    """The cells that it opens around a 0, which take no thought."""

    @property
    def effort(self) -> int:
        return self.size**2 * (4 + self.numbers // len(self.steps)) * (1 if self.is_plain else 2)


def rounds_played(puzzle: Puzzle, *, uses_count: bool) -> list[Round]:
    """Return the rounds of a puzzle, with all that a player could find in each."""
    rounds, opened, mines = [], set[Cell](), list[Cell]()
    finder = StepFinder(Budget(maxsize))
    while opened != puzzle.to_open:
        position = puzzle.position(opened)
        facts = Facts.seen_in(position if uses_count else replace(position, mines=None))
        facts.learn([], mines)
        clues, size = finish(facts.clues()), 1
        steps = [Step((clue,), False, sorted(clue.cells), []) for clue in clues if not clue.mines]
        steps += [Step((c,), False, [], sorted(c.cells)) for c in clues if c.mines == len(c.cells)]
        if len(mines) == facts.total_mines:
            steps.append(Step((), True, facts.board.cells(facts.unknown), []))
        while not steps:
            size += 1
            steps = finish(finder.find(size, facts, clues))
        safe = {cell for step in steps for cell in step.safe}
        found = {cell for step in steps for cell in step.mines}
        zeros = {cell for clue in clues if not position.faces[clue.at] for cell in clue.cells}
        is_plain = size <= 2 or any(any(sharings(step, facts)) for step in steps)
        rounds.append(Round(size, steps, len(clues), is_plain, len(safe | found), len(zeros)))
        opened |= safe
        mines += found
    return rounds


def needs_count(puzzle: Puzzle) -> bool:
    """Tell whether the numbers, even all together, cannot finish a puzzle."""
    opened = set[Cell]()
    while safe := finish(find_odds(replace(puzzle.position(opened), mines=None))).safe:
        opened |= safe
    return opened != puzzle.to_open


def effort(rounds: list[Round]) -> int:
    return sum(each.effort for each in rounds)


def score(rounds: list[Round], *, is_first: bool) -> int:
    """Return how good these rounds are to play. A puzzle that brings in an idea is best short."""
    total = sum(each.settled for each in rounds)
    hardest = max(each.size for each in rounds)
    # For each round, the percentage of the puzzle that is done before it.
    done = [100 * cells // total for cells in accumulate((r.settled for r in rounds), initial=0)]
    # With single numbers alone, a moment is when just one of several numbers tells anything.
    moments = [
        (at, each)
        for at, each in zip(done, rounds, strict=False)
        if each.size > 1 or (hardest == 1 and len(each.steps) == 1 and each.numbers > 2)
    ]
    thoughtless = 100 * sum(each.zeros for each in rounds) // total
    unplain = 20 * sum(not each.is_plain for each in rounds)
    if is_first:
        return -2 * rounds[0].effort - effort(rounds) - total - thoughtless - unplain
    if not moments:
        return -maxsize
    first_step = rounds[0].effort // 2
    off_middle = min(abs(at - 50) for at, each in moments if each.size == hardest)
    lead_in, tail = max(0, moments[0][0] - 20), 100 - moments[-1][0]
    runs = [len(list(run)) for size, run in groupby(r.size for r in rounds) if size == 1 < hardest]
    plodding = 4 * sum(max(0, run - _LONGEST_RUN) for run in runs)
    return -first_step - off_middle - lead_in - tail - plodding - thoughtless - unplain
