"""The daily board's card, end line, shared result and calendar."""

from datetime import datetime

import pytest

from minesweeper.app import commands
from minesweeper.app.events import Said
from minesweeper.app.sheets import ByHand
from minesweeper.features.daily import CALENDAR, DAILY, SHARE_RESULT
from minesweeper.features.daily.view import DailyCard
from tests.app.fakes import Device
from tests.app.pilot import Pilot

DAY_MS = 24 * 3600 * 1000
LINK = "https://example.org/#daily=2026-12-26"


def after(*ends, last=26):
    """A daily game a day, of which the last is on that day of December."""
    pilot = Pilot(Device(datetime(2026, 12, last - len(ends), 21, 30)))
    for end in ends:
        pilot.clock.jump(DAY_MS)
        pilot.run(commands.GO, "daily")
        end(pilot)
        pilot.wait()
    return pilot


def heard(pilot):
    return " ".join(event.text for event in pilot.events if isinstance(event, Said))


def test_the_card_follows_the_day():
    pilot = Pilot()
    card = pilot.extra(DailyCard)
    assert (*card[:4], card.note) == ("Today’s board", "", "0", ("",) * 7, "Start a streak")
    assert (card.action, card.leads_to_calendar) == ("Play", False)
    pilot.run(DAILY)
    assert (pilot.extra(DailyCard).action, pilot.extra(DailyCard).leads_to_calendar) == (
        "Play",
        True,
    )
    pilot.press(" ")
    assert pilot.extra(DailyCard).action == "Continue"
    pilot.win()
    pilot.wait()
    assert pilot.extra(DailyCard)[:3] == ("You won today’s board", "1 day in a row", "1")
    pilot.clock.jump(DAY_MS)
    week = ("", "", "", "", "", "won", "")
    assert pilot.extra(DailyCard)[:4] == ("Today’s board", "1 day in a row", "1", week)
    pilot.clock.jump(DAY_MS)
    assert pilot.extra(DailyCard)[1:4] == ("", "0", ("",) * 7)


@pytest.mark.parametrize(("day", "place"), [(25, 4), (27, 6), (28, 0)])
def test_the_cards_week_begins_on_monday(day, place):
    assert Pilot(Device(datetime(2026, 12, day))).extra(DailyCard).weekday == place


def test_the_first_screen_has_the_card_without_the_archive_or_a_download():
    pilot = after(Pilot.lose, Pilot.win, Pilot.win)
    pilot.device.database.is_blocked = True
    card = pilot.reload(is_downloaded=False).extra(DailyCard)
    assert (card.streak, card.week[2:6]) == ("2", ("", "lost", "won", "won"))


def test_the_end_line_has_the_streak_and_counts_down():
    pilot = after(Pilot.win, Pilot.win)
    line = "2 days in a row. Next board in 2\xa0h\xa030\xa0min."
    assert (" ".join(pilot.view.result.remarks), line in heard(pilot)) == (line, True)
    pilot.wait(91 * 60_000)
    assert " ".join(pilot.view.result.remarks) == "2 days in a row. Next board in 59\xa0min."


def test_a_win_goes_to_the_share_sheet():
    def win_in_a_minute(pilot):
        pilot.press(" ")
        pilot.wait(61_000)
        pilot.win()

    pilot = after(Pilot.win, win_in_a_minute)
    pilot.device.has_share_sheet = True
    pilot.run(SHARE_RESULT)
    title, _, facts, *_, link = pilot.device.shared.splitlines()
    assert (title, facts[:6], facts[-3:], link) == (
        "Minesweeper 2026-12-26",
        "🏁 1:01",
        "🔥 2",
        LINK,
    )
    assert (pilot.view.sheet, pilot.device.clipboard) == (None, "")


def test_with_no_share_sheet_the_result_is_copied():
    pilot = after(Pilot.lose)
    pilot.run(SHARE_RESULT)
    assert (pilot.device.clipboard.splitlines()[-1], pilot.note) == (LINK, "Copied.")


def test_with_no_clipboard_either_the_result_is_shown_to_copy_by_hand():
    pilot = after(Pilot.win)
    pilot.device.can_copy = False
    pilot.run(SHARE_RESULT)
    assert (type(pilot.view.sheet), pilot.view.sheet.text[-len(LINK) :]) == (ByHand, LINK)


def test_the_calendar_shows_how_each_day_went_and_offers_no_day_to_come():
    pilot = after(Pilot.lose, Pilot.win)
    pilot.run(CALENDAR)
    month = pilot.view.panel
    assert (month.month, month.first_column, month.weekdays[0]) == ("December 2026", 2, "Mon")
    assert [day.name for day in month.days if day.result] == [
        *("25 December 2026, lost", "26 December 2026, won")
    ]
    assert [day.number for day in month.days if not day.is_out] == [27, 28, 29, 30, 31]
    assert ([day.number for day in month.days if day.is_today], month.later) == ([26], "")


@pytest.mark.parametrize(("year", "days"), [(2027, 28), (2028, 29)])
def test_the_calendar_turns_by_months(year, days):
    pilot = Pilot(Device(datetime(year, 3, 31)))
    pilot.run(CALENDAR)
    pilot.run(CALENDAR, pilot.view.panel.earlier)
    assert (pilot.view.panel.month, len(pilot.view.panel.days)) == (f"February {year}", days)
    pilot.run(CALENDAR, pilot.view.panel.later)
    assert pilot.view.panel.month == f"March {year}"


def test_a_past_day_is_practice_and_mends_no_streak():
    pilot = after(Pilot.win, Pilot.lose, Pilot.win)
    pilot.run(DAILY)
    card = pilot.extra(DailyCard)
    pilot.run(DAILY, pilot.view.panel.days[24].date)
    pilot.win()
    pilot.wait()
    assert (pilot.view.address, pilot.view.title) == ("#daily=2026-12-25", "Practice")
    assert (pilot.extra(DailyCard), "doesn’t count" in " ".join(pilot.view.result.remarks)) == (
        card,
        True,
    )


def test_a_click_that_opens_nothing_does_not_use_up_the_first_try():
    pilot = Pilot()
    pilot.run(commands.GO, "daily")
    pilot.press("f", " ")
    pilot.run(commands.GO, "play")
    pilot.run(commands.GO, "daily")
    assert (pilot.view.title, pilot.extra(DailyCard).action) == ("Daily", "Play")


@pytest.mark.parametrize(
    ("address", "end", "names"),
    [
        ("#daily", Pilot.lose, "share-result calendar"),
        ("#daily=2026-12-01", Pilot.win, "share play-again"),
    ],
)
def test_the_buttons_after_a_game(address, end, names):
    pilot = Pilot()
    pilot.follow(address)
    end(pilot)
    assert pilot.offered == {*f"boards new-game replay details {names}".split()}
