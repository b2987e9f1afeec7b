from collections import Counter
from itertools import combinations, permutations
from math import comb
from random import Random

import pytest

from minesweeper.jobs import finish
from minesweeper.rules.board import PRESETS, Board, Logic
from minesweeper.rules.game import Game, Status
from minesweeper.rules.layout import Layout, deal
from minesweeper.rules.moves import Open
from minesweeper.solver import repair
from minesweeper.solver.answers import NoBoardError
from minesweeper.solver.no_guess import deal_no_guess
from minesweeper.solver.odds import find_odds
from minesweeper.solver.twins import has_twin
from tests.rules.shapes import touching
from tests.solver.oracle import all_layouts, hidden_cells


def by_brute_force(position):
    return set(hidden_cells(position)).difference(*all_layouts(position))


def by_exact_odds(position):
    return finish(find_odds(position)).safe


def by_simple_patterns(position):
    """One number, two numbers, or a counter at zero. Written apart from the solver."""
    closed, mines, near = set(hidden_cells(position)), set(), touching(position.grid)
    around = {c: near[c] & closed for c in set().union(*(near[c] for c in closed)) - closed}
    while len(mines) < position.mines:
        needs = {
            (cells - mines, position.faces[cell] - len(cells & mines))
            for cell, cells in around.items()
            if not cells <= mines
        }
        safe = {cell for cells, count in needs if count == 0 for cell in cells}
        found = {cell for cells, count in needs if count == len(cells) for cell in cells}
        for (cells, count), (other, fewer) in () if safe or found else permutations(needs, 2):
            if not cells.isdisjoint(other) and count - fewer == len(cells - other):
                safe |= other - cells
                found |= cells - other
        if safe or not found:
            return safe
        mines |= found
    return closed - mines


def can_finish(layout, first, find_safe):
    """Plays the real game, seeing only its positions."""
    game, safe = Game(layout), [first]
    while safe:
        for cell in safe:
            game.play(Open(cell))
        safe = find_safe(game.position) if game.status is Status.PLAYING else []
    return game.status is Status.WON


@pytest.mark.parametrize(
    ("board", "logic", "deals", "repaired"),
    [
        ("30x16x99", Logic.ANY, 12, False),
        ("30x16x99", Logic.SIMPLE, 5, False),
        ("30x16x170", Logic.ANY, 6, True),
        ("30x16x170", Logic.SIMPLE, 3, True),
        ("9x9x45", Logic.ANY, 30, True),
        ("4x4x7", Logic.SIMPLE, 30, True),
        ("100x100x2000", Logic.ANY, 1, False),
    ],
)
def test_logic_alone_finishes_a_deal_from_any_first_click(board, logic, deals, repaired):
    board, random = Board.parse(board), Random(3)
    for _ in range(deals):
        first = random.randrange(board.grid.area)
        dealt = finish(deal_no_guess(board, first, logic, random))
        assert (len(dealt.layout.mines), dealt.repaired) == (board.mines, repaired)
        assert dealt.layout.mines.isdisjoint([first, *board.grid.neighbours(first)])
        player = by_simple_patterns if logic is Logic.SIMPLE else by_exact_odds
        assert can_finish(dealt.layout, first, player)


def test_any_logic_asks_for_more_than_simple_patterns():
    board, random = PRESETS["expert"], Random(1)
    layouts = (finish(deal_no_guess(board, 93, Logic.ANY, random)).layout for _ in range(20))
    assert not all(can_finish(layout, 93, by_simple_patterns) for layout in layouts)


def test_every_layout_that_needs_no_guess_is_equally_likely():
    board, first, random = Board(4, 4, 3), 1, Random(1)
    allowed = set(range(16)) - {0, 1, 2, 4, 5, 6}
    fair = [
        mines
        for mines in map(frozenset, combinations(allowed, 3))
        if can_finish(Layout(board.grid, mines), first, by_brute_force)
    ]
    each = 25
    assert 20 < len(fair) < comb(len(allowed), 3)
    dealt = Counter(
        finish(deal_no_guess(board, first, Logic.ANY, random)).layout.mines
        for _ in range(each * len(fair))
    )
    assert dealt.keys() == set(fair)
    chi_square = sum((count - each) ** 2 / each for count in dealt.values())
    assert chi_square < len(fair) + 3 * (2 * len(fair)) ** 0.5


def test_the_quick_test_turns_down_no_layout_that_could_be_finished():
    board, random = Board(7, 6, 10), Random(1)
    cells = board.grid.bitboard
    layouts = [deal(board, 17, random) for _ in range(600)]
    twinned = [layout for layout in layouts if has_twin(cells, cells.mask(layout.mines))]
    assert len(twinned) > 50
    assert not any(can_finish(layout, 17, by_exact_odds) for layout in twinned)


def test_a_board_that_is_not_mended_within_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(repair, "_MOST_MENDS", 1)
    with pytest.raises(NoBoardError, match="try fewer mines"):
        finish(deal_no_guess(Board(30, 16, 170), 93, Logic.ANY, Random(1)))
