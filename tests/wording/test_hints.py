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
            "The 1 at row 1, column 1 needs 1 mine and has only 1 hidden neighbour, so row 1, "
            "column 2 is a mine.",
        ),
        (
            "1F1F??",
            2,
            ByPlace,
            "The 1 at row 1, column 3 already touches 1 proven mine, so row 1, column 4 is safe. "
            "The flag on row 1, column 4 is wrong.",
        ),
        (
            "???? ???? 11??",
            2,
            ByMark,
            "A 1-1 pattern. The left 1 needs 1 mine, and every cell it has left also touches the "
            "right 1. That is all the right 1 can take, so the cells marked ✓ are safe.",
        ),
        (
            "????? ????? ?122?",
            4,
            ByMark,
            "A 1-2 pattern. The 2 needs 2 mines, but the 1 allows only 1 in the cells they share,"
            " so the cell marked ! is a mine, while the cells marked ✓ are safe.",
        ),
        (
            "????? ????? ?121?",
            3,
            ByMark,
            "A 1-2-1 pattern. Of the ringed 1, 2 and 1, the middle one needs two mines and can "
            "share only one with each end, so the cells marked ! are mines, while the cells "
            "marked ✓ are safe.",
        ),
        (
            "?????? ?????? ?1221?",
            3,
            ByMark,
            "A 1-2-2-1 pattern. Of the ringed 1, 2, 2 and 1, each inner one needs two mines and "
            "can share only one with the end beside it, so the cells marked ! are mines, while the "
            "cells marked ✓ are safe.",
        ),
        (
            "????? ????? 12321 01F10 01110",
            4,
            ByMark,
            "A 1-1 pattern, once the proven mines are subtracted. The 1 needs 1 mine, and every "
            "cell it has left also touches the 2. That is all the 2 can take, so the cell marked "
            "✓ is safe.",
        ),
        ("1F??", 1, ByMark, "Every mine is found, so the cells marked ✓ are safe."),
        (
            "?1??",
            1,
            ByMark,
            "If the cell marked ✓ were a mine, there would be no way to satisfy the ringed 1 with"
            " exactly 1 mine left on the board. So it is safe.",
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
