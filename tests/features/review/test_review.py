import pytest

from minesweeper import features
from minesweeper.app import commands
from minesweeper.app.keys import Focus, command_for, is_for_the_game
from minesweeper.features.review import REPLAY
from tests.app.pilot import Pilot


def test_a_forced_guess_is_not_blamed():
    pilot = Pilot.on("*.", "..", "..", start=5)
    pilot.open(0)
    pilot.wait()
    result = pilot.view.result
    assert f"{result.verdict} {result.reason}".startswith(
        "Bad luck: you had to guess. The chance of a mine was 50%"
    )


def test_the_result_is_whole_after_a_review():
    pilot = Pilot.on("..*.")
    pilot.open(2)
    pilot.wait()
    result = pilot.view.result
    assert result.verdict
    pilot.press("v", "Escape")
    pilot.wait()
    assert pilot.view.result == result
    pilot.run(commands.DETAILS)
    assert ("3BV", "1/2") in [figure[:2] for figure in pilot.view.sheet.figures]


@pytest.mark.parametrize(("key", "is_ours"), [(" ", True), (".", True), ("ArrowLeft", False)])
def test_the_scrubber_keeps_only_the_keys_that_move_it(key, is_ours):
    assert (
        is_for_the_game(command_for(features.load().keys, key, ""), Focus.SLIDER, Pilot().app.mode)
        is is_ours
    )


def test_the_buttons_of_a_review():
    pilot = Pilot.on("..*.")
    pilot.lose()
    pilot.run(REPLAY)
    assert pilot.offered == {
        *("close", "pad", "step-back", "play-back", "step-on", "speed", "play-from-here")
    }


def test_a_reviews_cursor_does_not_follow_into_a_lesson():
    pilot = Pilot.on("..*.*.")
    pilot.open(2)
    pilot.run(REPLAY)
    assert pilot.view.shows_cursor
    pilot.follow("#lesson=basics")
    assert not pilot.view.shows_cursor


def test_going_back_finds_a_review_at_its_step_and_with_its_explanation():
    pilot = Pilot.on("..*.")
    pilot.open(2)
    pilot.run(REPLAY)
    left = pilot.view.panel.step, pilot.note, pilot.view.marks
    pilot.run(commands.GO, "stats")
    pilot.follow("#review")
    assert (pilot.view.panel.step, pilot.note, pilot.view.marks) == left
