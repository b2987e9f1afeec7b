import pytest

from minesweeper.app import commands
from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from tests.app.pilot import Pilot
from tests.boards import layout_from


def win_in(pilot, time_ms):
    pilot.press("n", " ")
    pilot.clock.jump(time_ms)
    pilot.win()
    pilot.wait()
    return pilot.view.result


def test_a_win_is_compared_with_the_best_and_then_with_the_usual():
    pilot, seen = Pilot(), []
    for time_ms in (90_000, 100_000, 80_000, 72_450, 88_000):
        figures = win_in(pilot, time_ms).figures
        seen.append([" ".join(each) for each in figures] + pilot.badges[:1])
    assert seen == [
        ["1:30.0 your time", "First win"],
        ["1:40.0 your time", "1:30.0 your best", "2 wins in a row"],
        ["1:20.0 your time", "1:30.0 your old best", "3 wins in a row", "New best"],
        ["1:12.4 your time", "18 s faster than usual", "4 wins in a row", "New best"],
        ["1:28.0 your time", "3.0 s slower than usual", "5 wins in a row"],
    ]
    assert pilot.view.result.history.values == (90_000, 100_000, 80_000, 72_450, 88_000)


def test_a_win_with_help_is_not_held_against_the_usual_time():
    pilot = Pilot()
    for _ in range(3):
        win_in(pilot, 60_000)
    pilot.press("n")
    pilot.lose()
    pilot.press("n", " ", "h")
    pilot.win()
    pilot.wait()
    assert pilot.view.result.figures[1:] == (("1:00.0", "your best"), ("4", "wins so far"))
    assert pilot.badges == ["With help"]


@pytest.mark.parametrize(
    ("rows", "moves", "is_earned"),
    [
        (["...*.", ".....", "....."], [0, 4], True),
        (["..*.*."], [0, 3, 5], False),
        (["...*"], [0], False),
    ],
    ids=["proven", "lucky", "one click"],
)
def test_no_guesses_is_said_only_of_a_win_whose_moves_were_proven(rows, moves, is_earned):
    pilot = Pilot.on(*rows)
    for cell in moves:
        pilot.open(cell)
    pilot.wait()
    assert (pilot.view.result.heading, "No guesses" in pilot.badges) == ("You won!", is_earned)


def test_a_loss_says_how_much_of_the_safe_ground_was_open():
    pilot = Pilot.on("..*.*...")
    pilot.open(0)
    pilot.lose()
    pilot.wait()
    result = pilot.view.result
    assert (result.cleared, result.verdict) == ("33% cleared", "That had to be a mine")


def test_the_suggestion_of_a_backup_does_not_come_back_once_dismissed():
    pilot, suggested = Pilot(), []
    for games in range(1, 13):
        pilot.press("n")
        pilot.win()
        pilot.wait()
        if pilot.view.notice:
            suggested.append(games)
            pilot.run(commands.DISMISS)
    assert suggested == [10]


def test_a_player_is_a_newcomer_until_a_win_is_played_or_restored():
    pilot, other = Pilot(), Pilot()
    pilot.lose()
    pilot.wait()
    assert not pilot.view.settings.has_won
    win_in(pilot, 1000)
    assert pilot.view.settings.has_won
    other.open_file("backup.json", pilot.back_up())
    other.reload()
    other.lose()
    other.wait()
    assert other.view.settings.has_won


def test_a_fair_game_whose_guess_was_undone_is_not_praised_for_no_guesses():
    pilot, record = Pilot(), board_record(layout_from("..*.", "....", "....", "...."), 12)
    record.is_fair = True
    pilot.follow(board_link(record))
    pilot.open(12)
    pilot.lose()
    pilot.press("z")
    pilot.win()
    pilot.wait()
    assert (pilot.view.result.heading, pilot.badges) == ("You won!", [])
