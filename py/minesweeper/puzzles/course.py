"""The course: eight chapters of puzzles that never change. `python -m tools.course` made them."""

from enum import StrEnum

from minesweeper.puzzles.course_book import CHAPTERS
from minesweeper.puzzles.links import from_code
from minesweeper.puzzles.puzzle import Puzzle

CHAPTER_LENGTH = 20


class Chapter(StrEnum):
    """The chapters in their order, each named for the idea that it brings in."""

    SINGLES = "singles"
    PAIRS = "pairs"
    COUNT = "count"
    CHAINS = "chains"
    HEX = "hex"
    WRAP = "wrap"
    KNIGHT = "knight"
    DEEP = "deep"


def course_puzzle(chapter: Chapter, index: int) -> Puzzle:
    """Return a chapter's puzzle, counted from 0."""
    entry = CHAPTERS[chapter].split()[index]
    return from_code(entry[1:], depth=int(entry[0]))
