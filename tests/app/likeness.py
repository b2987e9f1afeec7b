"""All that two devices must agree on once they have swapped backups.

A feature adds what it shows by `shown(pilot)` in tests/features/NAME/likeness.py.
"""

import json
import re

from tests.feature_steps import feature_modules


def likeness(pilot):
    """What the device would back up, and what its pages show."""
    head, *lines = map(json.loads, pilot.back_up().splitlines())
    found = {
        "stored": sorted((shelf, _lasting(shelf, text)) for shelf, text in lines),
        "ghosts": head.get("ghosts"),
    }
    for feature in feature_modules("likeness"):
        found[feature.__name__] = feature.shown(pilot)
    return found


def _lasting(shelf, text):
    """Merely to look at an unfinished game moves its clock, and adds pauses to it."""
    if shelf != "unfinished":
        return text
    game = json.loads(text)
    return str([game["id"], game["origin"], re.findall(r"([^ps\W\d]\d*)[+-]", game["moves"])])
