"""A Fair game in the application, by every way of making a move."""

import pytest

from minesweeper import api
from minesweeper.app import commands
from minesweeper.app.host import Host
from minesweeper.features import hints, review
from minesweeper.play.round import Stage
from minesweeper.records.links import read_link
from minesweeper.records.record import played
from minesweeper.rules import Face
from minesweeper.solver import redraw
from tests.app.pilot import SLOW_MS, Pilot
from tests.fair_boards import FAR, MINE, SAFE, STUCK, WITH_A_SAFE_CELL, fair_link

FORCED = "You had to guess there, so it was safe."


def on(rows, **options):
    pilot = Pilot(**options)
    pilot.follow(fair_link(rows))
    pilot.open(0)
    return pilot


def is_open(pilot, cell):
    return pilot.view.position.face(cell).is_open


@pytest.mark.parametrize("cell", [MINE, FAR])
def test_a_forced_guess_is_safe_and_sounds_the_same_whether_or_not_mines_moved(cell):
    pilot = on(STUCK)
    pilot.open(cell)
    assert is_open(pilot, cell)
    assert pilot.note == pilot.said == FORCED
    shown = pilot.picture
    assert pilot.reload().picture == shown


def test_a_needless_guess_loses_and_the_verdict_shows_a_safe_cell():
    pilot = on(WITH_A_SAFE_CELL)
    pilot.open(FAR)
    pilot.wait()
    assert pilot.view.position.face(FAR) is Face.HIT_MINE
    assert pilot.view.result.verdict == "You didn’t need to guess"
    conclusion, rule, *_ = pilot.view.result.reason.split(". ")
    assert conclusion.endswith(("✓ cell was safe", "✓ cells were safe"))
    assert rule == "In a Fair game, a guess loses if there’s a safe cell"
    assert "%" not in pilot.said
    assert SAFE in pilot.marked("safe")
    (stored,) = pilot.archived()
    assert played(stored).position == pilot.view.position


def test_a_chord_on_a_flag_that_was_only_lucky_is_a_needless_guess():
    pilot = on(WITH_A_SAFE_CELL)
    pilot.flag(MINE)
    pilot.open(1)
    pilot.wait()
    assert pilot.view.result.verdict == "You didn’t need to guess"


def test_undo_stays_fair_and_the_same_guess_loses_again():
    pilot = on(WITH_A_SAFE_CELL)
    before = pilot.picture
    for _ in range(2):
        pilot.open(FAR)
        assert pilot.view.stage is Stage.LOST
        pilot.press("z")
        assert pilot.picture == before
    pilot.run(hints.WATCH)
    pilot.wait(120_000)
    assert pilot.view.stage is Stage.WON
    assert played(pilot.app.game.record).position == pilot.view.position


@pytest.mark.parametrize("is_training", [False, True])
def test_moves_made_while_one_is_weighed_are_all_played_in_order(is_training):
    pilot = on(STUCK)
    pilot.app.change_setting(hints.TRAINING, is_training)
    pilot.solver.delay_ms = SLOW_MS
    pilot.open(MINE)
    pilot.flag(MINE)  # It is open by then, so this does nothing.
    pilot.press("End")
    cursor = pilot.view.cursor
    assert not is_open(pilot, MINE)
    pilot.wait(5 * SLOW_MS)
    assert is_open(pilot, MINE)
    moves = [(act, cell) for _, act, cell in pilot.app.game.record.entries if cell == MINE]
    assert moves == [("o", MINE), ("f", MINE)]
    assert is_training or pilot.view.cursor == cursor


def test_a_new_game_drops_the_moves_that_wait():
    pilot = on(STUCK)
    pilot.solver.delay_ms = SLOW_MS
    pilot.open(MINE)
    pilot.open(FAR)
    pilot.press("n")
    pilot.wait(5 * SLOW_MS)
    assert pilot.view.stage is Stage.FRESH


def test_a_restored_game_waits_for_the_rule_even_in_a_compact_embed():
    pilot = on(STUCK)
    pilot._host = Host(controls="none")
    pilot.reload(is_downloaded=False)
    pilot.download.delay_ms, pilot.download.succeeds = SLOW_MS, True
    pilot.open(MINE)
    assert pilot.view.stage is Stage.RUNNING
    pilot.wait(2 * SLOW_MS)
    assert is_open(pilot, MINE)


def test_the_first_move_of_a_new_fair_game_waits_for_nothing():
    pilot = Pilot(is_downloaded=False)
    pilot.run(commands.NO_GUESS, "fair")
    pilot.open(0)
    assert pilot.app.game.record.is_fair
    assert is_open(pilot, 0)


def test_a_hint_waits_for_the_moves_before_it():
    pilot = on(WITH_A_SAFE_CELL)
    pilot.solver.delay_ms = SLOW_MS
    pilot.open(FAR)
    pilot.press("h")
    pilot.wait(5 * SLOW_MS)
    assert pilot.view.stage is Stage.LOST
    assert not pilot.app.game.is_assisted


def test_help_names_no_risk_and_its_guess_is_safe():
    pilot = on(STUCK)
    pilot.run(hints.ODDS)
    assert (set(pilot.view.odds.chances), pilot.view.far_odds) == ({None, 1}, "")
    assert pilot.note.startswith("You have to guess")
    pilot.run(hints.ODDS)
    for mine in api.odds(pilot.view.position).mines:
        pilot.flag(mine)
    pilot.press("h")
    assert pilot.note.startswith("You have to guess, so any cell that doesn’t have to be a mine")
    (cell,) = pilot.marked("guess")
    pilot.wait(SLOW_MS)
    pilot.press("h")
    assert is_open(pilot, cell)
    assert pilot.note == FORCED


def test_the_review_has_no_chances_and_play_from_there_is_fair():
    pilot = on(STUCK)
    pilot.open(MINE)
    while not pilot.view.result:
        pilot.open(max(pilot.app.game.record.layout.mines))
    pilot.press("v")
    pilot.wait()
    assert pilot.view.panel.review.moments[0][2:4] == ("Forced guess", "couldn’t lose")
    pilot.run(review.GO_TO_STEP, "1")
    assert (pilot.note, set(pilot.view.odds.chances)) == (FORCED, {None, 1})
    pilot.run(review.PLAY_FROM_HERE)
    pilot.open(mine := min(pilot.app.game.record.layout.mines))
    assert is_open(pilot, mine)


def test_the_same_board_again_and_its_link_are_fair_and_begin_at_the_mark():
    pilot = on(WITH_A_SAFE_CELL)
    pilot.open(FAR)
    pilot.run(commands.SHARE)
    assert read_link(pilot.view.sheet.board).is_fair
    pilot.run(commands.RETRY)
    pilot.open(FAR)
    assert (pilot.view.stage, pilot.app.game.record.is_fair) == (Stage.FRESH, True)


def test_a_move_for_which_no_layout_is_found_is_not_played(monkeypatch):
    pilot = on(STUCK)
    before = pilot.picture
    monkeypatch.setattr(redraw, "_WORK", 0)
    pilot.open(MINE)
    assert (pilot.picture, pilot.view.stage) == (before, Stage.RUNNING)
    assert "stays shut" in pilot.note
