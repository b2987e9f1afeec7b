"""All that two devices must agree on once they have swapped backups."""

import json
import re

from minesweeper.app import commands
from minesweeper.features.daily.view import DailyCard
from minesweeper.features.replays import FIND, LIBRARY
from minesweeper.features.stats import STATISTICS


def likeness(pilot):
    """What the device would back up, and what its pages show."""
    head, *lines = map(json.loads, pilot.back_up().splitlines())
    found = {
        "stored": sorted((shelf, _lasting(shelf, text)) for shelf, text in lines),
        "ghosts": head.get("ghosts"),
        "daily": pilot.extra(DailyCard),
    }
    pilot.run(commands.GO, "learn")
    found["learn"] = pilot.view.panel
    pilot.run(LIBRARY)
    pilot.run(FIND, "")
    found["library"] = pilot.view.panel.table
    pilot.run(commands.GO, "stats")
    for kind, _ in pilot.view.panel.kinds:
        pilot.run(STATISTICS, kind)
        panel = pilot.view.panel
        if dict(panel.totals)["Games"] != "0":
            found[kind] = panel.totals, panel.bests, panel.charts
    return found


def _lasting(shelf, text):
    """Merely to look at an unfinished game moves its clock, and adds pauses to it."""
    if shelf != "unfinished":
        return text
    game = json.loads(text)
    return str([game["id"], game["origin"], re.findall(r"([^ps\W\d]\d*)[+-]", game["moves"])])
