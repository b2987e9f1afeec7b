"""The puzzles' steps in tests/e2e/foreign_tour.py."""

from tests.e2e.foreign_tour import follow
from tests.features.puzzles.solving import SMALL


def tour(player):
    follow(player, "#puzzles", ".endless")
    yield "the Puzzles place"
    follow(player, SMALL, ".puzzle-line b")
    yield "a puzzle"
    follow(player, "#", "[data-mode=playing]")
