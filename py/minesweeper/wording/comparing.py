"""How a win compares with the player's other games of its kind."""

from minesweeper.records.statistics import WINS_CHARTED, Tally
from minesweeper.records.summary import Summary
from minesweeper.records.trend import median
from minesweeper.records.week import level_of
from minesweeper.wording import labels
from minesweeper.wording.catalogue import _, ngettext, number
from minesweeper.wording.cells import seconds

_ENOUGH_FOR_A_HABIT = 3


def new_best(game: Summary, totals: Tally) -> str:
    if totals.wins == 1 and level_of(game.day):
        return ""  # It is only the first on this weekday.
    if totals.best[:1] == [game]:
        return _("First win") if totals.wins == 1 else _("New best")
    return _("Best, no flags") if totals.best_flagless[:1] == [game] else ""


def figures(game: Summary, totals: Tally) -> tuple[tuple[str, str], ...]:
    """Return the value and name of a comparison and of a count, or none with no other time."""
    if not (others_ms := [each.time_ms for each in totals.timed if each.id != game.id]):
        return ()
    if level_of(game.day):
        count = (
            number(totals.wins),
            ngettext("win at this level", "wins at this level", totals.wins),
        )
    elif totals.streak > 1:
        count = number(totals.streak), ngettext("win in a row", "wins in a row", totals.streak)
    else:
        count = number(totals.wins), ngettext("win so far", "wins so far", totals.wins)
    return _comparison(game, others_ms), count


def _comparison(game: Summary, others_ms: list[int]) -> tuple[str, str]:
    if not game.can_be_best or len(others_ms) < _ENOUGH_FOR_A_HABIT:
        is_beaten = game.can_be_best and game.time_ms < min(others_ms)
        return labels.fine_clock(min(others_ms)), _("your old best") if is_beaten else _(
            "your best"
        )
    usual_ms = int(median(others_ms[-WINS_CHARTED:]))
    if (gap_ms := abs(game.time_ms - usual_ms)) < 100:
        return labels.fine_clock(usual_ms), _("your usual")
    gap = labels.clock(gap_ms) if gap_ms >= 100_000 else seconds(gap_ms, int(gap_ms < 10_000))
    return gap, _("faster than usual") if game.time_ms < usual_ms else _("slower than usual")
