import pytest

from minesweeper import features
from minesweeper.app import commands
from minesweeper.app.keys import Focus, command_for, is_for_the_game
from minesweeper.app.sheets import NewKey, Plain
from minesweeper.play.settings import Settings
from minesweeper.rules import Face
from tests.app.pilot import Pilot
from tests.feature_steps import needs

USUAL = ("Space: ", "KeyF:f")


def change(pilot, setting, key, code):
    pilot.run(commands.SHEET, "handling")
    pilot.run(commands.CHANGE_KEY, setting)
    pilot.run(commands.TAKE_KEY, key, code)


def test_new_keys_take_the_place_of_the_old_and_are_remembered():
    pilot = Pilot()
    change(pilot, "open-key", "E", "KeyE")
    change(pilot, "flag-key", " ", "Space")
    assert (pilot.view.sheet, pilot.note) == (Plain.HANDLING, "Now E opens, and Space flags.")
    pilot.reload().press("f")
    assert not pilot.view.position.showing(Face.FLAG)
    pilot.press(" ")
    assert list(pilot.view.position.showing(Face.FLAG)) == [pilot.view.cursor]
    pilot.press(" ", "e")
    assert pilot.view.position.has_open_cell
    pilot.run(commands.USUAL_KEYS)
    assert pilot.reload().view.settings.keys == USUAL


@pytest.mark.parametrize(
    ("key", "code", "why"),
    [
        ("n", "KeyN", "N already has a job."),
        ("\N{CYRILLIC SMALL LETTER TE}", "KeyN", "\N{CYRILLIC CAPITAL LETTER TE} already has"),
        ("z", "KeyW", "Z already has a job."),
        (" ", "Space", "Space already opens."),
        ("Enter", "Enter", "Enter always opens."),
        ("F5", "F5", "Pick a letter"),
        ("x", "", "Pick a letter"),
    ],
)
def test_a_key_that_cannot_be_had_is_refused_with_the_reason(key, code, why):
    pilot = Pilot()
    change(pilot, "flag-key", key, code)
    assert pilot.note.startswith(why)
    assert (pilot.view.sheet, pilot.view.settings.keys) == (NewKey("flag-key"), USUAL)


def test_a_chosen_key_works_with_shift_and_on_another_layout():
    settings = Settings(flag_key="Digit1:1")
    for key in "1!&":
        assert command_for(features.load().keys, key, "Digit1", settings) is commands.FLAG


def test_a_button_keeps_space_whatever_that_does_in_the_game():
    mode = Pilot().app.mode
    assert not is_for_the_game(commands.FLAG, Focus.BUTTON, mode, " ")
    assert is_for_the_game(commands.OPEN, Focus.BUTTON, mode, "e")


@pytest.mark.parametrize("stored", ["KeyF:f", "nonsense", "KeyE:", ":e", "5"])
def test_a_stored_key_that_is_damaged_or_taken_gives_the_usual_ones(stored):
    pilot = Pilot()
    pilot.device.store.write("open-key", stored)
    assert pilot.reload().view.settings.keys == USUAL


@needs("backups")
def test_a_backup_carries_the_keys():
    here, there = Pilot(), Pilot()
    change(here, "flag-key", ":", "Semicolon")
    there.open_file("backup.jsonl", here.back_up())
    there.wait()
    assert there.view.settings.keys == ("Space: ", "Semicolon::")
