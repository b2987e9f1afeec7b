from minesweeper.app import commands
from minesweeper.features.hints import ODDS
from minesweeper.play.round import Stage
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
    assert figures(won()) == {
        **{"Time": "4.000 s", "3BV": "2", "3BV/s": "0.50", "Clicks": "3", "Efficiency": "67%"}
    }


def test_details_in_a_replay_are_of_the_game_that_is_watched():
    pilot = won()
    pilot.press("n", " ")
    pilot.run(commands.GO, "stats")
    pilot.run(commands.WATCH_GAME, *pilot.view.panel.history.games)
    assert figures(pilot)["Time"] == "4.000 s"


def test_details_tell_nothing_of_a_game_that_is_under_way():
    pilot = Pilot.on("..*.")
    pilot.run(commands.DETAILS)
    assert (pilot.view.sheet, pilot.note) == (None, "A game’s details come once it is over.")


def test_the_odds_far_from_any_number_are_given_once_and_follow_the_game():
    pilot = Pilot.on("..*...*.")
    pilot.run(ODDS)
    assert pilot.view.far_odds == "Away from the numbers: 20% risk."
    pilot.open(7)
    assert pilot.view.far_odds == ""  # The three that are left are proven safe.
    pilot.run(ODDS)
    assert (pilot.view.odds, pilot.view.far_odds) == (None, "")


def test_a_double_tap_on_hint_does_not_play_a_guess():
    pilot = Pilot.on(".*", "..")
    pilot.press("h", "h")
    assert (pilot.picture, len(pilot.marked("guess"))) == ("1? ??", 1)
    assert pilot.view.buttons[commands.HINT].label == "Play it"
    pilot.wait(500)
    pilot.press("h")
    assert pilot.picture != "1? ??"


def test_quick_taps_on_hint_do_play_a_proof():
    pilot = Pilot.on("..*.")
    pilot.press(*"hhhhhh")
    assert pilot.view.stage is Stage.WON
