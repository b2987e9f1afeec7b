import pytest

from minesweeper.app import commands
from minesweeper.app.events import Revealed
from minesweeper.app.host import Screen
from minesweeper.features.analysis import (
    ADD_COUNT,
    ANALYSE,
    BRUSH,
    CLEAR,
    DONE,
    DRAFT,
    DRAW,
    EDIT,
    EDIT_TEXT,
    HEIGHT,
    MINE_COUNT,
    MORE,
    PASTE,
    TAKE_TEXT,
    WIDTH,
)
from minesweeper.play.facing import Turning
from minesweeper.rules.moves import Open
from tests.app.pilot import Pilot


def pasted(text, **options):
    pilot = Pilot(**options)
    pilot.run(commands.READ_TEXT, text)
    return pilot


def edited(text):
    pilot = pasted(text)
    pilot.run(EDIT)
    return pilot


def headline(pilot):
    return pilot.view.panel.answer.headline.text


def drag(pilot, *cells):
    for cell in cells:
        pilot.app.press(Open(cell))
    pilot.open(cells[-1])
    pilot.app.press(None)
    pilot.wait(0)


def test_the_answer_leads_with_the_safe_cells_and_ends_with_what_was_assumed():
    pilot = pasted("Help! My board is 4x3.\nx x x x\nx x x x\n1 1 x x")
    assert (headline(pilot), pilot.said[:18]) == ("2 cells are safe", "2 cells are safe. ")
    assert pilot.note.endswith("Took “x” as hidden.")
    assert (pilot.marked("safe"), pilot.view.mines_left) == ({6, 10}, None)
    pilot.run(MINE_COUNT, "2")
    assert pilot.view.odds.chances[4] == 0.5


@pytest.mark.parametrize(
    ("text", "asked", "expected"),
    [
        ("3x1x1\n1HH", None, "1 cell is safe"),
        ("3x1x1\n1HH", 1, "That cell is a mine"),
        ("3x1x1\n1HH", 2, "That cell is safe"),
        ("3x1x1\nH1H", None, "It comes down to luck"),
        ("3x1x1\nH1H", 0, "That would be a guess"),
        ("3x1\nH1H", None, "No cell is sure to be safe"),
        ("3x1\nHHH", None, "No numbers yet"),
        ("3x1\n01H", None, "Every safe cell is open"),
        ("3x1\nH3H", None, "Something doesn’t add up"),
    ],
)
def test_each_answer_has_its_headline_which_is_spoken_first(text, asked, expected):
    pilot = pasted(text)
    if asked is not None:
        pilot.open(asked)
    assert headline(pilot) == expected
    assert pilot.said.startswith(f"{expected}.")


def test_the_mine_count_is_asked_for_only_where_it_would_give_an_answer():
    assert not pasted("3x2\nHHH\n11H").view.panel.answer.wants_count
    pilot = pasted("3x1\nH1H")
    assert pilot.view.panel.answer.wants_count
    pilot.run(ADD_COUNT)
    assert pilot.view.panel.is_editing
    pilot.run(MINE_COUNT, "1")
    assert (headline(pilot), pilot.view.panel.answer.wants_count) == (
        "It comes down to luck",
        False,
    )


def test_outside_edit_no_tap_hold_or_drag_changes_the_board():
    pilot = edited("4x1\nHHHH")
    pilot.run(BRUSH, "1")
    pilot.open(0)
    pilot.run(DONE)
    assert pilot.offered == {"close", "pad", "edit-position"}
    pilot.open(2)
    drag(pilot, 2, 3)
    pilot.flag(1)
    assert (pilot.picture, headline(pilot)) == ("1???", "That cell is a mine")


def test_edit_begins_with_no_brush_and_a_second_press_puts_one_down():
    pilot = edited("3x1\nHHH")
    pilot.open(0)
    pilot.run(BRUSH, "0")
    pilot.run(BRUSH, "0")
    pilot.open(1)
    assert pilot.picture == "???"


def test_escape_ends_editing_and_only_then_leaves():
    pilot = edited("3x1\nH1H")
    pilot.run(WIDTH, "wide")
    pilot.press("Escape")
    assert (pilot.view.panel.is_editing, pilot.view.panel.width) == (False, "3")
    pilot.press("Escape")
    assert pilot.view.mode == "playing"


def test_the_start_leads_to_a_drawing_or_a_pasted_text():
    pilot = Pilot()
    pilot.follow("#solver")
    assert (pilot.view.mode, pilot.view.panel.has_game) == ("solver-start", False)
    pilot.run(DRAW)
    pilot.open(0)
    assert pilot.picture.replace(" ", "") == "1" + "?" * 80
    pilot.run(PASTE)
    assert pilot.view.sheet.text == ""
    pilot.run(TAKE_TEXT, "3x1\n1HH")
    assert (pilot.picture, pilot.view.panel.is_editing) == ("1??", False)


def test_clear_closes_its_sheet_and_can_be_undone():
    pilot = edited("3x1\n1HH")
    pilot.run(MORE)
    pilot.run(CLEAR)
    assert (pilot.picture, pilot.view.sheet) == ("???", None)
    pilot.run(commands.UNDO)
    assert pilot.picture == "1??"


def test_a_text_with_two_readings_is_asked_about():
    for answer, rows in (
        ("“.” is an open blank", "??? 111 000"),
        ("“.” is not open", "000 111 ???"),
    ):
        pilot = pasted("---\n111\n...")
        pilot.choose(next(item for item in pilot.view.sheet.items if item.title == answer))
        assert (pilot.picture, pilot.view.sheet) == (rows, None)


def test_a_whole_board_is_played():
    pilot = pasted("XXXM\nXXXX")
    assert (pilot.view.mode, pilot.picture) == ("playing", "???? ????")
    assert "Took “M” as a mine." in pilot.note


def test_typing_moves_on_through_the_rows_and_backspace_goes_back():
    pilot = pasted("3x2\nHHH\nHHH")
    pilot.run(CLEAR)
    pilot.press("0", "1", "F", ".", "1", "2")
    assert (pilot.picture, pilot.view.cursor) == ("01F 012", 5)
    pilot.press("Backspace", "Backspace")
    assert (pilot.picture, pilot.view.cursor) == ("01F 0??", 4)
    pilot.press("?", "1")
    assert (pilot.picture, pilot.view.sheet) == ("01F 0?1", None)


def test_every_key_acts_at_the_cursor_wherever_the_mouse_is():
    pilot = edited("3x1\nHHH")
    pilot.run(BRUSH, "2")
    pilot.run(commands.OPEN, 0)
    assert (pilot.picture, pilot.view.shows_cursor) == ("?2?", True)
    pilot.run(commands.FLAG, 2)
    assert pilot.picture == "?F?"


def test_a_drag_paints_all_that_it_crosses_and_is_one_step_to_undo():
    pilot = edited("4x2\nHHHH\nHHHH")
    pilot.run(BRUSH, "0")
    revealed = sum(isinstance(event, Revealed) for event in pilot.events)
    drag(pilot, 0, 3, 7)
    drag(pilot, 4)
    assert (pilot.picture, headline(pilot)) == ("0000 0??0", "2 cells are safe")
    assert sum(isinstance(event, Revealed) for event in pilot.events) == revealed
    pilot.press("z")
    assert pilot.picture == "0000 ???0"
    pilot.press("Undo", "z")
    assert (pilot.picture, pilot.said) == ("???? ????", "There’s nothing to undo.")


def test_a_size_typed_digit_by_digit_loses_no_cell():
    pilot = pasted("3x2x1\n01H\n01H")
    for text in ("", "1", "10"):
        pilot.run(WIDTH, text)
    pilot.run(HEIGHT, "3")
    pilot.run(HEIGHT, "300")
    assert pilot.picture == "01???????? 01???????? ??????????"
    assert pilot.note == "The width and the height go from 1 to 200."
    assert headline(pilot) == ""
    pilot.run(commands.UNDO)
    assert (pilot.picture, pilot.view.panel[1:4]) == ("01? 01?", ("3", "2", "1"))


def test_a_paste_over_an_edited_position_can_be_undone():
    pilot = edited("3x1\nH1H")
    pilot.flag(0)
    pilot.run(commands.READ_TEXT, "2x2\nHH\nHH")
    pilot.run(commands.UNDO)
    assert pilot.picture == "F1?"


def test_a_position_outlives_a_reload_and_has_a_link_and_a_text():
    pilot = edited("3x2\n01?\n01?")
    pilot.flag(2)
    pilot.reload().follow("#solver")
    pilot.run(commands.SHARE)
    share, friend = pilot.view.sheet, Pilot()
    friend.follow("#" + share.position.partition("#")[2])
    assert (friend.picture, friend.view.position.mines) == ("01F 01?", None)
    assert share.text == "3x2\n01F\n01H\n"


def test_a_phone_does_not_turn_the_position():
    pilot = pasted("12x1\n" + "H" * 12, screen=Screen(turning=Turning.WIDE))
    assert pilot.view.facing.columns == 12


def test_the_solver_offers_the_players_game_once_there_is_one():
    pilot = Pilot.on("..*.")
    pilot.run(commands.GO, "solver")
    assert pilot.view.panel.has_game
    pilot.run(ANALYSE)
    assert pilot.picture == "01??"


def test_the_solver_keeps_its_position_its_brush_and_what_was_typed():
    pilot = Pilot()
    pilot.run(commands.GO, "solver")
    pilot.run(TAKE_TEXT, "3x1x1\n1HH")
    pilot.run(EDIT)
    pilot.run(BRUSH, "2")
    pilot.flag(1)
    pilot.run(MINE_COUNT, "one")
    pilot.run(EDIT_TEXT)
    pilot.run(DRAFT, "4x1x1\n1H")
    pilot.follow("#stats")
    pilot.follow("#solver")
    assert (pilot.picture, pilot.view.panel[:4]) == ("1F?", (2, "3", "1", "one"))
    pilot.run(EDIT_TEXT)
    assert pilot.view.sheet.text == "4x1x1\n1H"


def test_a_game_of_another_shape_is_refused_with_the_cause():
    pilot = Pilot()
    pilot.run(commands.CHOOSE_BOARD, "hex-9x9x12")
    pilot.play_on()
    pilot.follow("#solver")
    pilot.run(ANALYSE)
    assert (pilot.view.mode, "ordinary squares" in pilot.note) == ("solver-start", True)
    assert not pilot.app.game.is_assisted
