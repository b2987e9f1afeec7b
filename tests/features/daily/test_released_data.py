"""The daily games that the first release stored."""

from minesweeper.app import commands
from minesweeper.features.daily.view import DailyCard
from minesweeper.play.round import Stage
from tests.app.pilot import Pilot
from tests.app.samples import PINNED, returning


def test_the_streak_reaches_the_first_screen_though_that_release_kept_no_copy_of_it():
    pilot = returning("storage-1-roles.json")
    pilot.wait(2000)
    assert pilot.extra(DailyCard).line == "2 days in a row"


def test_a_daily_game_that_waited_behind_two_others():
    pilot = returning("storage-1-roles.json")
    pilot.press("p", "u")
    pilot.run(commands.GO, "daily")
    assert (pilot.view.title, pilot.view.stage, pilot.view.clock) == (
        "Daily",
        Stage.RUNNING,
        "0:07",
    )
    pilot.win()
    assert [game.day[-2:] for game in pilot.archived()] == ["24", "25", "26"]
    assert (pilot.extra(DailyCard).line, pilot.view.notice) == ("3 days in a row", None)


def test_a_link():
    pilot = Pilot()
    pilot.follow("#daily=2026-12-25")
    assert pilot.marked("start") == {PINNED["dailies"]["2026-12-25"]["start"]}
