import pytest

from minesweeper.jobs import finish
from minesweeper.solver.hints import find_hint
from minesweeper.wording.hints import explain
from minesweeper.wording.pointing import ByMark, ByPlace
from tests.boards import position_from


@pytest.mark.parametrize(
    ("rows", "mines", "point", "sentence"),
    [
        (
            "1???",
            2,
            ByPlace,
            "The 1 at row 1, column 1 needs 1 mine and touches just 1 hidden cell. So row 1, "
            "column 2 is a mine.",
        ),
        (
            "1F1F??",
            2,
            ByPlace,
            "Row 1, column 2 is a proven mine. The 1 at row 1, column 3 already touches 1 mine. "
            "So row 1, column 4 is safe. The flag on row 1, column 4 is wrong.",
        ),
        (
            "???? ???? 11??",
            2,
            ByMark,
            "A 1-1 pattern. The left 1 needs 1 mine. Every cell it has left touches the right 1, "
            "which can take no more. So the cells marked ✓ are safe.",
        ),
        (
            "????? ????? ?122?",
            4,
            ByMark,
            "A 1-2 pattern. The 2 needs 2 mines. The 1 has room for only 1 in the cells they "
            "share. So the cell marked ! is a mine. The cells marked ✓ are safe.",
        ),
        (
            "????? ????? ?121?",
            3,
            ByMark,
            "A 1-2-1 pattern. Of the ringed 1, 2 and 1, the middle one lacks two mines, and "
            "shares at most one with each end. So the cells marked ! are mines. The cells marked "
            "✓ are safe.",
        ),
        (
            "?????? ?????? ?1221?",
            3,
            ByMark,
            "A 1-2-2-1 pattern. Of the ringed 1, 2, 2 and 1, each inner one lacks two mines, and "
            "shares at most one with the end beside it. So the cells marked ! are mines. The "
            "cells marked ✓ are safe.",
        ),
        (
            "????? ????? 12321 01F10 01110",
            4,
            ByMark,
            "A 1-1 pattern, less the proven mines. The 1 needs 1 mine. Every cell it has left "
            "touches the 2, which can take no more. So the cell marked ✓ is safe.",
        ),
        ("1F??", 1, ByMark, "No mine is left. So the cells marked ✓ are safe."),
        (
            "?1??",
            1,
            ByMark,
            "Suppose the cell marked ✓ is a mine. Then the ringed 1 cannot be met with exactly 1 "
            "mine on the board. So it is safe.",
        ),
        (
            "?1?",
            1,
            ByMark,
            "No cell is certain. The best guess is the cell marked ?, where the chance of a mine "
            "is 50%. No play elsewhere can lower this risk, so take it now.",
        ),
    ],
)
def test_a_hint_is_explained_in_plain_words(rows, mines, point, sentence):
    position = position_from(*rows.split(), mines=mines)
    assert explain(finish(find_hint(position, near=0)), point(position)).split() == sentence.split()
