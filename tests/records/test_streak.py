"""The daily streak and its spare days."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.records.streak import streak_of

FIRST = date(2027, 2, 20)
days = st.lists(st.sampled_from(["W" * 7, "W", "W", "L", "."]), max_size=16).map("".join)


def results(text):
    """A letter a day: won, lost or not played."""
    return {str(FIRST + timedelta(n)): how == "W" for n, how in enumerate(text) if how != "."}


def after(text, today=-1):
    return streak_of(results(text), FIRST + timedelta(range(len(text))[today]))


def without_spares(won, today):
    """The rule of the releases that had no spare days."""
    day = today - timedelta(1)
    while day <= today and str(day + timedelta(1)) in won:
        day += timedelta(1)
    count = 0
    while won.get(str(day - timedelta(count))):
        count += 1
    return count


@pytest.mark.parametrize(
    ("text", "days", "spares", "covered"),
    [
        ("WWWWWW..", 0, 0, []),
        ("WWWWWWW.", 7, 1, []),
        ("WWWWWWW..", 7, 0, [7]),
        ("WWWWWWWL", 7, 0, [7]),
        ("WWWWWWW.W", 8, 0, [7]),
        ("WWWWWWW.L", 0, 0, [7]),
        ("WWWWWWW...W", 1, 0, [7]),
        ("WWW.WWLWW.W", 3, 0, [9]),
        ("W" * 14 + "L.W", 15, 0, [14, 15]),
        ("W" * 14 + "LW", 15, 1, [14]),
    ],
)
def test_any_seven_wins_earn_a_spare_that_covers_one_day(text, days, spares, covered):
    streak = after(text)
    assert (streak.days, streak.spares) == (days, spares)
    assert streak.covered == {FIRST + timedelta(n) for n in covered}


@pytest.mark.parametrize(
    ("text", "days", "spares"), [("WWWWWWW.L", 7, 1), ("WWWWWWWL", 7, 0), ("WWWWWW.W", 6, 0)]
)
def test_tomorrows_board_counts_only_once_todays_is_played(text, days, spares):
    streak = after(text, today=-2)
    assert (streak.days, streak.spares) == (days, spares)


def test_a_damaged_date_is_passed_over_and_one_from_long_ago_is_not():
    won = {"-": True, "2027-13-01": True, "0001-01-01": True, str(FIRST): True}
    assert streak_of(won, FIRST)[:4] == (1, 1, 0, 5)


@given(days, st.integers(-2, 60))
def test_no_streak_is_shorter_than_it_was_without_spare_days(text, today):
    # Today may lie before some results, for a player who has flown west.
    won, today = results(text), min(today, len(text) + 3)
    streak = streak_of(won, FIRST + timedelta(today))
    assert streak.days >= without_spares(won, FIRST + timedelta(today))
    so_far = (FIRST + timedelta(n) for n in range(today))
    runs = [without_spares(results(text[: (day - FIRST).days + 1]), day) for day in so_far]
    assert streak.best >= max([streak.days, *runs])


@given(days)
def test_the_rule_agrees_with_a_walk_through_the_days_in_any_order_of_results(text):
    run = best = wins = spares = 0
    for how in text:
        if how == "W":
            run, wins = run + 1, wins + 1
            best, spares = max(best, run), spares + (wins % 7 == 0)
        elif run and spares:
            spares -= 1
        else:
            run = 0
    backwards = dict(reversed(results(text).items()))
    streak = streak_of(backwards, FIRST + timedelta(len(text)))
    assert streak[:4] == (run, best, spares, 7 - wins % 7)
    assert len(streak.covered) == wins // 7 - spares
