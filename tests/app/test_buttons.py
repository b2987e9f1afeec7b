"""Which buttons each view offers. The names are those of `data-command`."""

import pytest

from minesweeper.app import commands
from tests.app.addresses import WITHOUT_A_GAME
from tests.app.pilot import Pilot

BAR = "boards new-game pad"
AFTER = "boards new-game replay details play-again"
PAD = "up down left right open flag next-work read-around read-row read-game"


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ("", f"{BAR} hint flag-mode"),
        (" ", f"{BAR} hint flag-mode pause"),
        (" h", f"{BAR} hint flag-mode pause odds watch"),
        (" n", f"{BAR} hint flag-mode take-back"),
    ],
)
def test_during_a_game(keys, names):
    pilot = Pilot()
    pilot.press(*keys)
    assert pilot.offered == set(names.split())


@pytest.mark.parametrize(
    ("end", "names"), [(Pilot.win, f"{AFTER} share"), (Pilot.lose, f"{AFTER} undo")]
)
def test_after_a_game(end, names):
    pilot = Pilot()
    end(pilot)
    assert pilot.offered == set(names.split())


@pytest.mark.parametrize("destination", WITHOUT_A_GAME, ids=lambda each: each.address)
def test_in_other_places(destination):
    pilot = Pilot()
    pilot.follow(destination.address)
    assert pilot.offered == set(destination.buttons.split())


def test_the_cursor_buttons_take_the_trays_place_and_give_it_back():
    pilot = Pilot.on("..*.")
    before = pilot.offered
    pilot.run(commands.PAD)
    assert pilot.offered == {*f"{BAR} {PAD} pause".split()}
    assert (pilot.view.shows_cursor, pilot.view.buttons[commands.PAD].is_on) == (True, True)
    pilot.run(commands.PAD)
    assert (pilot.offered, pilot.view.shows_cursor) == (before, False)


def test_a_game_is_won_with_the_cursor_buttons_which_then_make_way():
    pilot = Pilot.on("..*.")
    pilot.run(commands.FLAG_MODE)  # Open and Flag mean what they say, whatever the switch does.
    for command in (commands.PAD, commands.RIGHT, commands.RIGHT, commands.FLAG, commands.RIGHT):
        pilot.run(command)
    assert pilot.picture == "01F?"
    pilot.run(commands.OPEN)
    assert pilot.view.result.heading == "You won!"
    assert "play-again" in pilot.offered
    assert not pilot.view.shows_pad


def test_a_page_has_no_cursor_buttons():
    pilot = Pilot()
    pilot.run(commands.PAD)
    pilot.run(commands.GO, "stats")
    assert pilot.offered == {"close"}


def test_each_half_of_the_switch_chooses_its_own_mode():
    pilot, modes = Pilot(), []
    for half in ("on", "on", "off", "off", ""):
        pilot.run(commands.FLAG_MODE, half)
        modes.append(pilot.view.buttons[commands.FLAG_MODE].is_on)
    assert modes == [True, True, False, False, True]


def test_a_zoom_lasts_for_boards_of_its_own_size():
    pilot = Pilot()
    pilot.app.zoom(40)
    pilot.press("n")
    assert pilot.view.cell_size == 40
    pilot.run(commands.CHOOSE_BOARD, "easy")
    assert pilot.view.cell_size == 0
