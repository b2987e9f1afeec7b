"""Totals, which keep few games, against what is worked out from all of them."""

from itertools import groupby
from random import Random

import pytest

from minesweeper.jobs import finish
from minesweeper.records.summary import Summary
from minesweeper.records.totals import VERSION, Totals

HOUR_MS = 3_600_000
KINDS = "9x9x10", "30x16x99", "16x12x30-tough"
MARKS = "dealt", "dealt", "dealt,flagless", "dealt,assisted", "shared", "practice", "imported"


def some_games(random, count):
    """Each seed is another kind of player, as one who always wins would never test the losses."""
    habits, date_ms = [random.random() ** 3 for _ in range(3)], 0
    for number in range(count):
        date_ms += random.choice([1, 1000, HOUR_MS, 5 * HOUR_MS])
        (kind,), (result,) = (
            random.choices(KINDS, [9, 3, 1]),
            random.choices(["won", "lost", "left"], habits),
        )
        day = f"2026-12-{random.randint(10, 28)}" if kind == KINDS[-1] else "-"
        figures = random.randint(1, 200), 9, 9, random.choice([1, 2, 30])
        yield Summary(kind, f"{number:x}", result, random.choice(MARKS), day, date_ms, *figures)


def lists_of(games, now_ms):
    """Return what the page, a win's result and the speed tools take from a kind's games."""
    timed = [game for game in games if game.can_be_best]
    fastest = sorted(timed, key=lambda game: game.time_ms)
    return {
        "latest": games[-48:],
        "latest but restarts": [game for game in games if not game.is_restart][-48:],
        "times": timed[-41:],
        "best": fastest[:5],
        "flagless": [game for game in fastest if "flagless" in game.marks][:5],
        "losses": [game for game in games if game.result == "lost" and game.counts][-20:],
        "today": [game for game in games if game.date_ms > now_ms - 26 * HOUR_MS],
    }


def check_totals(totals, games, now_ms):
    """Hold totals to these games, which are oldest first."""
    assert totals.wins == sum(game.won for game in games)
    assert totals.dated == [game for game in games if game.day != "-"]
    assert totals.played().keys() == {game.kind for game in games}
    for kind, played in totals.played().items():
        own, tally = [game for game in games if game.kind == kind], totals.tally(kind)
        results = [game.won for game in own if game.counts]
        runs = [0, *(won * len(list(run)) for won, run in groupby(results))]
        assert (played, tally.games, tally.wins) == (len(own), len(results), sum(results))
        assert (tally.streak, tally.longest_streak) == (runs[-1], max(runs))
        assert tally.restarts == sum(game.is_restart for game in own)
        assert lists_of(list(tally.summaries), now_ms) == lists_of(own, now_ms)


def totals_of(games):
    finish((totals := Totals()).adding(games, games[-1].date_ms))
    return totals


@pytest.mark.parametrize("seed", range(20))
def test_totals_that_are_stored_and_added_to_agree_with_all_the_games(seed):
    random, totals, done = Random(seed), Totals(), 0
    games = list(some_games(random, 1500))
    while more := games[done : done + random.choice([1, 2, 60, 900])]:
        done, now_ms = done + len(more), more[-1].date_ms
        assert all(map(totals.can_add, more))
        finish(totals.adding(more, now_ms))
        totals = Totals.from_text(totals.text("stamp", now_ms), "stamp", now_ms)
        check_totals(totals, games[:done], now_ms)
        assert not any(map(totals.can_add, games[:done][-3:]))
    assert len(totals.tally(KINDS[0]).summaries) < 200


def test_totals_do_not_serve_if_damaged_or_for_another_stamp_version_or_an_earlier_time(
    monkeypatch,
):
    text = totals_of(list(some_games(Random(1), 50))).text("stamp", 1000)
    assert Totals.from_text(text, "stamp", 1000)
    assert not Totals.from_text(text, "other", 1000)
    assert not Totals.from_text(text, "stamp", 999)
    for damaged in (text[:-9], text.replace("won", "wan", 1), "", "totals.0", text + "\ud800"):
        assert not Totals.from_text(damaged, "stamp", 1000)
    monkeypatch.setattr("minesweeper.records.totals.VERSION", VERSION + 1)
    assert not Totals.from_text(text, "stamp", 1000)


def test_a_release_that_counts_differently_has_another_version():
    """If this fails, raise `VERSION`, and only then pin the new checksum."""
    text = totals_of(list(some_games(Random(5), 2000))).text("", 0)
    assert (VERSION, text.split()[0]) == (1, "totals.9f629003")
