"""The Python place's steps in tests/e2e/foreign_tour.py."""

from tests.e2e.foreign_tour import follow


def tour(player):
    follow(player, "#python", ".cm-editor")
    yield "the Python place"
    follow(player, "#", "[data-mode=playing]")
