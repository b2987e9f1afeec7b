import pytest

from minesweeper.app import commands
from minesweeper.features.review import PLAY_BACK
from minesweeper.features.speed.view import Readout
from tests.app.samples import from_backup, returning


@pytest.mark.parametrize("visit", [lambda: returning("storage-2.json"), from_backup])
def test_games_of_version_2_open_with_the_pointers_path(visit):
    pilot = visit()
    if pilot.view.stage.value == "paused":
        pilot.press("p")
    pilot.win()
    pilot.wait()
    assert pilot.extra(Readout).values["path"] == "32"
    pilot.run(commands.GO, "stats")
    pilot.run(commands.WATCH_GAME, pilot.view.panel.history.games[-1])
    pilot.run(PLAY_BACK)
    pilot.wait(1000)
    values, _, hand = pilot.extra(Readout)
    assert (values["path"], hand.tail) == ("48", ((2.5, 1.5), (3.5, 1.5), (3.5, 3.5)))
