from minesweeper.app import commands
from minesweeper.rules.position import Face
from tests.app.pilot import Pilot


def test_each_action_is_announced():
    pilot = Pilot()
    pilot.press("f")
    assert pilot.said == "Flagged row 6, column 8. 29 mines left."
    pilot.press("f", " ")
    opened = 192 - len(pilot.view.position.showing(Face.HIDDEN))
    assert pilot.said == f"Opened {opened} cells around row 6, column 8."
    pilot.press(*["ArrowUp"] * 6)
    assert pilot.said == "Top edge."


def test_j_visits_each_number_that_has_work_and_goes_round():
    pilot = Pilot.on("...*.", "...*.", ".....", "...*.")
    pilot.flag(3)
    pilot.flag(8)  # That finishes the 2 in the top row.
    visited = []
    for _ in range(4):
        pilot.press("j")
        visited.append(pilot.view.cursor)
    assert visited == [12, 17, 7, 12]
    pilot.run(commands.PREVIOUS_WORK)
    assert pilot.view.cursor == 7


def test_entering_the_board_names_the_players_own_keys():
    pilot = Pilot()
    pilot.run(commands.CHANGE_KEY, "flag-key")
    pilot.run(commands.TAKE_KEY, "x", "KeyX")
    pilot.run(commands.GO_TO_BOARD)
    assert "Space opens, X flags" in pilot.said
