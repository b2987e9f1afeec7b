"""The small board by which each lesson and each drill is known."""

from typing import NamedTuple

from minesweeper.solver.answers import Technique

_RINGED = {"①": "1", "②": "2", "③": "3"}


class Picture(NamedTuple):
    """The rows of a small board, and the (x, y) of each ringed number."""

    rows: tuple[str, ...]
    rings: tuple[tuple[int, int], ...]


def _drawn(text: str) -> Picture:
    rows = text.split()
    cells = ((x, y, symbol) for y, row in enumerate(rows) for x, symbol in enumerate(row))
    rings = tuple((x, y) for x, y, symbol in cells if symbol in _RINGED)
    return Picture(tuple(text.translate(str.maketrans(_RINGED)).split()), rings)


# Each is a whole position, whose numbers prove every ✓ safe and every F or X a mine.
OF_LESSONS = {
    "basics": _drawn("01110 01F10 01110"),
    "counting": _drawn("FF✓?? ②②111 00000"),
    "chording": _drawn("0111✓ 01F①✓ 0111✓"),
    "1-1": _drawn("??✓?? ①①111 00000"),
    "1-2": _drawn("✓??F? 1①②11 00000"),
    "1-2-1": _drawn("✓F✓F✓ 1①②①1 00000"),
    "1-2-2": _drawn("✓??F? 1①②②2 00000"),
    "1-2-2-1": _drawn("✓FF✓ ①②②① 0000"),
    "subtracting": _drawn("✓F✓F✓ 1②③②1 01F10"),
    "mine-count": _drawn("✓✓F2 ??F3 13F2"),
    "guessing": _drawn("?????? ?①??③? ??????"),
}
OF_PATTERNS = {
    Technique.ONE_NUMBER: _drawn("FF??? ②2111"),
    Technique.ONE_ONE: _drawn("??✓?? ①①111"),
    Technique.ONE_TWO: _drawn("✓??F? 1①②11"),
    Technique.ONE_TWO_ONE: _drawn("✓F✓F✓ 1①②①1"),
    Technique.ONE_TWO_TWO_ONE: _drawn("✓FF✓ ①②②①"),
    Technique.TWO_NUMBERS: _drawn("F?✓✓? ②?①✓?"),
    Technique.CHAIN: _drawn("✓???? ①?②①?"),
    Technique.MINE_COUNT: _drawn("???✓✓ ?①?✓✓"),
}
OF_MISTAKES = _drawn("1X??? ①1111")
