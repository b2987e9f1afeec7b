import pytest

from minesweeper.jobs import finish
from minesweeper.solver.hints import find_hint
from minesweeper.wording.hints import explain
from minesweeper.wording.pointing import ByMark, ByPlace
from tests.boards import bracketed, position_from


@pytest.mark.parametrize(
    ("rows", "mines", "point", "sentence"),
    [
        (
            "1???",
            2,
            ByPlace,
            "The 1 at row 1, column 1 touches just 1 hidden cell, so row 1, column 2 is a mine.",
        ),
        (
            "1F1F??",
            2,
            ByPlace,
            "We know row 1, column 2 is a mine. The 1 at row 1, column 3 already touches 1 mine. "
            "So row 1, column 4 is safe. The flag on row 1, column 4 is wrong.",
        ),
        (
            "???? ???? 11??",
            2,
            ByMark,
            "The left [1] needs 1 mine. Wherever it is, the right [1] touches it too and needs no "
            "more. So the [✓] cells are safe. That’s a 1-1 pattern.",
        ),
        (
            "????? ????? ?122?",
            4,
            ByMark,
            "The [2] needs 2 mines. It can share only 1 with the [1]. So the [!] cell is a mine. "
            "The [✓] cells are safe. That’s a 1-2 pattern.",
        ),
        (
            "????? ????? ?121?",
            3,
            ByMark,
            "Of the [1], [2] and [1], the middle one still needs two mines, and can share only "
            "one with each end. So the [!] cells are mines. The [✓] cells are safe. "
            "That’s a 1-2-1 pattern.",
        ),
        (
            "?????? ?????? ?1221?",
            3,
            ByMark,
            "Of the [1], [2], [2] and [1], each inner one still needs two mines, and can share "
            "only one with the end beside it. So the [!] cells are mines. The [✓] cells "
            "are safe. That’s a 1-2-2-1 pattern.",
        ),
        (
            "????? ????? 12321 01F10 01110",
            4,
            ByMark,
            "The [1] needs 1 mine. Wherever it is, the [2] touches it too and needs no more. So "
            "the [✓] cell is safe. Take away the known mines, and it’s a 1-1 pattern.",
        ),
        ("1F??", 1, ByMark, "No mines are left. So the [✓] cells are safe."),
        (
            "?1??",
            1,
            ByMark,
            "The [1] needs 1 mine. Only 1 mine is left. So the [✓] cell is safe.",
        ),
        (
            "?1?",
            1,
            ByMark,
            "You have to guess. Your best bet is the [?] cell, with a risk of 50%. Waiting "
            "won’t help, so go now.",
        ),
    ],
)
def test_a_hint_is_explained_in_plain_words(rows, mines, point, sentence):
    position = position_from(*rows.split(), mines=mines)
    assert bracketed(explain(finish(find_hint(position, near=0)), point(position))) == sentence
