"""The daily board's steps in tests/e2e/foreign_tour.py."""

from tests.e2e.foreign_tour import follow, lose


def tour(player):
    follow(player, "#daily", ".cell.start")
    player.press("Space")
    lose(player)
    yield "the daily's result"
    follow(player, "#calendar", ".days button")
    yield "the calendar"
    follow(player, "#", "[data-mode=playing]")
