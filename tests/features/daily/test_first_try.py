from datetime import datetime

import pytest

from minesweeper.app import commands
from minesweeper.app.activities import Ends
from minesweeper.app.storage.filing import readable_totals
from minesweeper.features.daily import DAILY
from minesweeper.features.daily.view import DailyCard
from minesweeper.play.round import Stage
from minesweeper.records.record import Origin
from tests.app.fakes import Device
from tests.app.pilot import SLOW_MS, Pilot

DAY_MS = 24 * 3600 * 1000


def status(pilot):
    pilot.wait(60_000)
    card = pilot.extra(DailyCard)
    return f"{card.title}. {card.line or card.note}."


def win_today(pilot):
    pilot.run(DAILY)
    pilot.win()
    pilot.wait()


def test_a_board_won_after_its_day_does_not_count_for_it():
    pilot = Pilot(Device(datetime(2026, 12, 26, 23)))
    pilot.run(DAILY)
    pilot.press(" ", "p")
    pilot.clock.jump(DAY_MS / 2)
    pilot.press("p")
    pilot.open(pilot.safe_cells()[0])
    assert pilot.note == "This board’s day is over, so the game goes on as practice."
    pilot.win()
    assert [game.origin for game in pilot.archived()] == [Origin.PRACTICE]
    assert status(pilot) == "Today’s board. Start a streak."


def test_tomorrows_board_from_a_friend_counts_for_its_day():
    pilot = Pilot()
    win_today(pilot)
    pilot.follow("#daily=2026-12-27")
    pilot.win()
    assert "2 days in a row" in status(pilot)
    pilot.clock.jump(2 * DAY_MS)
    win_today(pilot)
    assert "3 days in a row" in status(pilot)


def test_a_second_tab_has_no_second_first_try():
    first = Pilot()
    second = Pilot(first.device)
    for tab in (first, second):
        tab.run(DAILY)
    first.press(" ")
    second.lose()
    second.wait()
    first.win()
    assert [game.origin for game in first.archived()] == [Origin.PRACTICE, Origin.DAILY]
    assert status(second) == "You won today’s board. 1 day in a row."


def test_practice_is_not_called_the_daily_game():
    pilot = Pilot()
    pilot.follow("#daily=2026-12-20")
    pilot.press(" ")
    pilot.run(commands.GO, "play")
    pilot.follow("#daily=2026-12-20")
    assert pilot.note == "Here’s your practice game, just as you left it."


def test_the_result_is_there_after_a_reload_and_is_not_counted_again():
    pilot = Pilot()
    win_today(pilot)
    pilot.reload().run(DAILY)
    assert (pilot.view.stage, pilot.view.result.heading) == (Stage.WON, "You won!")
    pilot.run(commands.SHARE)
    assert pilot.view.sheet.result.endswith("https://example.org/#daily=2026-12-26")
    pilot.run(commands.NEW_GAME)
    assert len(pilot.archived()) == 1


def test_a_new_game_never_forfeits_the_daily():
    pilot = Pilot()
    pilot.run(DAILY)
    pilot.press(" ")
    begun = pilot.picture
    pilot.press("n")
    pilot.play_on()
    pilot.run(DAILY)
    assert pilot.picture == begun
    assert pilot.note.startswith("Here’s your daily game")


def test_a_win_after_midnight_says_why_it_does_not_count():
    pilot = Pilot()
    pilot.follow("#daily")
    pilot.press(" ")
    pilot.clock.jump(int(pilot.clock.ms_to_midnight()) + 1000)
    pilot.win()
    assert "doesn’t count for your streak" in " ".join(pilot.view.result.remarks)


@pytest.mark.parametrize("was_open_before", [False, True])
@pytest.mark.parametrize("way", [(DAILY,), (commands.GO, "daily")])
def test_daily_leads_to_the_first_try_once_its_tab_is_closed(way, was_open_before):
    first = Pilot()
    second = Pilot(first.device)
    if was_open_before:
        second.run(*way)
    first.run(*way)
    first.play_on()
    if not was_open_before:
        second.run(*way)
        assert second.view.title == "Practice"
    first.close()
    second.run(*way)
    assert (second.view.title, second.picture) == ("Daily", first.picture)
    second.win()
    assert status(second) == "You won today’s board. 1 day in a row."


@pytest.mark.parametrize("end", [Pilot.win, Pilot.lose])
def test_the_card_owns_up_to_losing_tomorrows_board(end):
    pilot = Pilot()
    pilot.run(DAILY)
    end(pilot)
    pilot.follow("#daily=2026-12-27")
    pilot.lose()
    assert status(pilot).endswith(". You lost tomorrow’s board.")
    assert " ".join(pilot.view.result.remarks) == "Next board in 35\xa0h\xa059\xa0min."


def test_a_result_that_is_filed_while_the_archive_is_being_read_is_not_missed():
    pilot = Pilot()
    pilot.run(DAILY)
    pilot.win()
    pilot.wait()
    pilot.follow("#daily=2026-12-27")
    pilot.press(" ")
    pilot.reload().solver.delay_ms = SLOW_MS
    pilot.device.database.shelves["totals"].clear()
    pilot.app.start(readable_totals(pilot.app), Ends.NEVER)
    pilot.wait(0)
    pilot.solver.delay_ms = 0
    pilot.win()
    pilot.press("n")
    pilot.wait(5 * SLOW_MS)
    assert pilot.extra(DailyCard).line == "2 days in a row"


def test_the_board_of_the_day_after_tomorrow_is_refused():
    pilot = Pilot()
    pilot.follow("#daily=2026-12-28")
    assert pilot.note == "Couldn’t open the link. The daily board of 2026-12-28 isn’t out yet."
