from minesweeper.app import commands
from minesweeper.rules.position import Face
from tests.app.pilot import Pilot


def test_question_marks_follow_flags_and_count_as_no_mine():
    pilot, states = Pilot(), []
    pilot.run(commands.SET, "question-marks", "on")
    for _ in range(3):
        pilot.flag(0)
        position = pilot.view.position
        states.append((position.face(0), 0 in position.questions, pilot.view.mines_left))
    assert states == [(Face.FLAG, False, 29), (Face.HIDDEN, True, 30), (Face.HIDDEN, False, 30)]


def test_a_number_flags_its_sure_mines_only_if_that_is_set():
    pilot = Pilot.on("...*.", "...*.", ".....", "...*.")
    pilot.open(2)
    assert pilot.view.mines_left == 3
    pilot.run(commands.SET, "flag-by-number", "on")
    pilot.open(12)  # A 2 with three hidden neighbours.
    assert pilot.view.mines_left == 3
    pilot.open(2)
    assert set(pilot.view.position.showing(Face.FLAG)) == {3, 8}
