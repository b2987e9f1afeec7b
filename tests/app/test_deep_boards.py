"""A deep board starts at its marked cell, and is made ahead."""

import pytest

from minesweeper.app import commands
from minesweeper.app.host import Host
from minesweeper.play.round import Stage
from minesweeper.records.links import board_link, read_link
from minesweeper.records.record import board_record
from minesweeper.rules import Logic
from tests.app.pilot import SLOW_MS, Pilot
from tests.boards import layout_from


def deep(board="9x9x10", *, delay_ms=0, has_worker=True):
    pilot = Pilot()
    pilot.solver.delay_ms, pilot.solver.has_worker = delay_ms, has_worker
    pilot.run(commands.CHOOSE_BOARD, board)
    pilot.run(commands.NO_GUESS, "deep")
    return pilot


def begin(pilot):
    (start,) = pilot.marked("start")
    pilot.open(start)
    return pilot.view.stage


def test_it_opens_only_at_the_mark_also_after_a_reload():
    pilot = deep()
    for _ in range(2):
        assert pilot.note == "Start at the marked cell. It’s safe."
        pilot.open(0)
        assert (pilot.view.stage, pilot.marked("start")) == (Stage.FRESH, {pilot.view.cursor})
        pilot.reload()
    assert (begin(pilot), pilot.note, pilot.marked("start")) == (Stage.RUNNING, "", set())


def test_each_next_board_is_ready_at_once_and_is_another():
    pilot, layouts = deep(delay_ms=SLOW_MS), set()
    for game in range(3):
        pilot.wait(2 * SLOW_MS)
        assert begin(pilot) is Stage.RUNNING
        layouts.add(pilot.app.game.record.layout)
        if game:
            pilot.reload().solver.delay_ms = SLOW_MS
        pilot.wait(2 * SLOW_MS)
        pilot.run(commands.NEW_GAME)
        assert begin(pilot) is Stage.RUNNING
        layouts.add(pilot.app.game.record.layout)
        pilot.run(commands.NEW_GAME)
    assert len(layouts) == 6


def test_a_hasty_tap_waits_only_for_what_is_left_of_the_work_and_cancel_loses_none():
    pilot = deep(delay_ms=SLOW_MS)
    pilot.wait(SLOW_MS / 4)
    assert (begin(pilot), pilot.note) == (Stage.FRESH, "Making a deep board…")
    pilot.press("Escape")
    pilot.wait(SLOW_MS / 4)
    assert begin(pilot) is Stage.FRESH
    pilot.wait(SLOW_MS * 0.6)
    assert pilot.view.stage is Stage.RUNNING


def test_a_board_made_for_another_size_is_not_dealt():
    pilot = deep()
    pilot.wait()
    pilot.run(commands.CHOOSE_BOARD, "8x8x10")
    assert begin(pilot) is Stage.RUNNING
    assert pilot.app.game.record.layout.grid == pilot.view.position.grid


def test_it_is_made_on_the_page_where_no_worker_runs():
    pilot = deep(has_worker=False)
    pilot.wait()
    assert begin(pilot) is Stage.RUNNING


def test_a_board_that_cannot_be_deep_is_refused_and_no_other_is_dealt():
    pilot = deep("4x4x1")
    pilot.wait()
    assert begin(pilot) is Stage.FRESH
    assert pilot.note.startswith("Couldn’t make a deep board like that.")


def test_another_level_takes_the_place_of_a_deep_board_that_is_not_begun():
    pilot = deep()
    pilot.wait()
    pilot.run(commands.NO_GUESS, "off")
    assert (pilot.view.choice.dealt_as, pilot.marked("start")) == ("off", set())


def test_it_stays_deep_in_the_archive_and_in_a_link_and_is_counted_apart():
    pilot = Pilot(host=Host(preset="beginner", no_guess="deep"))
    pilot.win()
    (record,) = pilot.archived()
    assert record.logic is read_link(board_link(record)).logic is Logic.DEEP
    (line,) = pilot.device.database.shelves["summaries"].values()
    assert line.split()[1] == "9x9x10d"


@pytest.mark.parametrize("end", [Pilot.win, Pilot.lose])
@pytest.mark.parametrize(("level", "depths"), [("simple", "12"), ("deep", "34"), ("off", "")])
def test_a_finished_no_guess_game_tells_its_depth_and_no_other_does(level, depths, end):
    pilot = Pilot(host=Host(no_guess=level))
    end(pilot)
    pilot.wait()
    told = list(pilot.view.result.depth.removeprefix("Depth "))
    assert len(told) == bool(depths)
    assert set(told) <= set(depths)
    pilot.run(commands.DETAILS)
    assert [value for name, value, _ in pilot.view.sheet.figures if name == "Depth"] == told


def test_a_link_that_only_claims_to_need_no_guess_has_no_depth():
    pilot = Pilot()
    pilot.follow(board_link(board_record(layout_from("...*", "...."), 0, Logic.ANY)))
    pilot.open(0)
    pilot.lose()
    pilot.wait()
    assert pilot.view.result.depth == ""
