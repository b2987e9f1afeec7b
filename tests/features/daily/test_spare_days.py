"""How the player learns of spare days."""

from minesweeper.features.daily import CALENDAR, DAILY
from minesweeper.features.daily.view import DailyCard
from minesweeper.features.stats import STATISTICS
from tests.app.pilot import Pilot
from tests.features.daily.test_card_and_calendar import DAY_MS, after, heard


def remarks(pilot):
    return " ".join(pilot.view.result.remarks)


def test_the_card_counts_down_to_a_spare_and_the_seventh_win_earns_it():
    pilot = after(*[Pilot.win] * 6)
    assert (pilot.extra(DailyCard).note, "spare" in remarks(pilot)) == (
        "1 win to a spare day",
        False,
    )
    pilot.clock.jump(DAY_MS)
    pilot.run(DAILY)
    pilot.win()
    pilot.wait()
    assert remarks(pilot) == "7 days in a row. You earned a spare day!"
    assert pilot.extra(DailyCard).note == "1 spare day"
    pilot.run(CALENDAR)
    assert (pilot.view.panel.spares, pilot.view.panel.next_spare) == (
        "1 spare day",
        "7 wins to the next.",
    )


def test_a_loss_says_that_a_spare_kept_the_streak_and_the_statistics_agree():
    pilot = after(*[Pilot.win] * 7, Pilot.lose)
    assert remarks(pilot).startswith("A spare day kept your streak of 7.")
    assert "A spare day kept your streak of 7." in heard(pilot)
    assert pilot.view.result.cleared == "Streak kept"
    card = pilot.extra(DailyCard)
    assert (card.streak, card.week[card.weekday]) == ("7", "lost-covered")
    pilot.run(STATISTICS)
    assert pilot.view.panel.totals[2] == ("7", "days in a row")
    pilot.clock.jump(2 * DAY_MS)
    pilot.reload().follow("#stats")
    assert pilot.view.panel.totals[2] == ("0", "in a row, best\xa07")
    assert pilot.extra(DailyCard).note == "Your streak of 7 has ended"
    pilot.clock.jump(7 * DAY_MS)
    assert pilot.reload().extra(DailyCard).note == "Start a streak"


def test_the_morning_after_a_missed_day_says_so_before_any_download():
    pilot = after(*[Pilot.win] * 7, last=23)
    pilot.clock.jump(2 * DAY_MS)
    card = pilot.reload(is_downloaded=False).extra(DailyCard)
    assert card.note == "A spare day kept your streak"
    assert card.week == ("won", "won", "won", "covered", "", "", "")
    assert card.line == "7 days in a row, A spare day covered 24 December 2026"
    pilot.reload().run(CALENDAR)
    assert pilot.view.panel.days[23].name == "24 December 2026, missed, covered by a spare day"
