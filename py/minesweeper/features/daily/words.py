"""The messages about the daily board, its calendar and its shared result."""

from minesweeper.features.daily.view import DayResult
from minesweeper.records.summary import Summary
from minesweeper.wording import labels
from minesweeper.wording.catalogue import _, ngettext, number, phrase

goes_on = phrase("Here’s your daily game, just as you left it.")
practice_goes_on = phrase("Here’s your practice game, just as you left it.")
already_played = phrase("You’ve played this daily board, and this is how it ended.")
name = phrase("Daily")

_SQUARES = 10


def streak_figure(days: int) -> tuple[str, str]:
    return number(days), ngettext("day in a row", "days in a row", days)


def day_name(day: str, result: DayResult) -> str:
    if result:
        return _("{day}, won", day=day) if result is DayResult.WON else _("{day}, lost", day=day)
    return day


def result(game: Summary, days: int, link: str) -> str:
    """Return the result to share. Its squares show how much was cleared, but not where."""
    if game.won:
        squares, score = "🟩" * _SQUARES, f"🏁 {labels.clock(game.time_ms)}"
    else:
        cleared = min(_SQUARES * game.solved_bbbv // game.bbbv, _SQUARES - 1)
        squares = ("🟩" * cleared + "💥").ljust(_SQUARES, "⬜")
        score = _("{percent}% solved", percent=100 * game.solved_bbbv // game.bbbv)
    line = [score, "💡" if "assisted" in game.marks else "", f"🔥 {number(days)}" if days else ""]
    title = _("Minesweeper {day}", day=game.day)
    return "\n".join([title, squares, "  ".join(filter(None, line)), link])
