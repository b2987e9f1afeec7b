"""Prints the book of the course of puzzles, `puzzles/course_book.py`, in some six minutes.

The book that has been released must never change: players' progress points into it.
"""

import argparse
from collections.abc import Iterator
from itertools import groupby
from random import Random
from sys import maxsize
from typing import NamedTuple

from minesweeper.jobs import finish
from minesweeper.puzzles.course import Chapter
from minesweeper.puzzles.draft import Draft
from minesweeper.puzzles.links import puzzle_code
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.rules import Board, Shape
from minesweeper.solver.depth import rounds_from
from minesweeper.solver.steps import Step
from minesweeper.solver.sweep import Budget
from tools.puzzle_score import Round, effort, needs_count, rounds_played, score


class Stage(NamedTuple):
    """A few puzzles of a chapter, which are the best of `drafts` and come in order of effort."""

    puzzles: int
    board: str
    depth: int
    effort: int
    """The effort to aim at, by which the chapter climbs."""
    hard: tuple[int, int] = (1, 99)
    """The fewest and the most rounds of the full depth."""
    silent: int | None = None
    """The most silent cells."""
    drafts: int = 400
    is_first: bool = False
    """True if the chapter's idea must be the first thing to find."""
    openings: str = ""
    """How each puzzle opens, in the words of `opening`. If given, they set the order."""
    among: int = 0
    """The fewest numbers for each step to be found, both at the start and on the whole."""
    zeros: int = 99
    """The most cells that open around a 0."""
    in_a_row: int = 1
    """The fewest rounds of the full depth that must follow one another somewhere."""


STAGES = {
    Chapter.SINGLES: [
        Stage(1, "4x4x3", 1, 20, (3, 4), 0, is_first=True),
        Stage(3, "4x4x4", 1, 36, (4, 7), 0, openings="0 1 3"),
        Stage(3, "5x5x7", 1, 60, (7, 10), 0, openings="2 0 4", among=2, zeros=5),
        Stage(2, "5x5x8", 1, 80, (9, 12), 1, 1000, openings="1 3", among=3, zeros=3),
        Stage(3, "5x5x9", 1, 105, (11, 15), 2, 2000, openings="2 4 3", among=3, zeros=0),
        Stage(3, "6x6x12", 1, 110, (12, 14), 3, 1000, openings="1 3 2", among=4, zeros=0),
        Stage(3, "6x6x12", 1, 160, (15, 20), 4, 2500, openings="3 2 3", among=4, zeros=0),
        Stage(2, "7x7x16", 1, 220, (19, 30), 6, 1500, openings="4 2", among=5, zeros=2),
    ],
    Chapter.PAIRS: [
        Stage(2, "4x4x3", 2, 30, (1, 1), 0, 800, is_first=True, openings="1-1 1-2"),
        Stage(3, "4x4x5", 2, 48, (1, 1), 0, 1500, is_first=True, openings="2-2 1-3 2-3"),
        Stage(2, "4x4x5", 2, 60, (1, 1), 0, 1500, openings="1-1' 1/2"),
        Stage(2, "5x5x7", 2, 95, (2, 2), 1, 800, openings="1-2 1/1"),
        Stage(3, "5x5x8", 2, 130, (2, 3), 2, 800, openings="2-4 1'-1' 1/3", in_a_row=2),
        Stage(3, "6x6x12", 2, 195, (3, 4), 4, 800, openings="1~2 2-3 1'-2'", in_a_row=2),
        Stage(3, "6x6x13", 2, 255, (5, 5), 6, 800, openings="3-3 1~4 2-2", in_a_row=3),
        Stage(2, "7x7x18", 2, 340, (6, 8), openings="1/3 1~3", in_a_row=3),
    ],
    Chapter.COUNT: [
        Stage(2, "4x4x3", 2, 30, (1, 1), 3, 2000, is_first=True),
        Stage(3, "4x4x5", 2, 55, (1, 1), 3, 1000),
        Stage(3, "5x5x8", 2, 90, (2, 2), 5, 1000),
        Stage(3, "5x5x9", 2, 140, (3, 4), None, 1000),
        Stage(3, "5x5x9", 3, 185, (1, 1), None, 1000),
        Stage(3, "6x6x13", 3, 240, (1, 1), None, 600),
        Stage(3, "7x7x18", 3, 310, (1, 2)),
    ],
    Chapter.CHAINS: [
        Stage(2, "4x4x4", 3, 70, (1, 1), 2, 2000, is_first=True),
        Stage(2, "4x4x5", 3, 130, (1, 1), 3, 1000),
        Stage(4, "5x5x8", 3, 200, (1, 1), 4, 600),
        Stage(3, "6x6x13", 3, 280, (1, 1), 6),
        Stage(4, "6x6x13", 3, 370, (2, 2)),
        Stage(3, "7x7x18", 3, 500, (2, 3)),
        Stage(2, "8x8x24", 3, 700, (3, 4), None, 200),
    ],
    Chapter.HEX: [
        Stage(2, "4x4x4", 1, 20, (3, 6), 0, is_first=True),
        Stage(2, "5x5x7", 1, 60, (7, 11), 2),
        Stage(3, "5x5x8", 2, 100, (1, 2), 3),
        Stage(4, "6x6x13", 2, 170, (2, 3), 6),
        Stage(3, "7x7x18", 2, 250, (4, 5)),
        Stage(3, "7x7x18", 3, 330, (1, 2)),
        Stage(3, "8x8x24", 3, 500, (2, 4), None, 300),
    ],
    Chapter.WRAP: [
        Stage(2, "4x4x3", 1, 20, (2, 4), 0, is_first=True),
        Stage(3, "5x5x6", 1, 52, (5, 9), 2),
        Stage(3, "5x5x6", 2, 85, (1, 2), 3, 200),
        Stage(3, "5x5x8", 2, 130, (2, 3), 5, 200),
        Stage(3, "6x6x12", 2, 200, (3, 5), None, 200),
        Stage(3, "6x6x12", 3, 320, (1, 2), None, 100),
        Stage(3, "7x7x16", 3, 560, (2, 4), None, 60),
    ],
    Chapter.KNIGHT: [
        Stage(2, "4x4x4", 1, 20, (3, 6), 0, is_first=True),
        Stage(3, "5x5x7", 1, 60, (6, 10), 2),
        Stage(3, "5x5x8", 2, 100, (1, 2), 3),
        Stage(4, "6x6x12", 2, 160, (2, 3), 6),
        Stage(3, "6x6x13", 2, 230, (4, 5)),
        Stage(3, "6x6x13", 3, 320, (1, 2)),
        Stage(2, "7x7x18", 3, 460, (2, 4), None, 200),
    ],
    Chapter.DEEP: [
        Stage(2, "4x4x5", 4, 115, (1, 1), None, 3000, is_first=True),
        Stage(3, "5x5x9", 4, 250, (1, 1), None, 600),
        Stage(4, "6x6x13", 4, 450, (1, 2)),
        Stage(3, "7x7x18", 4, 650, (2, 3)),
        Stage(3, "7x7x18", 5, 780, (1, 1), None, 250),
        Stage(5, "8x8x24", 5, 1050, (1, 3), None, 250),
    ],
}
_HEAD = '''"""The course: each puzzle is its depth and then its code. They must never change."""

CHAPTERS = {
'''


class Candidate(NamedTuple):
    puzzle: Puzzle
    rounds: list[Round]

    @property
    def first_steps(self) -> list[Step]:
        """Return the steps of the first round that has the full depth."""
        return next(each.steps for each in self.rounds if each.size == self.puzzle.depth)

    @property
    def first_places(self) -> set[tuple[int, int]]:
        return {self.puzzle.grid.xy(n.at) for step in self.first_steps for n in step.numbers}


def chapter_of(chapter: Chapter) -> list[Candidate]:
    """Return a chapter: of each stage the puzzles that score best, but no two that are alike."""
    chosen: list[Candidate] = []
    for number, stage in enumerate(STAGES[chapter]):
        drafts = _candidates(chapter, stage, Random(f"{chapter}/{number}"))
        pool = sorted(drafts, key=lambda each: -_worth(each.rounds, stage))
        start = len(chosen)
        for wanted in stage.openings.split() or [""] * stage.puzzles:
            fitting = (
                each
                for each in pool
                if (not wanted or _opens_anew(each, wanted, chosen[-2:]))
                and not any(_are_alike(each, other) for other in chosen)
            )
            if not (best := next(fitting, None)):
                raise ValueError(f"too few puzzles fit {stage} of the chapter {chapter}")
            chosen.append(best)
        if not stage.openings:
            chosen[start:] = sorted(chosen[start:], key=lambda each: effort(each.rounds))
    return chosen


def opening(puzzle: Puzzle, step: Step) -> str:
    """Name a step of one or two numbers by the mines that each still needs.

    `1-2` are side by side, `1/2` corner to corner and `1~2` apart. `1'` is a larger number that
    flags have brought down to 1.
    """
    shown = puzzle.layout.numbers()
    names = sorted(f"{n.mines}" + "'" * (n.mines < shown[n.at]) for n in step.numbers)
    (x, y), (other_x, other_y) = (puzzle.grid.xy(step.numbers[end].at) for end in (0, -1))
    return {1: "-", 2: "/"}.get((x - other_x) ** 2 + (y - other_y) ** 2, "~").join(names)


def _opens_anew(candidate: Candidate, wanted: str, before: list[Candidate]) -> bool:
    """Tell whether `wanted` is the only way in, and lies elsewhere than in the puzzles before."""
    taken = {place for other in before for place in other.first_places}
    openings = {opening(candidate.puzzle, step) for step in candidate.first_steps}
    # Only flags that bring a number down may come before the opening.
    lead_in = [each.size for each in candidate.rounds].index(candidate.puzzle.depth)
    is_prompt = lead_in <= ("'" in wanted)
    return openings == {wanted} and is_prompt and taken.isdisjoint(candidate.first_places)


def _worth(rounds: list[Round], stage: Stage) -> int:
    off_aim = 100 * abs(effort(rounds) - stage.effort) // stage.effort
    return score(rounds, is_first=stage.is_first) - off_aim


def _candidates(chapter: Chapter, stage: Stage, random: Random) -> Iterator[Candidate]:
    opens_without = stage.is_first and chapter not in (Chapter.COUNT, Chapter.DEEP)
    uses_count = not (opens_without or chapter in (Chapter.SINGLES, Chapter.PAIRS))
    board = Board.parse(
        f"{chapter}-{stage.board}" if chapter.name in Shape.__members__ else stage.board
    )
    for puzzle in _drafts(board, stage.depth, stage.silent, stage.drafts, random, uses_count):
        rounds = rounds_played(puzzle, uses_count=uses_count)
        hard = [each for each in rounds if each.size == stage.depth]
        telling = [each for each in rounds[:1] if each in hard] if stage.is_first else hard
        if (
            stage.hard[0] <= len(hard) <= stage.hard[1]
            and _is_demanding(rounds, stage)
            and any(_shows_idea(chapter, puzzle, each) for each in telling)
            and (chapter is not Chapter.COUNT or _is_about_the_count(puzzle, rounds))
        ):
            yield Candidate(puzzle, rounds)


def _is_demanding(rounds: list[Round], stage: Stage) -> bool:
    """Tell whether the rounds leave as much to look for, and give as little away, as is asked."""
    runs = [len(list(run)) for size, run in groupby(r.size for r in rounds) if size == stage.depth]
    crowds = [each.numbers // len(each.steps) for each in rounds]
    return (
        min(crowds[0], sum(crowds) // len(crowds)) >= stage.among
        and sum(each.zeros for each in rounds) <= stage.zeros
        and max(runs, default=0) >= stage.in_a_row
    )


def _drafts(
    board: Board, depth: int, silent: int | None, drafts: int, random: Random, uses_count: bool
) -> Iterator[Puzzle]:
    """Carve so many drafts, and yield those that have the full depth."""
    for _ in range(drafts):
        draft = Draft(board, depth, random, Budget(maxsize), uses_count=uses_count)
        puzzle = finish(draft.carve(silent))
        rounds = finish(rounds_from(puzzle.layout, puzzle.given, puzzle.silent))
        if rounds.is_exact and rounds.depth == depth:
            yield puzzle


def _shows_idea(chapter: Chapter, puzzle: Puzzle, moment: Round) -> bool:
    """Tell whether every step of a round uses the chapter's idea, so that there is no way round."""

    def crosses_edge(step: Step) -> bool:
        return any(puzzle.grid.distance(n.at, cell) >= 2 for n in step.numbers for cell in n.cells)

    match chapter:
        case Chapter.COUNT:
            return all(step.uses_count for step in moment.steps)
        case Chapter.CHAINS:
            return not any(step.uses_count for step in moment.steps)
        case Chapter.WRAP:
            return all(map(crosses_edge, moment.steps))
    return True


def _is_about_the_count(puzzle: Puzzle, rounds: list[Round]) -> bool:
    """Tell whether no logic can do without the count, and no chain of numbers plays a part."""
    large = [step for each in rounds if each.size > 2 for step in each.steps]
    return all(step.uses_count for step in large) and needs_count(puzzle)


def _are_alike(first: Candidate, second: Candidate) -> bool:
    """Tell whether two start or play the same way, or share most mines, however one is turned."""
    grid, mines = first.puzzle.grid, first.puzzle.layout.mines
    if grid != second.puzzle.grid:
        return False
    one, other = ([(r.size, r.settled) for r in each.rounds] for each in (first, second))
    start, other_start = (sorted(each.puzzle.position().faces) for each in (first, second))
    places, shared = [grid.xy(cell) for cell in mines], 0
    for turn in range(8):  # The course's boards are as wide as they are high.
        places = [(y, x) if turn % 2 else (grid.width - 1 - x, y) for x, y in places]
        shared = max(shared, len({grid.cell(*xy) for xy in places} & second.puzzle.layout.mines))
    return start == other_start or one == other or 4 * shared > 3 * len(mines)


def lines_of(chapter: Chapter) -> str:
    """Return a chapter as it stands in the book."""
    puzzles = [f"{each.puzzle.depth}{puzzle_code(each.puzzle)}\n" for each in chapter_of(chapter)]
    return f'    "{chapter}": """\n{"".join(puzzles)}""",\n'


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(_HEAD + "".join(map(lines_of, Chapter)) + "}")
