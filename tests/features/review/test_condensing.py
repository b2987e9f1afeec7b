from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.features.review.condensing import condensing
from minesweeper.jobs import finish
from minesweeper.records.record import Act, Entry, board_record, played
from tests.boards import layout_from, picture

IDLING = [Entry(0, Act.IDLE_LEFT)] * 6000


def game_of(rows, moves, idling=IDLING):
    record = board_record(layout_from(*rows))
    record.entries = [*idling, *(Entry(900, act, cell) for act, cell in moves)]
    record.clock_ms = 900
    return record


def test_a_game_of_ordinary_length_keeps_its_history():
    record = game_of(["..*."], [(Act.OPEN, 0)], IDLING[:100])
    assert finish(condensing(record)) is record


def test_a_flood_stays_stopped_where_a_flag_once_stood():
    record = game_of(["....*"], [(Act.FLAG, 1), (Act.OPEN, 0), (Act.FLAG, 1)])
    short = finish(condensing(record))
    assert (picture(played(short).position), len(short.entries)) == ("0????", 3)
    assert (short.clock_ms, len(record.entries)) == (900, 6003)


ROWS = [".....*", "......", "*.....", ".....*"]
MINES = layout_from(*ROWS).mines
moves = st.tuples(st.sampled_from([Act.OPEN, Act.FLAG, Act.QUESTION]), st.integers(0, 23))


@settings(max_examples=30)
@given(st.lists(moves.filter(lambda move: move[0] is not Act.OPEN or move[1] not in MINES)))
def test_the_position_is_the_same_from_a_few_entries_a_cell(moves):
    record = game_of(ROWS, moves)
    short = finish(condensing(record))
    assert played(short).position == played(game_of(ROWS, moves, idling=[])).position
    assert len(short.entries) <= 3 * 24
