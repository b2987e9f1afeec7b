import pytest

from minesweeper.app import commands, hooks
from minesweeper.app.host import Host, Screen
from minesweeper.coach.lessons import BOARDS
from minesweeper.features.learn import DRILL, FIRST_GAME, LEARN, LESSON, NEXT_EXERCISE, SHOW_ME
from minesweeper.features.learn.progress import changing_progress
from minesweeper.play.facing import Turning
from minesweeper.play.round import Stage
from minesweeper.rules import PRESETS
from minesweeper.rules.position import Face
from minesweeper.solver.answers import Technique
from tests.app.pilot import Pilot
from tests.app.samples import SAMPLES, returning


def test_a_mistake_comes_back_until_it_is_solved():
    pilot = Pilot.on("..*..", "..*.*")
    pilot.open(2)
    pilot.wait()
    pilot.run(LEARN)
    pilot.choose(pilot.view.panel.drills[0])
    for answer, reply in ((pilot.open, "That’s a mine"), (pilot.flag, "You got it in")):
        assert "from one of your games" in pilot.note
        (number,) = pilot.marked("clue")
        answer(pilot.view.position.around(number, Face.HIDDEN)[0])
        assert pilot.note.startswith(reply)
        pilot.press("n")
    assert "no mistakes left to solve" in pilot.note
    pilot.run(LEARN)
    assert pilot.view.panel.drills[0][:2] == ("My mistakes", "1 of 2 right, 0.0 s")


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
    up_next, _, lessons, (mistakes, *drills) = pilot.view.panel
    assert [item.value for item in lessons if item.is_done] == ["basics", "mine-count"]
    assert up_next.value == "counting"
    assert [item.detail.partition(" of ")[2] for item in drills] == [
        f"{tries} right, 0.9 s" for tries in range(1, 9)
    ]
    assert mistakes.detail == "1 to solve"


def follow_the_marks(pilot):
    """Do what How to play shows until it is over, and return all that it said on the way."""
    said = [pilot.note]
    while marked := pilot.marked("mine") or pilot.marked("safe"):
        (pilot.flag if pilot.marked("mine") else pilot.open)(min(marked))
        said.append(pilot.note)
    return said


def main_buttons(pilot):
    return [command for command, button in pilot.view.buttons.items() if button.is_main]


def test_how_to_play_is_a_minute_of_reading_and_ends_in_an_easy_game():
    pilot = Pilot()
    pilot.run(LESSON, "basics")
    assert main_buttons(pilot) == []
    said = follow_the_marks(pilot)
    assert len(said) == 5
    assert len(" ".join(said).split()) <= 120
    assert (pilot.view.panel.text, main_buttons(pilot)) == ("Well done!", [FIRST_GAME])
    pilot.run(FIRST_GAME)
    assert (pilot.view.stage, pilot.app.game.board) == (Stage.FRESH, PRESETS["easy"])


@pytest.mark.parametrize("host", [Host(), Host(preset="expert")])
def test_how_to_play_gives_up_neither_a_game_under_way_nor_the_pages_own_board(host):
    pilot = Pilot(host=host)
    if not host.preset:
        pilot.play_on()
    game = pilot.app.game
    pilot.run(LESSON, "basics")
    follow_the_marks(pilot)
    assert pilot.view.buttons[FIRST_GAME].label == "Play your game"
    pilot.run(FIRST_GAME)
    assert pilot.app.mode.game is game


def test_the_page_leads_with_the_first_unfinished_lesson_and_at_last_with_a_drill():
    pilot = Pilot()
    pilot.run(LEARN)
    assert pilot.view.panel.invitation == "Start"
    pilot.choose(pilot.view.panel.up_next)
    follow_the_marks(pilot)
    pilot.run(commands.TO_THE_LIST)
    up_next, invitation, lessons, _ = pilot.view.panel
    assert (*up_next[:2], invitation) == ("Counting", "Lesson 2 of 11", "Continue")
    assert [lesson.title for lesson in lessons if lesson.is_done] == ["How to play"]
    with changing_progress(pilot.app.ports.store) as progress:
        progress.lessons.update(BOARDS)
        progress.count_try("one_number", "here", right=True, time_ms=900)
    pilot.run(LEARN)
    pilot.choose(pilot.view.panel.up_next)
    assert (pilot.view.address, pilot.view.title) == ("#drill", "One beside one")


@pytest.mark.parametrize(("origin", "address"), [("learn", "#learn"), ("play", "")])
def test_back_leads_to_where_the_lessons_were_begun(origin, address):
    pilot = Pilot()
    pilot.run(commands.GO, origin)
    pilot.run(LESSON, "basics")
    pilot.run(NEXT_EXERCISE)
    pilot.press("Escape")
    assert pilot.view.address == address


@pytest.mark.parametrize("technique", Technique)
def test_a_pattern_is_described_to_other_features_as_the_page_shows_it(technique):
    pilot = Pilot()
    pilot.run(LEARN)
    (pattern,) = pilot.app.ask(hooks.PATTERN, technique.name)
    (drill,) = (each for each in pilot.view.panel.drills if each.value == technique.name)
    assert pattern == (drill.title, *drill.picture, drill.command)
