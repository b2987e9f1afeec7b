"""Charts of the wins in the replay library, by date."""

from collections.abc import Callable, Sequence

from minesweeper.jobs import Job, batches
from minesweeper.records.cards import Card
from minesweeper.wording import figures
from minesweeper.wording.catalogue import _
from minesweeper.wording.tables import Chart, DateText, day_played, evenly, rules_for

_MOST_POINTS = 30
_STEPS = (0.05, 0.1, 0.25, 0.5, 1)


def charting(cards: Sequence[Card], date: DateText) -> Job[list[tuple[str, Chart]]]:
    """Return the titles and charts of speed and efficiency. Of many wins, a dot is a mean."""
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
    span = dates[-1] - dates[0]
    speeds = [sum(card.speed or 0 for card in each) / len(each) for each in groups.values()]
    yield 1
    ratios = [sum(card.efficiency or 0 for card in each) / len(each) for each in groups.values()]
    places = tuple((when - dates[0]) / span for when in dates) if span else evenly(len(dates))

    def chart(
        title: str, values: list[float], text: Callable[[float | None], str]
    ) -> tuple[str, Chart]:
        ticks = tuple((rule, text(rule)) for rule in rules_for(min(values), max(values), _STEPS))
        first, last = text(values[0]), text(values[-1])
        summary = _("{title}, from {first} to {last}", title=title, first=first, last=last)
        return title, Chart(tuple(values), places, ticks, (days[0], days[-1]), summary)

    return [
        chart(_("3BV/s of the wins"), speeds, figures.speed_text),
        chart(_("Efficiency of the wins"), ratios, figures.efficiency_text),
    ]
