from minesweeper.app import commands
from tests.app.pilot import Pilot


def test_escape_does_not_claim_to_have_cancelled_nothing():
    pilot = Pilot.on("..*.")
    before = pilot.said
    pilot.press("Escape")
    assert pilot.said == before


def test_a_move_is_published_once():
    pilot = Pilot()
    before = pilot.views
    pilot.open(0)
    assert pilot.views == before + 1


def test_a_slow_download_says_that_it_is_coming_and_a_failed_one_is_tried_again():
    pilot = Pilot(is_downloaded=False)
    pilot.download.delay_ms = 8000
    pilot.run(commands.MENU)
    assert "still downloading" in pilot.note
    pilot.wait(8000)
    assert "didn’t download" in pilot.note
    pilot.download.succeeds = True
    pilot.run(commands.MENU)
    pilot.wait(8000)
    assert pilot.view.sheet.waiting == ()
