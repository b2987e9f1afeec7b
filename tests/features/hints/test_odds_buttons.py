from minesweeper.features.hints import ODDS, WATCH
from tests.app.pilot import Pilot


def test_odds_that_are_switched_off_before_a_new_game_begins_take_their_buttons_along():
    pilot = Pilot.on("..*.")
    pilot.press("o", "n")
    assert {ODDS, WATCH} <= pilot.view.buttons.keys()
    pilot.press("o")
    assert not {ODDS, WATCH} & pilot.view.buttons.keys()
