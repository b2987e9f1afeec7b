from collections import Counter
from math import comb, sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.rules.board import Board
from minesweeper.rules.layout import deal
from tests.boards import boards, layout_from


@given(boards(longest_side=20), st.data())
def test_a_deal_has_every_mine_and_none_by_the_first_click(board, data):
    first = data.draw(st.integers(0, board.grid.area - 1))
    mines = deal(board, first, Random(data.draw(st.integers()))).mines
    x, y = board.grid.xy(first)
    assert len(mines) == board.mines
    assert all(max(abs(mx - x), abs(my - y)) > 1 for mx, my in map(board.grid.xy, mines))


@settings(max_examples=10)
@given(first=st.integers(0, 15), mines=st.integers(1, 3), seed=st.integers())
def test_every_layout_is_equally_likely(first, mines, seed):
    board, random, each = Board(4, 4, mines), Random(seed), 60
    layouts = comb(15 - len(board.grid.neighbours(first)), mines)
    seen = Counter(deal(board, first, random).mines for _ in range(each * layouts))
    assert len(seen) == layouts
    chi_squared = sum((count - each) ** 2 / each for count in seen.values())
    assert chi_squared < layouts + 5 * sqrt(2 * layouts)


def test_numbers_count_all_eight_neighbours_and_do_not_wrap():
    assert list(layout_from("***.", "*.*.", "***.").numbers()[5::2]) == [8, 3, 4, 2]


def test_a_first_click_off_the_board_is_refused():
    with pytest.raises(ValueError, match="not on"):
        deal(Board(4, 4, 1), 16, Random(0))
