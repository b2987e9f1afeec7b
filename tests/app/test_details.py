from minesweeper.app import commands
from tests.app.pilot import Pilot


def figures(pilot):
    pilot.run(commands.DETAILS)
    return {name: value for name, value, _ in pilot.view.sheet.figures}


def won():
    pilot = Pilot.on("..*.")
    pilot.wait(4000)
    pilot.flag(2)
    pilot.open(3)
    return pilot


def test_details_have_the_figures_of_a_finished_game():
    assert figures(won()) == {"Time": "0:04.0", "Clicks": "3"}


def test_details_in_a_replay_are_of_the_game_that_is_watched():
    pilot = won()
    pilot.press("n", " ")
    pilot.run(commands.GO, "stats")
    pilot.run(commands.WATCH_GAME, *pilot.view.panel.history.games)
    assert figures(pilot)["Time"] == "0:04.0"


def test_details_tell_nothing_of_a_game_that_is_under_way():
    pilot = Pilot.on("..*.")
    pilot.run(commands.DETAILS)
    assert (pilot.view.sheet, pilot.note) == (None, "You’ll get the details once the game is over.")
