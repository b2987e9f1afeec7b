"""Where the cells of each shape lie, and how they are reached and read without sight."""

from dataclasses import replace
from math import dist, isclose

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.play.cursor import next_with_work
from minesweeper.play.custom import offered_sides
from minesweeper.play.facing import Facing, Turning
from minesweeper.rules import Board, Shape
from minesweeper.rules.shapes import GRIDS, HexGrid
from minesweeper.wording import labels, readings
from tests.app.pilot import Pilot
from tests.boards import position_from

SIDES = st.integers(4, 12)
ROWS = ("*....", "...*.", ".*...", "....*", "*.*..")


@given(SIDES, SIDES, st.floats(-1, 13), st.floats(-1, 12))
def test_a_spot_is_in_the_hexagon_with_the_nearest_centre(width, height, x, y):
    rise = 3**0.5 / 2
    lattice = sorted(
        (dist((x, y), (column + 0.5 + row % 2 / 2, (row + 2 / 3) * rise)), column, row)
        for column in range(-3, 16)
        for row in range(-3, 17)
    )
    (nearest, column, row), (second, _, _) = lattice[:2]
    facing = Facing(HexGrid(width, height))
    assert second - nearest < 0.002 or facing.at((x, y)) == facing.cell(column, row)


@given(SIDES, SIDES, st.sampled_from(Turning))
def test_hexagons_touch_on_the_screen_just_where_they_do_in_the_rules(width, height, turning):
    facing = Facing.on(grid := HexGrid(width, height), turning)
    centres = [facing.centre(cell) for cell in range(grid.area)]
    for cell, centre in enumerate(centres):
        beside = [n for n, at in enumerate(centres) if isclose(dist(at, centre), 1, abs_tol=0.01)]
        assert (facing.at(centre), beside) == (cell, grid.neighbours(cell))


def test_the_notches_beside_the_hexagons_are_off_the_board():
    facing = Facing(HexGrid(4, 4))
    assert [facing.at(spot) for spot in [(0.2, 1.44), (4.3, 0.58), (1, 0.05)]] == [None] * 3


@pytest.mark.parametrize("is_turned", [False, True])
def test_a_copy_past_a_wrapped_edge_is_the_opposite_cell_and_the_seam_is_none(is_turned):
    facing = Facing(GRIDS[Shape.WRAP](5, 5), is_turned)
    spots = [(-1.1, 2.5), (6.1, 2.5), (1.5, -0.2), (-0.6, 5.6), (0.01, 4.99)]
    places = [facing.xy(facing.copied_at(spot)) for spot in spots]
    assert places == [(4, 2), (0, 2), (1, 4), (4, 0), (0, 4)]
    assert [facing.copied_at(spot) for spot in [(-0.02, 2.5), (2.5, 5.02)]] == [None] * 2


@pytest.mark.parametrize(
    ("board", "shape", "turning", "sides"),
    [
        ("arcade", "hex", "wide", (12, 16)),
        ("arcade", "knight", "wide", (16, 12)),
        ("arcade", "hex", "none", (16, 12)),
        ("arcade", "hex", "tall", (16, 12)),
        ("10x14x20", "hex", "wide", (10, 14)),
        ("9x6x8", "hex", "wide", (9, 6)),
        ("hex-12x16x30", "square", "wide", (16, 12)),
        ("hex-16x12x30", "hex", "wide", (16, 12)),
    ],
)
def test_a_tall_screen_is_offered_long_boards_of_hexagons_upright(board, shape, turning, sides):
    assert offered_sides(Board.parse(board), Shape(shape), Turning(turning)) == sides


def places_after(pilot, *keys):
    for key in keys:
        pilot.press(key)
        yield pilot.view.facing.xy(pilot.view.cursor)


def test_the_cursor_goes_round_a_wrapped_board_but_home_and_end_do_not():
    pilot = Pilot.on(*ROWS, start=1, shape=Shape.WRAP)
    keys = "ArrowUp", "ArrowDown", "End", "End", "ArrowRight", "ArrowLeft"
    assert [*places_after(pilot, *keys)] == [(1, 4), (1, 0), (4, 0), (4, 0), (0, 0), (4, 0)]


def test_up_and_down_keep_their_column_among_hexagons():
    pilot = Pilot.on(*ROWS, start=1, shape=Shape.HEX)
    keys = "ArrowUp", "ArrowDown", "ArrowDown", "ArrowDown"
    assert [*places_after(pilot, *keys)] == [(1, 0), (1, 1), (1, 2), (1, 3)]


@pytest.mark.parametrize(
    ("shape", "cell", "reading"),
    [
        (
            Shape.HEX,
            5,
            "6, touching 1 hidden and 1 flagged. Up left: 2. Up right: 3. Left: 5. Right: 7. "
            "Down left: flagged. Down right: hidden.",
        ),
        (
            Shape.HEX,
            8,
            "Safe, no number, touching 1 hidden and 1 flagged. Up left: edge. Up right: 5. "
            "Left: edge. Right: flagged. Down left: edge. Down right: hidden.",
        ),
        (
            Shape.WRAP,
            0,
            "1, touching 1 hidden and 0 flagged. Above: across the edge, 3, hidden, 1. "
            "Left: across the edge, 4. Right: 2. Below: 8, 5, 6.",
        ),
        (
            Shape.KNIGHT,
            4,
            "5, with 1 hidden and 0 flagged a knight’s move away. 1 up, 2 right: 3. "
            "1 down, 2 right: hidden. 2 down, 1 right: 1.",
        ),
    ],
)
def test_the_true_neighbours_are_read_with_their_directions(shape, cell, reading):
    position = position_from("1234", "5678", "-F?0", "?123", mines=3, shape=shape)
    assert readings.around(position, Facing(position.grid), cell) == reading


def test_a_turned_knights_board_is_read_as_it_is_shown():
    position = position_from("1234", "5678", "-F?0", mines=3, shape=Shape.KNIGHT)
    reading = readings.around(position, Facing(position.grid, is_turned=True), 0)
    assert reading.endswith("away. 1 down, 2 left: flagged. 2 down, 1 left: 7.")


def test_each_shape_has_its_own_name():
    names = [labels.board_name(Facing(GRIDS[shape](5, 4)), 3) for shape in Shape]
    assert len(set(names)) == len(Shape)
    assert all(name.startswith("Minefield, 5 by 4, 3 mines") for name in names)


def test_a_puzzles_zero_is_a_number_with_work_and_a_silent_cell_has_none():
    plain = position_from("-?0", "???", mines=1)
    puzzle, facing = replace(plain, is_puzzle=True), Facing(plain.grid)
    assert readings.row(plain, facing, 0) == "Row 1: safe, no number, hidden, blank."
    assert readings.row(puzzle, facing, 0) == "Row 1: safe, no number, hidden, 0."
    assert [next_with_work(each, facing, 3) for each in (plain, puzzle)] == [None, 2]
