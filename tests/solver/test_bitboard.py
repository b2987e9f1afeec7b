from itertools import product
from random import Random

import pytest

from minesweeper.rules.grid import Grid
from minesweeper.solver.bitboard import bitboard, pack
from tests.solver.oracle import number


def test_every_two_counts_compare_rightly():
    pairs = list(product(range(16), repeat=2))
    board = bitboard(Grid(16, 16))
    first, second = (pack(bytes(counts)) for counts in zip(*pairs, strict=True))
    assert list(board.unpack(board.equal(first, second))) == [a == b for a, b in pairs]
    assert list(board.unpack(board.at_most(first, second))) == [a <= b for a, b in pairs]


@pytest.mark.parametrize("grid", [Grid(1, 7), Grid(7, 1), Grid(5, 4)])
def test_nothing_wraps_around_an_edge(grid):
    board, cells = bitboard(grid), set(Random(1).sample(range(grid.area), grid.area // 2))
    mask = board.mask(cells)
    counts = [number(grid, cells, cell) + (cell in cells) for cell in range(grid.area)]
    assert list(board.unpack(board.count_near(mask))[: grid.area]) == counts
    assert board.cells(board.near(mask)) == [cell for cell, count in enumerate(counts) if count]
    for dx, dy in product(range(-2, 3), repeat=2):
        places = [(x - dx, y - dy) for x, y in map(grid.xy, sorted(cells))]
        expected = [grid.cell(*place) for place in places if grid.contains(*place)]
        assert board.cells(board.look(mask, dx, dy)) == expected
