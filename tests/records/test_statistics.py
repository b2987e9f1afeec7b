from datetime import date

import pytest
from hypothesis import given, settings

from minesweeper.features.review.words import measures_line
from minesweeper.records.measures import with_start
from minesweeper.records.record import Act, Entry, apply, board_record
from minesweeper.records.statistics import Tally, daily_streak
from minesweeper.records.summary import Summary, read_summary
from tests.boards import layout_from
from tests.records.at_once import measure, playback_of, summarise
from tests.records.games import records


def game(result, time_ms=1000, marks="dealt", day="-"):
    return Summary("8x8x10", "1", result, marks, day, 0, time_ms, 10, 10, 12)


@pytest.mark.parametrize(
    ("rows", "bbbv"),
    [(["...*"], 1), (["*.*.*"], 2), (["..*..", "..*.."], 2), (["...", ".*.", "..."], 8)],
)
def test_3bv_counts_openings_and_the_numbers_that_touch_none(rows, bbbv):
    assert measure(board_record(layout_from(*rows))).bbbv == bbbv


def test_a_board_with_no_start_gets_its_largest_opening():
    assert with_start(board_record(layout_from("..*....."))).start in range(4, 8)


def test_a_win_in_one_click_has_no_speed():
    record = board_record(layout_from("...*"))
    record.entries.append(Entry(0, Act.OPEN, 0))
    line = measures_line(summarise(record))
    assert line.split() == ["3BV", "1", "·", "1", "click", "·", "100%", "efficiency"]


def test_a_game_that_was_left_is_a_loss_and_practice_is_nothing():
    results = ["won", "won", "won", "left", "won", "lost", "won"]
    totals = Tally([*map(game, results), game("lost", marks="practice"), game("won")])
    assert (totals.games, totals.wins, totals.streak, totals.longest_streak) == (8, 6, 2, 3)


def test_only_an_unaided_first_sight_sets_a_best_time():
    barred = ["dealt,assisted", "shared,flagless", "practice"]
    games = [game("won", 1, marks) for marks in barred] + [game("lost", 2)]
    games += [game("won", 9, "dealt,flagless"), game("won", 5, "dealt,paused,resumed")]
    totals = Tally(games)
    assert [[g.time_ms for g in best] for best in (totals.best, totals.best_flagless)] == [
        [5, 9],
        [9],
    ]


def test_the_daily_streak_waits_for_today_and_takes_only_first_tries():
    games = [game("lost", 1, "daily", "2026-12-22"), game("won", 1, "daily", "2026-12-22")]
    games += [game("won", 1, "daily", f"2026-12-{day}") for day in (23, 24)]
    assert [daily_streak(games, date(2026, 12, day)).days for day in (24, 25, 26)] == [2, 2, 0]
    lost_today = [*games, game("lost", 1, "daily", "2026-12-25")]
    assert daily_streak(lost_today, date(2026, 12, 25)).days == 0


@settings(max_examples=30)
@given(records())
def test_a_summary_comes_back_from_its_line(record):
    game = summarise(record)
    assert read_summary(game.line) == read_summary("1" + game.line[1:]) == game


@settings(max_examples=30)
@given(records())
def test_a_playback_visits_its_steps_in_any_order(record):
    playback, game = playback_of(record), record.new_game()
    forwards = [game.position]
    for step in playback.steps:
        apply(step.entry, game)
        forwards.append(game.position)
    order = sorted(range(len(forwards)), key=lambda count: count * 37 % 101)
    assert [playback.position_after(count) for count in order] == [forwards[n] for n in order]
