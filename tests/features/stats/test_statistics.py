from dataclasses import replace
from random import Random

import pytest

from minesweeper.app import commands
from minesweeper.features.stats import LIST_GAMES, MORE_GAMES, MORE_KINDS, STATISTICS
from minesweeper.records.record import board_record
from tests.app.pilot import Pilot
from tests.boards import layout_from
from tests.features.stats.history import DAY_MS, backup_of, dealt, played
from tests.features.stats.reading import games_in, rows_in


def having(games, pilot=None):
    """Return a player at the statistics, who has played these games, a day apart and until now."""
    pilot = pilot or Pilot()
    now_ms = pilot.clock.date_ms()
    dated = [replace(game, date_ms=now_ms - n * DAY_MS) for n, game in enumerate(games[::-1])]
    pilot.drop({"games.jsonl": backup_of(dated)})
    pilot.wait(1000)
    pilot.run(STATISTICS)
    pilot.wait(1000)
    return pilot


def wins(*seconds):
    return [played(dealt("easy", Random(1)), each) for each in seconds]


def test_practice_left_games_and_marks_in_the_statistics():
    pilot = Pilot.on("..*.", "....", "....", "....")
    pilot.press("p", "p")
    before = pilot.picture
    pilot.open(2)
    pilot.wait()
    pilot.run(commands.UNDO)
    assert pilot.picture == before
    pilot.open(3)
    pilot.wait()
    pilot.run(commands.RETRY)
    assert (pilot.marked("start"), pilot.view.position.has_open_cell) == ({0}, False)
    pilot.open(0)
    assert pilot.picture == before
    pilot.press("n", *"ffff")
    pilot.wait()
    pilot.run(STATISTICS)
    panel = pilot.view.panel
    assert rows_in(panel) == [
        ("Left after 0:00", "practice"),
        ("Won in 0:00.0", "practice"),
        ("Lost after 0:00", "shared"),
    ]
    assert ([value for value, _ in panel.totals], games_in(panel)) == (["–", "0%", "0"], "1")
    pilot.run(commands.SET, "speed-tools", "on")
    marks = [marks for _, marks in rows_in(pilot.view.panel)]
    assert marks == ["practice", "practice, paused, no flags", "shared, paused"]


def test_a_newcomer_has_no_board_to_choose():
    assert having([]).view.panel.kinds == ()


def test_3bv_and_milliseconds_come_only_with_the_speed_tools():
    pilot = having(wins(80, 72.5, 90))
    assert (pilot.view.panel.totals[0][0], "3BV" in str(pilot.view.panel)) == ("1:12.5", False)
    assert [(row.title, row.date) for row in pilot.view.panel.history.rows] == [
        *(("Won in 1:30.0", "Today"), ("Won in 1:12.5", "Yesterday"), ("Won in 1:20.0", "Thu"))
    ]
    pilot.run(commands.SET, "speed-tools", "on")
    assert (pilot.view.panel.totals[0][0], "3BV" in str(pilot.view.panel)) == ("1:12.500", True)


@pytest.mark.parametrize(
    ("seconds", "sentence"),
    [
        ([90, 94, 92, 91, 93, 70, 74, 72, 71, 73], "You’re about 20\xa0s faster over your last 5"),
        ([10, 10, 10, 10, 10, 11, 12, 11.5, 11, 13], "You’re about 1.5\xa0s slower over your last"),
        ([90, 70, 94, 72, 92, 74, 91, 71, 93, 73], "You usually win in about 1:22."),
        ([90, 80, 70], "You usually win in about 1:20."),
        ([90], "One more win"),
    ],
)
def test_a_trend_is_told_only_if_the_times_bear_it_out(seconds, sentence):
    panel = having(wins(*seconds)).view.panel
    assert (panel.trend[: len(sentence)], bool(panel.chart)) == (sentence, len(seconds) > 1)


def test_the_list_grows_and_can_put_the_fastest_first():
    pilot = having(wins(*range(50, 80)))
    assert len(pilot.view.panel.history.rows) == 7
    pilot.run(MORE_GAMES)
    pilot.run(MORE_GAMES)
    assert (len(pilot.view.panel.history.rows), pilot.view.panel.has_more) == (30, False)
    pilot.run(LIST_GAMES, "fastest")
    assert [title for title, _ in rows_in(pilot.view.panel)][:2] == [
        "Won in 0:50.0",
        "Won in 0:51.0",
    ]


def test_the_list_goes_on_past_the_games_that_the_totals_keep():
    pilot = having(wins(*range(130, 50, -1)))
    for listed in (27, 47, 67, 80):
        pilot.run(MORE_GAMES)
        panel = pilot.view.panel
        titles = [f"Won in {second // 60}:{second % 60:02}.0" for second in range(51, 51 + listed)]
        assert [title for title, _ in rows_in(panel)] == titles
        assert (panel.has_more, games_in(panel)) == (listed < 80, "80")


def test_many_boards_wait_behind_one_chip():
    boards = [board_record(layout_from("..*" + "." * n), 0) for n in range(1, 8)]
    pilot = having([played(board, 5) for board in boards])
    assert (len(pilot.view.panel.kinds), pilot.view.panel.has_more_kinds) == (3, True)
    pilot.run(MORE_KINDS)
    assert (len(pilot.view.panel.kinds), pilot.view.panel.has_more_kinds) == (7, False)


def test_a_lost_game_opens_at_its_fatal_move():
    pilot = having([played(dealt("easy", Random(1)), 30, wins=False)])
    pilot.run(commands.WATCH_GAME, *pilot.view.panel.history.games)
    watching = pilot.app.mode.watching
    assert (watching.step, watching.is_playing) == (pilot.view.panel.steps - 1, False)


def test_each_shape_is_counted_apart_and_named():
    boards = ["9x9x10", "hex-9x9x10", "hex-9x9x10", "knight-9x9x10"]
    pilot = having([played(dealt(board, Random(1)), 9) for board in boards])
    names = {name for _, name in pilot.view.panel.kinds}
    assert names == {"Beginner", "Hexagons 9×9 · 10", "Knight 9×9 · 10"}
    pilot.run(STATISTICS, "hex-9x9x10")
    pilot.wait(1000)
    assert games_in(pilot.view.panel) == "2"


def test_the_open_page_has_another_tabs_win_on_the_players_return():
    pilot = having(wins(30, 40))
    pilot.hide()
    having(wins(20, 30, 40), Pilot(pilot.device))
    pilot.hide(hidden=False)
    pilot.wait(1000)
    assert len(rows_in(pilot.view.panel)) == 3
