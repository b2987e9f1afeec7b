"""Tables, lists of games and charts as text, ready to be drawn."""

from collections.abc import Callable, Sequence
from itertools import chain, count
from typing import NamedTuple, TypeAlias

from minesweeper.records.statistics import WINS_CHARTED
from minesweeper.records.summary import Summary
from minesweeper.records.trend import ceiling, median
from minesweeper.wording import labels
from minesweeper.wording.catalogue import _, ngettext

DateText: TypeAlias = Callable[[int, bool], str]
"""A function that writes a date as the player's browser does, in UTC if its flag is set."""
_MOST_RULES = 5
_STEPS_MS = [1000 * seconds for seconds in (1, 2, 5, 10, 15, 20, 30, 60, 120, 300, 600, 1800)]


class GameRow(NamedTuple):
    """A finished game in a list."""

    game: str
    result: str
    title: str
    facts: tuple[str, ...]
    """What else there is to say of it. An empty one is left out."""
    date: str
    pace: str
    """A speed player's figures, or nothing."""


class GameList(NamedTuple):
    rows: tuple[GameRow, ...] = ()

    @property
    def games(self) -> list[str]:
        return [row.game for row in self.rows]


class Chart(NamedTuple):
    """Dots with a line of their trend, between the lowest tick and the highest."""

    values: tuple[float, ...]
    places: tuple[float, ...]
    """The place of each value along the chart, from 0 to 1."""
    ticks: tuple[tuple[float, str], ...]
    """The values at the rules, evenly spaced and lowest first, with their labels."""
    ends: tuple[str, str]
    """What stands under the chart's start, and under its end."""
    summary: str
    """What a screen reader says in its place."""
    best: float | None = None
    """The value to mark, which need not be among the dots. The second of `ends` names it."""


def times_chart(times_ms: Sequence[int]) -> Chart:
    """Return the chart of the last wins, from the times of all, oldest first. It needs one."""
    shown, best = tuple(times_ms[-WINS_CHARTED:]), min(times_ms)
    summary = ngettext(
        "A chart of your last {count} win. You usually take {usual}, and your best is {best}.",
        "A chart of your last {count} wins. You usually take {usual}, and your best is {best}.",
        len(shown),
        usual=labels.clock(int(median(shown))),
        best=labels.clock(best),
    )
    ends = (
        ngettext("Last {count} win", "Last {count} wins", len(shown)),
        _("Best {time}", time=labels.fine_clock(best)),
    )
    rules = rules_for(best, ceiling(shown), _STEPS_MS)
    ticks = tuple((rule, labels.clock(int(rule))) for rule in rules)
    return Chart(shown, evenly(len(shown)), ticks, ends, summary, best)


def evenly(many: int) -> tuple[float, ...]:
    """Return so many places from 0 to 1, evenly spaced."""
    return tuple(n / (many - 1) for n in range(many)) if many > 1 else (0.5,)


def rules_for(low: float, high: float, steps: Sequence[float]) -> list[float]:
    """Return a few round values that enclose `low` and `high`, one of `steps` apart if any do."""
    for step in chain(steps, (steps[-1] * 2**n for n in count(1))):
        first, last = int(low // step), -int(-high // step)
        if last - first < _MOST_RULES:
            break
    return [n * step for n in range(first, max(last, first + 1) + 1)]


def day_played(game: Summary, date: DateText) -> str:
    """Return a game's date. A replay with no time zone keeps the start date that its file gives."""
    if game.is_zoneless:
        return date(game.date_ms - game.time_ms, True)
    return date(game.date_ms, False)
