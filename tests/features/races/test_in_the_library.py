from minesweeper.app import commands
from minesweeper.features.races import RACE, RACE_BEST
from minesweeper.features.races.view import Lanes
from minesweeper.features.replays import CLAIM, LIBRARY
from minesweeper.features.stats import STATISTICS
from tests.features.replays.library import SERGEI, check_a_removed_row, with_library


def test_a_replay_in_the_library_is_raced_unseen_unless_it_is_the_players():
    pilot = with_library()
    name = pilot.view.panel.table.games[0]
    pilot.run(RACE, name)
    assert pilot.note == "Bo won this board in 0.400 s. The race starts at the marked cell."
    pilot.run(LIBRARY)
    pilot.run(CLAIM, "yes")
    pilot.run(commands.SET, "speed-tools", "on")
    pilot.run(STATISTICS)
    assert RACE_BEST in pilot.view.buttons
    pilot.run(RACE_BEST)
    assert ("practice" in pilot.note, pilot.extra(Lanes).lanes[0].figure) == (True, "0.400 s")


def test_a_row_that_another_tab_removed_is_not_raced():
    check_a_removed_row(RACE)


def test_the_ghosts_name_follows_the_code_page():
    pilot = with_library({"a.avf": SERGEI})
    pilot.run(commands.SET, "code-page", "cp1251")
    pilot.run(RACE, pilot.view.panel.table.games[0])
    assert pilot.note.startswith("Сергей won")
