from minesweeper.app import commands
from tests.app.pilot import Pilot


def test_a_first_win_is_a_best_time_and_a_slower_one_is_not():
    pilot, bests = Pilot(), []
    for time_ms in (1000, 2000):
        pilot.press("n", " ")
        pilot.wait(time_ms)
        pilot.win()
        pilot.wait()
        bests.append(pilot.view.result.best)
    assert bests == ["Best time", ""]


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
