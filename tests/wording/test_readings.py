from minesweeper.play.facing import Facing
from minesweeper.play.round import Round
from minesweeper.records.record import Record
from minesweeper.rules.board import Board
from minesweeper.wording import readings
from tests.boards import position_from

POSITION = position_from("0001F???", "000112??", mines=3)
FACING = Facing(POSITION.grid)


def test_a_row_gives_runs_by_their_last_column():
    assert readings.row(POSITION, FACING, 0) == (
        "Row 1: blank to column 3, 1, flagged, hidden to column 8."
    )
    assert readings.row(POSITION, FACING, 8) == "Row 2: blank to column 3, 1, 1, 2, hidden, hidden."


def test_neighbours_are_counted_then_placed():
    assert readings.around(POSITION, FACING, 13) == (
        "2, touching 3 hidden and 1 flagged. "
        "Above: flagged, hidden, hidden. Left: 1. Right: hidden. Below: edge."
    )


def test_readings_follow_a_turned_board():
    turned = Facing(POSITION.grid, is_turned=True)
    assert readings.row(POSITION, turned, 4) == "Row 5: 1, flagged."
    assert readings.around(POSITION, turned, 4).endswith(
        "Above: 1, 1, edge. Left: 1. Right: edge. Below: 2, hidden, edge."
    )


def test_the_state_of_the_game():
    game = Round(Record(Board(8, 4, 3)))
    assert readings.game(game.position, Facing(game.board.grid), game.cursor, game.stage, 0) == (
        "Not started. 3 mines left. 32 cells hidden. "
        "The board is 8 columns by 4 rows, and the cursor is at row 2, column 4."
    )
