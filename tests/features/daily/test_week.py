"""The daily's week, as the player meets it."""

from datetime import date, datetime, timedelta

from minesweeper.app import commands
from minesweeper.features.daily import CALENDAR, DAILY
from minesweeper.features.daily.view import DailyCard
from minesweeper.features.stats import LIST_GAMES, STATISTICS
from minesweeper.records.daily import daily_board
from minesweeper.records.links import board_link
from tests.app.fakes import Device
from tests.app.pilot import Pilot

DAY_MS = 24 * 3600 * 1000


def on(day):
    return Pilot(Device(datetime(2027, 1, day, 12)))


def win_in(pilot, seconds):
    pilot.run(DAILY)
    pilot.press(" ")
    pilot.clock.jump(1000 * seconds)
    pilot.win()
    pilot.wait()


def test_the_level_is_named_on_the_card_on_arrival_and_to_friends():
    pilot = on(21)
    assert pilot.extra(DailyCard).level == "Tricky Thursday"
    pilot.run(DAILY)
    assert pilot.note.startswith("Tricky Thursday! ")
    pilot.lose()
    pilot.wait()
    assert pilot.view.result.depth == "Depth 3"
    pilot.run(commands.SHARE)
    assert pilot.view.sheet.result.startswith("Minesweeper 2027-01-21 · Tricky Thursday\n")


def test_earlier_days_have_no_level():
    assert on(17).extra(DailyCard).level == ""
    pilot = on(19)
    pilot.run(CALENDAR)
    assert [(day.name, day.level) for day in pilot.view.panel.days[16:18]] == [
        ("17 January 2027", 0),
        ("18 January 2027, Gentle Monday", 1),
    ]
    pilot.run(DAILY, "2027-01-17")
    assert (str(pilot.app.game.board), "Sunday" in pilot.note) == ("16x16x40", False)


def test_tomorrows_mines_are_known_across_the_change_of_size():
    pilot = on(17)
    pilot.follow(board_link(daily_board(date(2027, 1, 17) + timedelta(1))))
    assert (pilot.view.title, pilot.app.game.record.day) == ("Daily", "2027-01-18")


def test_a_time_is_compared_only_with_its_own_level():
    pilot = on(17)
    for days, seconds in ((0, 300), (1, 50), (6, 200)):
        pilot.clock.jump(days * DAY_MS)
        win_in(pilot, seconds)
    assert (len(pilot.view.result.figures), "New best" in pilot.badges) == (1, False)
    pilot.clock.jump(DAY_MS)
    win_in(pilot, 40)
    assert pilot.view.result.figures[1:] == (
        ("0:50.0", "your old best"),
        ("2", "wins at this level"),
    )
    pilot.clock.jump(6 * DAY_MS)
    win_in(pilot, 250)
    pilot.run(STATISTICS)
    panel = pilot.view.panel
    assert panel.totals[:2] == (("3:20.0", "best on Deepest Sunday"), ("100%", "of 5 won"))
    assert [name for _, name in panel.kinds] == ["Daily"]
    pilot.run(LIST_GAMES, "fastest")
    assert [(row.title, row.facts[0]) for row in pilot.view.panel.history.rows] == [
        ("Won in 0:40.0", "Gentle Monday"),
        ("Won in 3:20.0", "Deepest Sunday"),
        ("Won in 5:00.0", ""),
    ]
