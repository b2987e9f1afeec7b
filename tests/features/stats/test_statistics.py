from minesweeper.app import commands
from minesweeper.features.stats import STATISTICS
from tests.app.pilot import Pilot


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
    assert (pilot.view.result.heading, pilot.view.result.best) == ("You won!", "")
    pilot.run(commands.DETAILS)
    assert ("3BV", "2") in [figure[:2] for figure in pilot.view.sheet.figures]
    pilot.run(commands.RETRY)
    assert (pilot.marked("start"), pilot.view.position.has_open_cell) == ({0}, False)
    pilot.open(0)
    assert pilot.picture == before
    pilot.press("n", *"ffff")
    pilot.wait()
    pilot.run(STATISTICS)
    panel = pilot.view.panel
    assert [(row[1], row[7]) for row in panel.history.rows] == [
        ("Left", "practice"),
        ("Won", "practice, paused, flagless"),
        ("Lost", "shared, paused"),
    ]
    assert [value for _, value in panel.totals] == ["1", "0%", "0", "0"]
