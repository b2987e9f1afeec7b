import pytest

from minesweeper.app import commands
from minesweeper.app.host import Screen
from minesweeper.coach.lessons import BOARDS
from minesweeper.features.learn import DRILL, LEARN, LESSON, SHOW_ME
from minesweeper.features.stats import STATISTICS
from minesweeper.play.facing import Turning
from minesweeper.play.round import Stage
from minesweeper.rules.position import Face
from tests.app.pilot import Pilot
from tests.app.samples import SAMPLES, returning


def test_a_mistake_comes_back_until_it_is_solved():
    pilot = Pilot.on("..*..", "..*.*")
    pilot.open(2)
    pilot.wait()
    pilot.run(LEARN)
    pilot.choose(pilot.view.panel.drills[0])
    for answer, reply in ((pilot.open, "That"), (pilot.flag, "Right, in")):
        assert "From one of your games" in pilot.note
        (number,) = pilot.marked("clue")
        answer(pilot.view.position.around(number, Face.HIDDEN)[0])
        assert pilot.note.startswith(reply)
        pilot.press("n")
    assert "No missed deduction is waiting" in pilot.note
    pilot.run(LEARN)
    assert pilot.view.panel.drills[0][:2] == ("My mistakes", "1 of 2 right, 0.0 s")
    pilot.run(STATISTICS)
    assert pilot.view.panel.more_tables[0].rows == [["My mistakes", "2", "50%", "0.0 s"]]


def test_cancel_stops_the_search_for_a_drill():
    pilot = Pilot.on("..*.")
    pilot.solver.delay_ms = 1000
    pilot.run(DRILL, "ONE_TWO_ONE")
    assert pilot.view.note.is_waiting
    pilot.press("Escape")
    pilot.wait(5000)
    assert (pilot.view.mode, pilot.said, pilot.note) == ("playing", "Cancelled.", "")
    assert pilot.view.stage is Stage.RUNNING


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


@pytest.mark.parametrize("turning", Turning)
def test_no_lesson_is_ever_turned(turning):
    pilot = Pilot(screen=Screen(turning=turning))
    for name in BOARDS:
        pilot.run(LESSON, name)
        assert not pilot.view.facing.is_turned


def test_the_progress_that_the_first_release_stored_opens_whole():
    pilot = returning("storage-1.json")
    pilot.device.store["progress"] = (SAMPLES / "progress-1.json").read_text()
    pilot.run(commands.GO, "learn")
    lessons, (mistakes, *drills) = pilot.view.panel
    assert [item.value for item in lessons if item.detail] == ["basics", "mine-count"]
    assert [item.detail.partition(" of ")[2] for item in drills] == [
        f"{tries} right, 0.9 s" for tries in range(1, 9)
    ]
    assert mistakes.detail == "1 position waiting"
