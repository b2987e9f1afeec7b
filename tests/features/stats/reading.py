"""Reads the statistics as a player would."""

import re


def games_in(panel):
    """Return how many games the share of wins is of, as text."""
    return re.search(r"of ([\d,]+) won", panel.totals[1][1])[1]


def rows_in(panel):
    """Return each game's title and marks."""
    return [(row.title, row.facts[-1]) for row in panel.history.rows]
