"""The daily boards: that they never change, and that each is as hard as it says."""

from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from minesweeper.jobs import finish
from minesweeper.records.daily import daily_board, daily_with
from minesweeper.records.daily_book import WEEKS
from minesweeper.records.links import read_link
from minesweeper.records.week import FIRST_MONDAY, level_of
from minesweeper.rules import Logic
from minesweeper.solver.trial import after_first_click, play_by_logic
from tests.solver.naive import naive_rounds

BOOK = timedelta(weeks=261)
EARLY_SUM = "3aef81bc8690971cd8deafbbaf935340bde07ce049892a30bf082b11b1fc61aa"
BOOK_SUM = "ec905aac085756a66ef0fb823138fa77aac547976a66cad7eba0251652377b55"
BOARDS_SUM = "e0d038661697fb2ccc2ec6ecb53ee72c3e0f61d1295f77197f95cb89355ecc41"


def checksum(days):
    boards = [(board.start, sorted(board.layout.mines)) for board in map(daily_board, days)]
    return sha256(repr(boards).encode()).hexdigest()


def is_cleared_by_its_logic(board):
    grid = board.layout.grid
    facts = after_first_click(grid, grid.bitboard.mask(board.layout.mines), board.start)
    return finish(play_by_logic(facts, board.logic))


def test_earlier_days_keep_their_boards_and_have_no_level():
    days = [FIRST_MONDAY - timedelta(back) for back in range(1, 61)]
    assert checksum(days) == EARLY_SUM
    assert {(level_of(day), daily_board(day).logic) for day in days[:7]} == {(None, Logic.SIMPLE)}
    assert all(is_cleared_by_its_logic(daily_board(day)) for day in days[:20])


def test_the_book_and_the_way_that_it_is_read_never_change():
    assert sha256("\n".join(WEEKS).encode()).hexdigest() == BOOK_SUM
    assert checksum(FIRST_MONDAY + timedelta(days) for days in range(0, 8000, 11)) == BOARDS_SUM


def test_a_board_comes_back_mirrored_three_times_and_then_as_it_was():
    boards = [daily_board(date(2027, 3, 7) + passes * BOOK) for passes in range(5)]
    first, *later = ([*map(b.board.grid.xy, [b.start, *b.layout.mines])] for b in boards)
    ways = [(15, 0), (0, 11), (15, 11), (0, 0)]
    for (across, down), cells in zip(ways, later, strict=True):
        mirrored = [(abs(across - x), abs(down - y)) for x, y in first]
        assert (cells[0], set(cells)) == (mirrored[0], set(mirrored))
    assert len(set(" ".join(WEEKS).split())) == 7 * 261


@pytest.mark.parametrize(
    ("weekday", "depth", "size", "rounds", "logic"),
    [
        (0, 1, 2, [0], Logic.SIMPLE),
        (1, 2, 2, [2], Logic.SIMPLE),
        (2, 2, 2, [5, 6, 7], Logic.SIMPLE),
        (3, 3, 3, [1], Logic.ANY),
        (4, 3, 3, [2], Logic.ANY),
        (5, 3, 3, [3], Logic.DEEP),
        (6, 4, 3, [3, 4, 5], Logic.DEEP),
    ],
)
def test_an_independent_grader_finds_each_level_true(weekday, depth, size, rounds, logic):
    # That grader takes up to 20 s on a deep board, so those are ones on which it is quick.
    quick = {3: [267], 4: [621], 5: [307], 6: [993]}
    for week in quick.get(weekday) or Random(weekday).sample(range(4 * 261), 2):
        board = daily_board(FIRST_MONDAY + timedelta(weekday, weeks=week))
        sizes = naive_rounds(board.layout, [board.start])
        assert (str(board.board), board.logic) == ("16x12x30", logic)
        assert (min(sizes), max(sizes)) == (1, depth)
        assert sum(each >= size for each in sizes) in rounds
        assert is_cleared_by_its_logic(board)


@pytest.mark.parametrize("day", ["0001-01-01", "2027-01-17", "2027-01-18", "9999-12-31"])
def test_any_dates_link_gives_a_board_that_is_known_by_its_mines(day):
    board = read_link(f"#daily={day}")
    assert daily_with(board.layout, [date(2027, 1, 19), date.fromisoformat(day)]).day == day
    assert daily_with(board.layout, [date(2027, 1, 16), date(2027, 1, 19)]) is None
