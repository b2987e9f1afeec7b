from hypothesis import given
from hypothesis import strategies as st

from minesweeper.play.cursor import Direction, next_with_work, step
from minesweeper.play.facing import Facing
from minesweeper.rules.grid import Grid
from tests.boards import boards, position_from


def test_a_board_turns_clockwise():
    facing = Facing(Grid(3, 2), is_turned=True)
    assert [list(facing.row(y)) for y in range(facing.rows)] == [[3, 0], [4, 1], [5, 2]]
    assert [step(facing, 1, direction) for direction in Direction] == [0, 2, 4, 1]


@given(boards(), st.booleans())
def test_each_cell_has_one_place(board, is_turned):
    facing, cells = Facing(board.grid, is_turned), list(range(board.grid.area))
    assert [facing.cell(*facing.xy(cell)) for cell in cells] == cells
    assert facing.cell(facing.columns, 0) is facing.cell(0, -1) is None


def test_the_jump_skips_finished_numbers_and_goes_round():
    position = position_from("?1001F", "110011", mines=2)
    facing = Facing(position.grid)
    assert [next_with_work(position, facing, cell) for cell in (1, 6, 7)] == [6, 7, 1]
    assert next_with_work(position, facing, 1, backwards=True) == 7
    assert next_with_work(position.with_flags([0, 5]), facing, 0) is None
