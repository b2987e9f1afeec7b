from datetime import datetime
from functools import cache

import pytest

from minesweeper.app import commands
from minesweeper.features.daily import DAILY
from minesweeper.features.daily.view import DailyCard
from minesweeper.features.races import CHALLENGE, RACE
from minesweeper.features.races.view import Lanes
from minesweeper.formats.boards import write_mbf
from minesweeper.play.round import Stage
from minesweeper.records.links import board_link, replay_link
from minesweeper.records.record import Origin
from tests.app.fakes import Device, File
from tests.app.pilot import Pilot

DAY_MS = 24 * 3600 * 1000


def status(pilot):
    pilot.wait(60_000)
    return f"{pilot.extra(DailyCard).title}. {pilot.extra(DailyCard).line}."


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
    assert status(pilot) == "Today’s board is waiting. Start a streak."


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
    assert status(second) == "Today’s board is won. 1 day in a row."


def test_practice_is_not_called_the_daily_game():
    pilot = Pilot()
    pilot.follow("#daily=2026-12-20")
    pilot.press(" ")
    pilot.run(commands.GO, "play")
    pilot.follow("#daily=2026-12-20")
    assert pilot.note == "Your practice on this daily board goes on where you left it."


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
    assert pilot.note.startswith("Your daily game goes on")


def test_a_win_after_midnight_says_why_it_does_not_count():
    pilot = Pilot()
    pilot.follow("#daily")
    pilot.press(" ")
    pilot.clock.jump(int(pilot.clock.ms_to_midnight()) + 1000)
    pilot.win()
    assert "won on its own day" in " ".join(pilot.view.result.remarks)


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
    assert status(second) == "Today’s board is won. 1 day in a row."


@pytest.mark.parametrize("end", [Pilot.win, Pilot.lose])
def test_the_card_owns_up_to_losing_tomorrows_board(end):
    pilot = Pilot()
    pilot.run(DAILY)
    end(pilot)
    pilot.follow("#daily=2026-12-27")
    pilot.lose()
    assert status(pilot).endswith(". You lost tomorrow’s board.")
    assert (
        " ".join(pilot.view.result.remarks) == "Streak: 0 days. Next board in 35\xa0h\xa059\xa0min."
    )


@cache
def doors(day):
    """Each way in which the mines of a day's board can reach a friend."""
    ada = Pilot(Device(seed=9))
    ada.follow(f"#daily={day}")
    ada.press(" ")
    ada.wait(5000)
    ada.win()
    (game,) = ada.archived()
    ada.run(CHALLENGE)
    links = f"#daily={day}", board_link(game), ada.view.sheet.link
    return [
        *([(commands.READ_TEXT, link)] for link in links),
        [(commands.READ_FILE, File("board.mbf", write_mbf(game.layout)))],
        [(commands.READ_TEXT, replay_link(game)), (RACE,)],
    ]


def enter(pilot, door):
    for step in door:
        pilot.run(*step)
    pilot.run(commands.CLOSE_SHEET)


@pytest.mark.parametrize("day", ["2026-12-26", "2026-12-27"])
@pytest.mark.parametrize("first", range(5))
def test_the_first_game_on_the_days_mines_counts_however_they_came_and_no_other_does(day, first):
    pilot = Pilot()
    enter(pilot, doors(day)[first])
    pilot.play_on()
    begun = pilot.picture
    for door in doors(day):
        enter(pilot.reload(), door)
        assert pilot.picture == begun
    pilot.lose()
    for door in doors(day):
        enter(pilot, door)
        if not pilot.view.result:
            pilot.lose()
    counted = [game for game in pilot.archived() if game.origin is not Origin.PRACTICE]
    assert [(game.origin, game.day) for game in counted] == [(Origin.DAILY, day)]


def test_a_challenge_on_todays_board_is_both_a_race_and_the_daily_game():
    pilot = Pilot()
    enter(pilot, doors("2026-12-26")[2])
    assert "counts as your first try" in pilot.note
    pilot.win()
    pilot.wait()
    assert " ".join(pilot.view.result.remarks).startswith(
        "You beat Ghost by 5.000 s. Streak: 1 day."
    )
    assert CHALLENGE in pilot.view.buttons


def test_a_ghost_that_joins_the_daily_game_is_saved_with_it():
    pilot = Pilot()
    pilot.run(DAILY)
    pilot.play_on()
    enter(pilot, doors("2026-12-26")[2])
    assert pilot.reload().extra(Lanes).lanes[0].figure == "5.000 s"
