from minesweeper.features.python import PYTHON, READ_SOURCE
from minesweeper.records.links import replay_link
from tests.app.pilot import Pilot
from tests.feature_steps import needs


@needs("review")
def test_a_replay_that_is_opened_over_the_source_leads_back_to_the_bot():
    pilot = Pilot.on("..*.")
    pilot.open(2)
    link = replay_link(pilot.app.game.record)
    pilot.follow("#python")
    pilot.run(READ_SOURCE)
    pilot.follow(link)
    assert (pilot.view.mode, PYTHON in pilot.view.buttons) == ("replay", True)
    pilot.press("Escape")
    assert pilot.view.mode == "bots"
