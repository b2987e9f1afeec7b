"""Which buttons each view offers. The names are those of `data-command`."""

import pytest

from minesweeper.app import commands
from minesweeper.features.analysis import ANALYSE
from minesweeper.features.hints import WATCH
from minesweeper.features.review import REPLAY
from tests.app.pilot import Pilot

BAR = "boards new-game pad"
AFTER = f"{BAR} replay retry details"
PAD = "up down left right open flag next-work read-around read-row read-game"


def offered(pilot):
    return {command.name for command in pilot.view.buttons}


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
    assert offered(pilot) == set(names.split())


@pytest.mark.parametrize(
    ("address", "end", "names"),
    [
        ("", Pilot.win, f"{AFTER} share play-again"),
        ("", Pilot.lose, f"{AFTER} share play-again undo"),
        ("#daily", Pilot.lose, f"{AFTER} share-result calendar"),
        ("#daily=2026-12-01", Pilot.win, f"{AFTER} share play-again"),
    ],
)
def test_after_a_game(address, end, names):
    pilot = Pilot()
    pilot.follow(address)
    end(pilot)
    assert offered(pilot) == set(names.split())


@pytest.mark.parametrize(
    ("address", "names"),
    [
        *((page, "close") for page in ("#stats", "#learn", "#calendar")),
        ("#lesson=basics", "close pad learn show-me next-exercise flag-mode"),
        ("#solver", "close pad undo clear edit-text"),
    ],
)
def test_in_other_places(address, names):
    pilot = Pilot()
    pilot.follow(address)
    assert offered(pilot) == set(names.split())


def test_in_a_review():
    pilot = Pilot.on("..*.")
    pilot.lose()
    pilot.run(REPLAY)
    assert offered(pilot) == {
        *("close", "pad", "step-back", "play-back", "step-on", "speed", "play-from-here")
    }


def test_the_solver_offers_the_players_game_once_there_is_one():
    pilot = Pilot.on("..*.")
    pilot.run(commands.GO, "solver")
    pilot.run(ANALYSE)
    assert "analyse" in offered(pilot)
    assert pilot.picture == "01??"


def test_the_cursor_buttons_take_the_trays_place_and_give_it_back():
    pilot = Pilot.on("..*.")
    before = offered(pilot)
    pilot.run(commands.PAD)
    assert offered(pilot) == {*f"{BAR} {PAD} pause".split()}
    assert (pilot.view.shows_cursor, pilot.view.buttons[commands.PAD].is_on) == (True, True)
    pilot.run(commands.PAD)
    assert (offered(pilot), pilot.view.shows_cursor) == (before, False)


def test_a_game_is_won_with_the_cursor_buttons_which_then_make_way():
    pilot = Pilot.on("..*.")
    pilot.run(commands.FLAG_MODE)  # Open and Flag mean what they say, whatever the switch does.
    for command in (commands.PAD, commands.RIGHT, commands.RIGHT, commands.FLAG, commands.RIGHT):
        pilot.run(command)
    assert pilot.picture == "01F?"
    pilot.run(commands.OPEN)
    assert pilot.view.result.heading == "You won!"
    assert "play-again" in offered(pilot)
    assert not pilot.view.shows_pad


def test_a_page_has_no_cursor_buttons():
    pilot = Pilot()
    pilot.run(commands.PAD)
    pilot.run(commands.GO, "stats")
    assert offered(pilot) == {"close"}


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


def test_the_adviser_can_be_stopped_and_leaves_the_daily_game_alone():
    pilot = Pilot()
    pilot.run(WATCH)
    assert pilot.view.buttons[WATCH].label == "Stop"
    pilot.follow("#daily")
    pilot.press(" ", "h")
    assert WATCH not in pilot.view.buttons
    before = pilot.picture
    pilot.run(WATCH)
    pilot.wait(5000)
    assert (pilot.picture, "does not play" in pilot.note) == (before, True)


def test_a_reviews_cursor_does_not_follow_into_a_lesson():
    pilot = Pilot.on("..*.*.")
    pilot.open(2)
    pilot.run(REPLAY)
    assert pilot.view.shows_cursor
    pilot.follow("#lesson=basics")
    assert not pilot.view.shows_cursor
