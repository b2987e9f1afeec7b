"""The picture by which each chapter is known."""

from typing import NamedTuple

from minesweeper.puzzles.course import Chapter
from minesweeper.rules import Shape


class Picture(NamedTuple):
    rows: str
    """The symbols of `small_board`, with a space after each row."""
    rings: tuple[tuple[int, int], ...] = ()
    shape: Shape = Shape.SQUARE


PICTURES = {
    Chapter.SINGLES: Picture("F1✓? 11✓? ✓✓2? ????", ((1, 1),)),
    Chapter.PAIRS: Picture("✓??! 1121 1110 ?F??", ((1, 1), (2, 1))),
    Chapter.COUNT: Picture("F2F✓ 1-2✓ 01F✓ 01✓✓"),
    Chapter.CHAINS: Picture("?2?? ???3 2??? ??1?", ((1, 0), (3, 1), (0, 2))),
    Chapter.HEX: Picture("?2?? ??3? 1??- ??2?", shape=Shape.HEX),
    Chapter.WRAP: Picture("0✓?✓ ✓✓?✓ ??3? ✓✓?✓", shape=Shape.WRAP),
    Chapter.KNIGHT: Picture("0??2 ?!✓? ?✓!? ????", shape=Shape.KNIGHT),
    Chapter.DEEP: Picture("?4?- ???? -?5? 2???"),
}
