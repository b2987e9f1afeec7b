from dataclasses import replace
from random import Random

import ms_toollib
import pytest

from minesweeper.formats.files import read_file
from minesweeper.jobs import finish
from minesweeper.records.clicks import Kind, Use
from minesweeper.records.figures import running
from minesweeper.records.record import Act, board_record
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from tests.boards import layout_from
from tests.records import oracle
from tests.records.at_once import figures_of
from tests.records.games import as_raw, clicks

THEIR_NAMES = {
    **{"zini": "zini", "openings": "op", "islands": "isl", "path": "path", "effective": "ce"},
    **{"ioe": "ioe", "correctness": "corr", "throughput": "thrp", "rqp": "rqp", "stnb": "stnb"},
    "bbbv_per_second": "bbbv_s",
}


def test_a_board_has_the_figures_that_ms_toollib_gives_it():
    random = Random(1)
    for _ in range(150):
        grid = Grid(random.randint(2, 30), random.randint(2, 16))
        mines = random.sample(range(grid.area), 1 + int(grid.area * random.uniform(0, 0.4)))
        layout = Layout(grid, frozenset(mines))
        ours, rows = figures_of(board_record(layout)), oracle.rows_of(layout)
        theirs = ms_toollib.cal_zini(rows), ms_toollib.cal_op(rows), ms_toollib.Board(rows).isl
        assert (ours.zini, ours.openings, ours.islands) == theirs


@oracle.REAL_REPLAYS
def test_a_real_replay_has_the_figures_that_ms_toollib_gives_it(path):
    record = oracle.record_of(path)
    if not oracle.can_read(path) or record.has(Act.QUESTION) or not record.clock_ms:
        pytest.skip("ms-toollib reads no RAW, plays no question marks, and divides by no time")
    ours, video = figures_of(record), oracle.analysed(path)
    for name, their_name in THEIR_NAMES.items():
        assert getattr(ours, name) == pytest.approx(getattr(video, their_name)), name
    assert ours.estimated_ms == pytest.approx(1000 * video.etime, abs=1)
    assert record.date_ms == pytest.approx(video.end_time / 1000, abs=1100)


def run_of(script):
    return finish(running(read_file(as_raw(layout_from("..*.*..."), clicks(script)))))


def test_each_click_is_effective_or_wasted_in_its_own_way():
    run = run_of("lc0 lr0 lc0 lr0 rc3 rr3 rc3 rr3 rc2 rr2 rc1 lc1 lr1 rr1 lc4 lr4")
    assert [(click.kind, click.use) for click in run.clicks] == [
        (Kind.LEFT, Use.EFFECTIVE),
        (Kind.LEFT, Use.IDLE),
        (Kind.RIGHT, Use.WRONG_FLAG),
        (Kind.RIGHT, Use.CHANGED_MARK),
        (Kind.RIGHT, Use.EFFECTIVE),
        (Kind.DOUBLE, Use.IDLE),  # Its right press is no click of its own.
        (Kind.LEFT, Use.FATAL),
    ]
    assert (run.end.clicks, run.end.effective) == (7, 2)


def test_a_lost_game_is_estimated_at_its_pace():
    game = run_of("lc0 lr0 lc3 lr3 lc4 lr4").end
    assert (game.time_ms, game.solved_bbbv, game.bbbv, game.estimated_ms) == (400, 2, 3, 600)


def test_figures_run_with_the_clock_and_the_steps_shown():
    run = run_of("lc0 lr0 lc0 lr0 lc3 lr3 lc7 lr7")
    moments = [run.at(*moment) for moment in [(0, 0), (0, 1), (250, 1), (400, 1), (400, 2)]]
    assert [(each.left, each.solved_bbbv) for each in moments] == [
        (0, 0),
        (1, 1),
        (2, 1),
        (2, 1),
        (3, 2),
    ]
    assert [each.path for each in moments[2:4]] == [0, 48]
    assert replace(run.at(600, 3), status=run.end.status) == run.end


def test_a_win_in_one_click_divides_by_nothing():
    game = figures_of(read_file(as_raw(layout_from("...*"), clicks("lc0 lr0"))))
    assert (game.bbbv_per_second, game.stnb, game.rqp, game.ioe) == (None, None, 0, 1)
