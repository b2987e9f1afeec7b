"""The course, as the player's attempts know it: by each puzzle's code."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from minesweeper.features.puzzles.attempt import Attempt, Medal
from minesweeper.puzzles.course import CHAPTER_LENGTH, Chapter, course_puzzle
from minesweeper.puzzles.links import puzzle_code
from minesweeper.puzzles.puzzle import Puzzle


class Stop(NamedTuple):
    """A puzzle of the course, and where it stands."""

    chapter: Chapter
    number: int
    """Counted from 1 in each chapter."""
    puzzle: Puzzle


@cache
def stops() -> dict[str, Stop]:
    """Return the whole course in its order, by code."""
    every = (
        Stop(chapter, index + 1, course_puzzle(chapter, index))
        for chapter in Chapter
        for index in range(CHAPTER_LENGTH)
    )
    return {puzzle_code(stop.puzzle): stop for stop in every}


def medals(chapter: Chapter, attempts: Mapping[str, Attempt]) -> dict[str, Medal]:
    """Return the best result at each of a chapter's puzzles, by code."""
    codes = (code for code, stop in stops().items() if stop.chapter is chapter)
    return {code: attempts.get(code, Attempt()).best for code in codes}


def next_unsolved(attempts: Mapping[str, Attempt], after: str = "") -> str:
    """Return the code of the first unsolved puzzle after one, going round, if any is left."""
    codes = list(stops())
    start = codes.index(after) + 1 if after in codes else 0
    in_turn = codes[start:] + codes[:start]
    return next((code for code in in_turn if not attempts.get(code, Attempt()).best), "")
