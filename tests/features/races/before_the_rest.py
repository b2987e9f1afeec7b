"""Races, for the tours in tests/split."""

from playwright.sync_api import expect

from minesweeper.records.ghost import Ghost
from minesweeper.records.links import challenge_link
from minesweeper.records.record import board_record
from tests.boards import layout_from
from tests.split.tour import set_attribute, start_again
from tests.split.ways_in import NAMES, follow, paste


def challenge_by(name):
    """Return the link to a race that opening (0, 0) begins, and in which (2, 0) is a mine."""
    ghost = Ghost(name, "won", (), 9000, 3, 3, (4,) * 65)
    return challenge_link(board_record(layout_from("..*.*."), 0), ghost)


def race_names_in_any_script(player):
    for name in NAMES:
        set_attribute(player, "board", challenge_by(name))
        expect(player.element.get_by_text(name).first).to_be_attached()
        start_again(player).click((0, 0))
        assert start_again(player).opened()
        player.click((2, 0))
        expect(player.result).to_contain_text(name)
    player.reload()


WAYS = [
    *((paste, f"https://example.org/{name}{challenge_by(name)}") for name in NAMES),
    *((follow, challenge_by(name)) for name in NAMES),
]
STEPS = [(race_names_in_any_script, set())]
