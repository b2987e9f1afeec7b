"""The messages about the daily board that the first screen needs."""

from minesweeper.features.daily.view import DayResult
from minesweeper.records.streak import WINS_FOR_A_SPARE, Streak
from minesweeper.wording.catalogue import (
    _,
    if_any,
    listed,
    ngettext,
    number,
    pgettext,
    phrase,
    plural,
    sentences,
    series,
)

day_is_over = phrase("This board’s day is over, so the game goes on as practice.")
daily_was_played = phrase("You’ve played this daily board already, so this is practice.")
daily_was_begun = phrase("You began this daily board in another tab, so this try doesn’t count.")
today_waits = phrase("Today’s board is waiting.")
calendar = phrase("Calendar")
does_not_count = phrase("Practice doesn’t count for your streak.")
spare_days = plural("{count} spare day", "{count} spare days")


def no_streak(streak: Streak, today: DayResult, tomorrow: DayResult) -> str:
    """Return the card's line for a player with no streak, given the results of the two days."""
    if not today and streak.lately_ended >= WINS_FOR_A_SPARE:
        return _("Your streak of {count} has ended", count=number(streak.lately_ended))
    if today and tomorrow is DayResult.LOST:
        return _("You lost tomorrow’s board")
    return _("Try again tomorrow") if today is DayResult.LOST else _("Start a streak")


def today(result: DayResult) -> str:
    if result is DayResult.WON:
        return _("You won today’s board")
    return _("You lost today’s board") if result else _("Today’s board")


def spares(streak: Streak) -> str:
    """Return the card's line about spare days, for a streak that is alive."""
    if streak.was_just_saved:
        return _("A spare day kept your streak")
    if streak.spares:
        return spare_days(streak.spares)
    to_go = streak.wins_to_next_spare
    return ngettext("{count} win to a spare day", "{count} wins to a spare day", to_go)


def action(result: DayResult, *, is_begun: bool) -> str:
    if result:
        return ""
    return _("Continue") if is_begun else pgettext("a button that starts a game", "Play")


def initials() -> list[str]:
    return pgettext("a letter for each day, from Monday", "M T W T F S S").split()


def streak(days: int, covered: list[str]) -> str:
    """Say what the flame and the week show. `covered` names this week's days that took a spare."""
    said = [
        if_any("{count} day in a row", "{count} days in a row", days),
        if_any(
            "A spare day covered {days}",
            "Spare days covered {days}",
            len(covered),
            days=listed(covered),
        ),
    ]
    return series(list(filter(None, said)))


def next_board(wait_ms: float) -> str:
    hours, minutes = divmod(int(-(-wait_ms // 60_000)), 60)
    if hours and not minutes:
        return _("Next board in {hours}\xa0h.", hours=hours)
    if hours:
        return _("Next board in {hours}\xa0h\xa0{minutes}\xa0min.", hours=hours, minutes=minutes)
    return _("Next board in {minutes}\xa0min.", minutes=minutes)


def after_game(streak: Streak, next_one: str) -> str:
    if streak.was_just_saved:
        kept = _("A spare day kept your streak of {count}.", count=number(streak.days))
        return sentences(kept, next_one)
    return sentences(
        if_any("{count} day in a row.", "{count} days in a row.", streak.days),
        _("You earned a spare day!") if streak.has_just_earned else next_one,  # One line has room.
    )
