import pytest
from hypothesis import given

from minesweeper.rules.board import DEFAULT_BOARD, PRESETS, Board
from tests.boards import boards
from tests.refusals import refused


def test_the_presets():
    assert {name: str(board) for name, board in PRESETS.items()} == {
        "easy": "8x8x10",
        "beginner": "9x9x10",
        "arcade": "16x12x30",
        "medium": "16x16x40",
        "hard": "22x18x65",
        "expert": "30x16x99",
    }
    assert PRESETS["arcade"] == DEFAULT_BOARD


@given(boards(longest_side=200))
def test_a_board_reads_its_own_shorthand(board):
    assert Board.parse(str(board)) == board


@pytest.mark.parametrize("text", ["30X16X99", " 30 × 16 / 99\n"])
def test_shorthand_as_people_type_it(text):
    assert Board.parse(text) == Board(30, 16, 99)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x4x1", "width must be from 4 to 200"),
        ("4x201x1", "height must be from 4 to 200"),
        ("4x4x0", "mines must be from 1 to 7"),
        ("4x4x8", "mines must be from 1 to 7"),
        ("30x16", "like 30x16x99"),
    ],
)
def test_an_impossible_board_names_its_cause(text, cause):
    with refused(cause):
        Board.parse(text)
