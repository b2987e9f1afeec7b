import pytest

from minesweeper.app import commands
from minesweeper.features.analysis import BRUSH, DRAFT, EDIT_TEXT, MINE_COUNT, TAKE_TEXT
from minesweeper.features.learn import DRILL, SHOW_ME
from minesweeper.features.review import REPLAY
from minesweeper.play.round import Stage
from tests.app.pilot import Pilot

ELSEWHERE = ["daily", "learn", "solver", "stats"]


@pytest.mark.parametrize(
    ("address", "place", "title"),
    [
        ("#daily", "daily", "Daily"),
        ("#daily=2026-12-01", "daily", "Practice"),
        ("#calendar", "daily", "Calendar"),
        ("#learn", "learn", "Learn"),
        ("#lesson=chording", "learn", "3/11 · Chording"),
        ("#solver", "solver", "Solver"),
        ("#stats", "stats", "Stats"),
    ],
)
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


def test_play_and_daily_each_keep_their_own_game():
    pilot, pictures = Pilot(), {}
    for place in ("play", "daily"):
        pilot.run(commands.GO, place)
        pilot.play_on()
        pictures[place] = pilot.picture
    for place in ("play", "daily", "play"):
        pilot.reload().run(commands.GO, place)
        assert pilot.picture == pictures[place]


def test_the_solver_keeps_its_position_its_brush_and_what_was_typed():
    pilot = Pilot()
    pilot.run(commands.GO, "solver")
    pilot.run(TAKE_TEXT, "3x1x1\n1HH")
    pilot.run(BRUSH, "2")
    pilot.flag(1)
    pilot.run(MINE_COUNT, "one")
    pilot.run(EDIT_TEXT)
    pilot.run(DRAFT, "4x1x1\n1H")
    pilot.follow("#stats")
    pilot.follow("#solver")
    assert (pilot.picture, pilot.view.panel[:4]) == ("1F?", ("2", "3", "1", "one"))
    pilot.run(EDIT_TEXT)
    assert pilot.view.sheet.text == "4x1x1\n1H"


def test_a_half_done_lesson_goes_on():
    pilot = Pilot()
    pilot.follow("#lesson=1-2-1")
    fresh = pilot.picture
    pilot.run(SHOW_ME)
    pilot.flag(min(pilot.marked("mine")))
    left = pilot.picture
    pilot.run(commands.GO, "stats")
    pilot.follow("#lesson=1-2-1")
    assert pilot.picture == left != fresh


def test_going_back_finds_the_same_drill():
    pilot = Pilot()
    pilot.run(DRILL, "ONE_ONE")
    left = pilot.picture, pilot.note
    pilot.run(commands.GO, "play")
    pilot.follow("#drill")
    assert (pilot.picture, pilot.note) == left


def test_going_back_finds_a_review_at_its_step_and_with_its_explanation():
    pilot = Pilot.on("..*.")
    pilot.open(2)
    pilot.run(REPLAY)
    left = pilot.view.panel.step, pilot.note, pilot.view.marks
    pilot.run(commands.GO, "stats")
    pilot.follow("#review")
    assert (pilot.view.panel.step, pilot.note, pilot.view.marks) == left


def test_choosing_the_place_that_is_on_show_only_closes_the_menu():
    pilot = Pilot.on("..*.")
    pilot.run(commands.MENU)
    pilot.run(commands.GO, "play")
    assert (pilot.view.sheet, pilot.view.stage) == (None, Stage.RUNNING)
