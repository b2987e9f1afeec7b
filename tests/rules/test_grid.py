"""All that `Grid` does in bulk is held to `neighbours`, and that to plain geometry."""

from itertools import product
from random import Random

import pytest

from minesweeper.rules.bitboard import pack
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Open, Won
from minesweeper.rules.position import Face, Position
from minesweeper.rules.shapes import WrappedGrid
from tests.rules.shapes import SHAPES, touching


@pytest.fixture(params=SHAPES)
def grids(request):
    return [request.param(*size) for size in product((1, 2, 3, 4, 7, 10), repeat=2)]


def test_neighbours_and_their_table_are_the_cells_that_touch(grids):
    for grid in grids:
        for cell, near in enumerate(touching(grid)):
            by_table = [cell + step for step in grid.steps[cell]]
            assert grid.neighbours(cell) == by_table == sorted(near)


def test_numbers_and_masks_count_the_neighbours(grids):
    random = Random(1)
    for grid, share in product(grids, (0.1, 0.5, 1)):
        board, cells = grid.bitboard, range(grid.area)
        mines = frozenset(cell for cell in cells if random.random() < share)
        numbers = [len(mines.intersection(grid.neighbours(cell))) for cell in cells]
        assert list(Layout(grid, mines).numbers()) == numbers
        near = board.cells(board.near(board.mask(mines)))
        assert near == [cell for cell in cells if numbers[cell] or cell in mines]


@pytest.mark.parametrize("small_area", [0, 1000], ids=["by rows", "by cells"])
def test_a_flood_opens_what_a_walk_from_cell_to_cell_would(grids, small_area, monkeypatch):
    monkeypatch.setattr("minesweeper.rules.grid._SMALL_AREA", small_area)
    random = Random(1)
    for grid in grids * 4:
        first, *others = random.sample(range(grid.area), grid.area)
        mines, flags = frozenset(others[: grid.area // 16]), others[:: random.randint(2, 9)]
        reached = [first]
        for cell in reached:
            if mines.isdisjoint(grid.neighbours(cell)):
                reached += set(grid.neighbours(cell)).difference(reached, flags)
        game = Game(Layout(grid, mines), flags)
        outcome = game.play(Open(first))
        assert {cell for cell in range(grid.area) if game.face(cell).is_open} == set(reached)
        assert (outcome == Won()) == (len(reached) + len(mines) == grid.area)
        assert outcome == Won() or sorted(outcome.cells) == sorted(reached)


def test_far_cells_are_the_hidden_ones_with_no_open_neighbour(grids):
    random, found = Random(1), 0
    for grid in grids * 2:
        faces = random.choices([0, 8, Face.HIDDEN, Face.FLAG], [1, 1, 12, 2], k=grid.area)
        position = Position(grid, None, bytes(faces))
        expected = [
            cell
            for cell in position.hidden()
            if not any(position.face(other).is_open for other in grid.neighbours(cell))
        ]
        assert position.far_cells() == expected
        found += len(expected)
    assert found > 300


def test_two_shapes_of_one_size_share_no_table():
    for grid, corner in [(Grid(5, 5), 3), (WrappedGrid(5, 5), 8)] * 2:
        assert len(grid.steps[0]) == grid.bitboard.count_near(grid.bitboard.everywhere) % 16 - 1
        assert len(grid.steps[0]) == corner


def test_every_two_counts_compare_rightly():
    pairs = list(product(range(16), repeat=2))
    board = Grid(16, 16).bitboard
    first, second = (pack(bytes(counts)) for counts in zip(*pairs, strict=True))
    assert list(board.unpack(board.equal(first, second))) == [a == b for a, b in pairs]
    assert list(board.unpack(board.at_most(first, second))) == [a <= b for a, b in pairs]


@pytest.mark.parametrize("grid", [Grid(1, 7), Grid(7, 1), Grid(5, 4)])
def test_looking_across_squares_finds_the_cells_beside(grid):
    board, cells = grid.bitboard, Random(1).sample(range(grid.area), grid.area // 2)
    for dx, dy in product(range(-2, 3), repeat=2):
        expected = [cell for cell in range(grid.area) if grid.beside(cell, dx, dy) in cells]
        assert board.cells(board.look(board.mask(cells), dx, dy)) == expected
