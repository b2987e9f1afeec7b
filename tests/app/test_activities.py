import pytest

from minesweeper import features
from minesweeper.app import commands
from minesweeper.app.keys import Focus, command_for, is_for_the_game
from minesweeper.features.learn import DRILL
from minesweeper.play.round import Stage
from tests.app.pilot import Pilot


def test_cancel_stops_the_search_for_a_drill():
    pilot = Pilot.on("..*.")
    pilot.solver.delay_ms = 1000
    pilot.run(DRILL, "ONE_TWO_ONE")
    assert pilot.view.note.is_waiting
    pilot.press("Escape")
    pilot.wait(5000)
    assert (pilot.view.mode, pilot.said, pilot.note) == ("playing", "Cancelled.", "")
    assert pilot.view.stage is Stage.RUNNING


def test_escape_does_not_claim_to_have_cancelled_nothing():
    pilot = Pilot.on("..*.")
    before = pilot.said
    pilot.press("Escape")
    assert pilot.said == before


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


def test_a_move_is_published_once():
    pilot = Pilot()
    before = pilot.views
    pilot.open(0)
    assert pilot.views == before + 1


def test_a_slow_download_says_that_it_is_coming_and_a_failed_one_is_tried_again():
    pilot = Pilot(is_downloaded=False)
    pilot.download.delay_ms = 8000
    pilot.run(commands.MENU)
    assert "still downloading" in pilot.note
    pilot.wait(8000)
    assert "could not be downloaded" in pilot.note
    pilot.download.succeeds = True
    pilot.run(commands.MENU)
    pilot.wait(8000)
    assert pilot.view.sheet.waiting == ()
