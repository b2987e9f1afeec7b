"""Charts of the wins in the replay library, by date."""

from collections.abc import Callable, Sequence
from math import ceil

from minesweeper.jobs import Job, batches
from minesweeper.records.cards import Card
from minesweeper.wording import figures
from minesweeper.wording.catalogue import _, number
from minesweeper.wording.tables import Chart, DateText, TextTable, day_played

_MOST_POINTS = 30


def charting(cards: Sequence[Card], date: DateText) -> Job[list[Chart]]:
    """Chart the wins' speed and efficiency. Of many wins, a point is the mean of one period."""
    wins = [card for card in cards if card.game.won and card.game.date_ms and card.game.time_ms]
    if not wins:
        return []
    yield None
    wins.sort(key=lambda card: card.game.date_ms)
    first_ms, span_ms = wins[0].game.date_ms, wins[-1].game.date_ms - wins[0].game.date_ms + 1
    groups: dict[int, list[Card]] = {}
    for done, batch in batches(wins):
        yield done
        for card in batch:
            stretch = (card.game.date_ms - first_ms) * _MOST_POINTS // span_ms
            groups.setdefault(stretch if len(wins) > _MOST_POINTS else len(groups), []).append(card)
    dates = [sum(card.game.date_ms for card in each) // len(each) for each in groups.values()]
    days = [
        day_played(each[0].game._replace(date_ms=when), date)
        for when, each in zip(dates, groups.values(), strict=True)
    ]
    counts, span = list(map(len, groups.values())), dates[-1] - dates[0]
    speeds = [sum(card.speed or 0 for card in each) / len(each) for each in groups.values()]
    yield 1
    ratios = [sum(card.efficiency or 0 for card in each) / len(each) for each in groups.values()]

    def chart(
        title: str, values: list[float], step: float, text: Callable[[float | None], str]
    ) -> Chart:
        top = step * max(1, ceil(max(values) / step))
        rows = [
            [day, number(count), text(value)]
            for day, count, value in zip(days, counts, values, strict=True)
        ]
        return Chart(
            TextTable(title, [_("Date"), _("Wins"), _("Mean")], rows, [""] * len(rows)),
            values,
            top,
            [text(tick) for tick in (0, top / 2, top)],
            (rows[0][0], rows[-1][0]),
            _("{title}, from {first} to {last}", title=title, first=rows[0][2], last=rows[-1][2]),
            [(when - dates[0]) / span for when in dates] if span else None,
        )

    return [
        chart(_("3BV/s of the wins"), speeds, 1, figures.speed_text),
        chart(_("Efficiency of the wins"), ratios, 0.5, figures.efficiency_text),
    ]
