from random import Random

import pytest

from minesweeper.records.trend import ceiling, change, median, smoothed
from minesweeper.wording.tables import evenly, times_chart


@pytest.mark.parametrize("wins", [10, 21, 40])
def test_a_player_who_stays_the_same_is_seldom_told_of_a_change(wins):
    random = Random(wins)
    told = sum(
        bool(change([random.lognormvariate(4.5, 0.3) for _ in range(wins)])) for _ in range(1000)
    )
    assert told < 35


def test_a_clear_change_is_the_difference_of_the_halves():
    assert change([90, 94, 92, 91, 93, 70, 74, 72, 71, 73]) == -20
    assert change([5, 70, 74, 72, 71, 73, 90, 94, 92, 91, 93]) == 20


def test_too_few_values_or_one_freak_show_no_change():
    assert change([90, 80, 70, 60, 50, 40, 30, 20, 10]) == 0
    assert change([9000, *[60] * 19]) == 0


def test_the_trend_of_a_straight_line_is_that_line():
    values = [100 - 2 * n for n in range(20)]
    assert smoothed(values, evenly(20)) == pytest.approx(values)
    assert smoothed(values[:4], evenly(4)) == []


def test_a_freak_neither_bends_the_trend_nor_squashes_the_chart():
    times = [60_000, 62_000, 61_000, 900_000, 63_000, 60_500]
    assert (median(times), ceiling(times)) == (61_500, 63_000)
    assert max(smoothed(times, evenly(6))) <= 63_000
    assert [label for _, label in times_chart(times).ticks] == ["1:00", "1:01", "1:02", "1:03"]


def test_the_chart_has_the_last_wins_and_the_best_of_all():
    chart = times_chart([41_000, *range(140_000, 90_000, -1000)])
    assert (len(chart.values), chart.values[-1], chart.best) == (40, 91_000, 41_000)
    assert chart.ends == ("Last 40 wins", "Best 0:41.0")
    assert [label for _, label in chart.ticks] == ["0:30", "1:00", "1:30", "2:00", "2:30"]


@pytest.mark.parametrize("times", [[0], [5000], [5000] * 9, [1, 10**10]])
def test_any_times_lie_between_two_different_rules(times):
    (low, _), *_, (high, _) = times_chart(times).ticks
    assert low <= min(times) <= max(times) <= high > low
