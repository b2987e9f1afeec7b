"""Replay files, and a player who has them in the library."""

import json

from minesweeper.app import commands
from minesweeper.features.replays import FILTER, LIBRARY, REMOVE
from minesweeper.features.stats import STATISTICS
from tests.app.pilot import Pilot
from tests.app.samples import SAMPLES
from tests.boards import layout_from
from tests.features.stats.reading import games_in
from tests.records.games import as_avf, as_raw, clicks

BOARD = layout_from("..*.*...")
WIN, LOSS = "lc0 lr0 lc3 lr3 lc7 lr7", "lc0 lr0 lc2 lr2"


def events(script=WIN, *, slower=1):
    return [event._replace(at_ms=slower * event.at_ms) for event in clicks(script)]


def replay(player, day, script=WIN, *, slower=1):
    header = f"Timestamp: 2020-03-{day:02}T12:00:00Z\n".encode()
    return as_raw(BOARD, events(script, slower=slower), player.encode(), header)


THREE = {
    "a.rawvf": replay("Ada", 1, slower=3),
    "b.rawvf": replay("Bo", 9),
    "c.rawvf": replay("Ada", 3, LOSS),
}


def with_library(files=THREE, device=None):
    pilot = Pilot(device)
    pilot.drop(files)
    return pilot


def listed(pilot):
    return [row.facts[2] for row in pilot.view.panel.table.rows]


def games_counted(pilot):
    pilot.run(STATISTICS)
    return games_in(pilot.view.panel)


def check_a_removed_row(command):
    """Check that a row's button says that another tab removed it, and that it leaves the list."""
    pilot = with_library()
    other = Pilot(pilot.device)
    other.run(LIBRARY)
    other.run(FILTER, "whose=named:Bo")
    other.run(REMOVE)
    other.run(REMOVE, "yes")
    pilot.run(command, pilot.view.panel.table.games[0])
    assert pilot.note == "You removed that game in another tab."
    assert (listed(pilot), pilot.view.notice) == (["c.rawvf", "a.rawvf"], None)


SERGEI = as_avf(BOARD, events(slower=3), "Сергей".encode("cp1251"), b"1.3.2020.23:59:59:0000")


def players(pilot):
    return [row.facts[1] for row in pilot.view.panel.table.rows]


def stored(sample):
    pilot = Pilot()
    pilot.device.database.shelves |= json.loads((SAMPLES / sample).read_text())
    pilot.run(commands.SET, "code-page", "cp1251")
    pilot.run(LIBRARY)
    return pilot
