"""The daily board's part in the tour that looks for untranslated text."""

from minesweeper.app import commands
from minesweeper.features.daily import SHARE_RESULT
from tests.app.pilot import Pilot

NOT_PROSE = [("DailyCard", {"week"}), ("Day", {"result"})]
TO_WANDER_FROM = ["#calendar"]


def tour(tourist):
    games = ("", Pilot.win), ("#daily", Pilot.lose), ("#daily=2026-12-27", Pilot.win)
    for address, end in games:
        tourist.play_through(address, end)
        tourist.run(SHARE_RESULT)
    tourist.run(commands.CLOSE_SHEET)
