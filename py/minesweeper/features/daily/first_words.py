"""The messages about the daily board that the first screen needs."""

from minesweeper.features.daily.view import DayResult
from minesweeper.wording.catalogue import _, if_any, ngettext, number, phrase, sentences

day_is_over = phrase("This board’s day is over, so the game goes on as practice.")
daily_was_played = phrase("You have played this daily board already, so this is practice.")
daily_was_begun = phrase(
    "You have begun this daily board in another tab, so this try does not count."
)
today_waits = phrase("Today’s board is waiting for you.")
does_not_count = phrase("For the streak, only a first try won on its own day counts.")


def no_streak(today: DayResult, tomorrow: DayResult) -> str:
    """Return the card's line for a player with no streak, given the results of the two days."""
    if today and tomorrow is DayResult.LOST:
        return _("You lost tomorrow’s board")
    return _("Try again tomorrow") if today is DayResult.LOST else _("Start a streak")


def today(result: DayResult, *, is_begun: bool) -> str:
    if result:
        return _("Today’s board is won") if result is DayResult.WON else _("Today’s board was lost")
    return _("Today’s board is begun") if is_begun else _("Today’s board is waiting")


def streak(days: int) -> str:
    return if_any("{count} day in a row", "{count} days in a row", days)


def badge(days: int, *, is_won: bool) -> str:
    return sentences("✓" if is_won else "", number(days) if days else "")


def next_board(wait_ms: float) -> str:
    hours, minutes = divmod(int(-(-wait_ms // 60_000)), 60)
    if hours:
        return _("Next board in {hours}\xa0h\xa0{minutes}\xa0min.", hours=hours, minutes=minutes)
    return _("Next board in {minutes}\xa0min.", minutes=minutes)


def after_game(days: int, next_one: str) -> str:
    run = ngettext("Streak: {count} day.", "Streak: {count} days.", days)
    return sentences(run, next_one)
