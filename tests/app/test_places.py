import pytest

from minesweeper.app import commands
from minesweeper.play.round import Stage
from tests.app.addresses import DESTINATIONS, PLACES
from tests.app.pilot import Pilot

ELSEWHERE = PLACES[1:]


@pytest.mark.parametrize(("address", "place", "title"), [each[:3] for each in DESTINATIONS])
def test_an_address_leads_to_its_titled_place_and_the_empty_one_leads_back(address, place, title):
    pilot = Pilot()
    pilot.follow(address)
    assert (pilot.view.address, pilot.view.place.name, pilot.view.title) == (address, place, title)
    pilot.follow("")
    assert (pilot.view.address, pilot.view.place.name, pilot.view.mode) == ("", "play", "playing")


@pytest.mark.parametrize(("address", "instead"), [("#review", ""), ("#drill", "#learn")])
def test_an_address_whose_content_went_with_a_reload_leads_somewhere_near(address, instead):
    pilot = Pilot()
    pilot.follow(address)
    assert pilot.view.address == instead


@pytest.mark.parametrize("place", ELSEWHERE)
def test_a_game_waits_with_its_cursor_and_its_clock_stopped(place):
    pilot = Pilot()
    pilot.play_on()
    pilot.press("ArrowLeft")
    pilot.wait(2000)
    left = pilot.picture, pilot.view.cursor, "0:02"
    pilot.run(commands.GO, place)
    pilot.wait(10_000)
    pilot.run(commands.GO, "play")
    if pilot.view.stage is Stage.PAUSED:
        pilot.press("p")
    assert (pilot.picture, pilot.view.cursor, pilot.view.clock) == left


@pytest.mark.parametrize("place", ELSEWHERE)
def test_a_finished_game_is_still_on_show_and_is_counted_once(place):
    pilot = Pilot()
    pilot.lose()
    pilot.wait()
    left = pilot.picture, pilot.view.result
    pilot.run(commands.GO, place)
    pilot.run(commands.GO, "play")
    pilot.wait()
    assert (pilot.picture, pilot.view.result) == left
    assert len(pilot.archived()) == 1


def test_choosing_the_place_that_is_on_show_only_closes_the_menu():
    pilot = Pilot.on("..*.")
    pilot.run(commands.MENU)
    pilot.run(commands.GO, "play")
    assert (pilot.view.sheet, pilot.view.stage) == (None, Stage.RUNNING)
