"""The games that were left for another, and are in no statistics while they can be taken up."""

from collections import Counter

from minesweeper.app.core import App
from minesweeper.records.measures import count_clicks
from minesweeper.records.record import Record
from minesweeper.records.summary import Summary, kind_of


def left_games(app: App) -> list[Summary]:
    """Return this tab's waiting games as they would count if given up now, without their 3BV."""
    left = (game for game in app.waiting_games if game.has_opened)
    return [_as_left(game.record) for game in left]


def _as_left(record: Record) -> Summary:
    return Summary(
        kind_of(record),
        record.id,
        result="left",
        marks=record.origin.value,
        day=record.day or "-",
        date_ms=record.date_ms,
        time_ms=record.clock_ms,
        bbbv=0,
        solved_bbbv=0,
        clicks=sum(count_clicks(Counter(entry.act for entry in record.entries))),
    )
