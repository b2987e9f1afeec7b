from minesweeper.app import commands
from minesweeper.features.learn import LEARN
from minesweeper.features.stats import STATISTICS
from minesweeper.rules.position import Face
from tests.app.pilot import Pilot


def test_a_forced_guess_is_not_blamed():
    pilot = Pilot.on("*.", "..", "..", start=5)
    pilot.open(0)
    pilot.wait()
    result = pilot.view.result
    assert f"{result.verdict} {result.reason}".startswith(
        "Bad luck: you had to guess. The chance of a mine was 50%"
    )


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


def test_training_mode_holds_back_an_unproven_move():
    pilot = Pilot.on("..*..", ".....", "....*", start=10)
    pilot.run(commands.SET, "training", "on")
    before, safe = pilot.picture, pilot.safe_cells()[0]
    pilot.open(2)
    assert pilot.note.startswith("Held back.")
    assert (pilot.picture, pilot.marked("clue") != set()) == (before, True)
    pilot.open(safe)
    assert pilot.view.position.face(safe).is_open
