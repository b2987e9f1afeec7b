"""The messages about the daily board that the first screen needs."""

from minesweeper.features.daily.view import DayResult
from minesweeper.wording.catalogue import _, if_any, pgettext, phrase, sentences

day_is_over = phrase("This board’s day is over, so the game goes on as practice.")
daily_was_played = phrase("You’ve played this daily board already, so this is practice.")
daily_was_begun = phrase("You began this daily board in another tab, so this try doesn’t count.")
today_waits = phrase("Today’s board is waiting.")
calendar = phrase("Calendar")
does_not_count = phrase("Practice doesn’t count for your streak.")


def no_streak(today: DayResult, tomorrow: DayResult) -> str:
    """Return the card's line for a player with no streak, given the results of the two days."""
    if today and tomorrow is DayResult.LOST:
        return _("You lost tomorrow’s board")
    return _("Try again tomorrow") if today is DayResult.LOST else _("Start a streak")


def today(result: DayResult) -> str:
    if result is DayResult.WON:
        return _("You won today’s board")
    return _("You lost today’s board") if result else _("Today’s board")


def action(result: DayResult, *, is_begun: bool) -> str:
    if result:
        return ""
    return _("Continue") if is_begun else pgettext("a button that starts a game", "Play")


def initials(last: int) -> tuple[str, ...]:
    """Return the letters of seven days that end with the weekday `last`. Monday is 0."""
    letters = pgettext("a letter for each day, from Monday", "M T W T F S S").split()
    return (*letters[last + 1 :], *letters[: last + 1])


def streak(days: int) -> str:
    return if_any("{count} day in a row", "{count} days in a row", days)


def next_board(wait_ms: float) -> str:
    hours, minutes = divmod(int(-(-wait_ms // 60_000)), 60)
    if hours:
        return _("Next board in {hours}\xa0h\xa0{minutes}\xa0min.", hours=hours, minutes=minutes)
    return _("Next board in {minutes}\xa0min.", minutes=minutes)


def after_game(days: int, next_one: str) -> str:
    return sentences(if_any("{count} day in a row.", "{count} days in a row.", days), next_one)
