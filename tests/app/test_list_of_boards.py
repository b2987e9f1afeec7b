import pytest

from minesweeper.app import commands
from minesweeper.app.sheets import Plain
from minesweeper.play.round import Stage
from minesweeper.rules.board import Logic
from tests.app.addresses import PLACES
from tests.app.pilot import Pilot


@pytest.mark.parametrize(("level", "logic"), [("simple", Logic.SIMPLE), ("any", Logic.ANY)])
def test_a_guessing_level_applies_to_a_fresh_board_at_once_and_is_remembered(level, logic):
    pilot = Pilot()
    pilot.run(commands.BOARDS)
    pilot.run(commands.NO_GUESS, level)
    assert pilot.view.sheet is Plain.BOARDS
    for view in (pilot.view, pilot.reload().view):
        assert (view.choice.level, view.choice.dealt_as) == (logic.value, logic.value)
    pilot.run(commands.NO_GUESS, "off")
    assert (pilot.view.choice.level, pilot.view.choice.dealt_as) == ("off", "off")


@pytest.mark.parametrize("detour", ["none", "reload", *PLACES[1:]])
def test_a_guessing_level_chosen_during_a_game_waits_for_the_next(detour):
    pilot = Pilot()
    pilot.play_on()
    begun = pilot.picture
    pilot.run(commands.BOARDS)
    pilot.run(commands.NO_GUESS, "simple")
    assert pilot.note.startswith("That’s for your next game.")
    if detour == "reload":
        pilot.reload()
    elif detour != "none":
        pilot.run(commands.GO, detour)
        pilot.run(commands.GO, "play")
        if pilot.view.stage is Stage.PAUSED:
            pilot.press("p")
    assert (pilot.picture, pilot.view.choice.dealt_as) == (begun, "off")
    pilot.run(commands.CHOOSE_BOARD, "8x8x10")
    pilot.win()
    assert pilot.view.choice.dealt_as == "simple"


def test_no_preset_is_chosen_over_a_board_that_only_has_its_size():
    pilot = Pilot()
    pilot.run(commands.CHOOSE_BOARD, "16x16x40")
    assert (pilot.view.title, pilot.view.choice.is_dealt) == ("Medium", True)
    pilot.lose()
    pilot.run(commands.RETRY)
    assert (pilot.view.title, pilot.view.choice.is_dealt) == ("Practice", False)


def test_a_refused_custom_board_names_its_fields_until_its_form_is_opened_again():
    pilot = Pilot()
    pilot.run(commands.CUSTOM)
    pilot.run(commands.CUSTOM_BOARD, "square", "9", "x", "10")
    assert [name for name, _ in pilot.view.choice.errors] == ["height"]
    assert pilot.view.sheet is Plain.CUSTOM
    pilot.run(commands.CLOSE_SHEET)
    pilot.run(commands.CUSTOM)
    assert pilot.view.choice.errors == ()
