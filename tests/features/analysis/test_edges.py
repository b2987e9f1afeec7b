"""The Solver's question of where the board ends."""

import pytest

from minesweeper.app import commands
from minesweeper.features.analysis import EDIT, EDIT_TEXT, HEIGHT, MINE_COUNT, SOLVER, WHOLE_BOARD
from minesweeper.features.analysis.editor import storage_key
from tests.features.analysis.test_editor import pasted

PART = "Stuck here, this is only part of the board:\n00002?\n00002?\n111133\n??????\n??????"
SURE, BY_THE_EDGE = {20}, {18, 21}
QUESTION = "Is this the whole board?"


def state(pilot):
    return pilot.view.odds.safe, pilot.marked("safe-if-whole"), pilot.view.panel.answer.question


def test_cells_that_need_the_edge_are_shown_apart_with_one_question():
    pilot = pasted(PART)
    assert state(pilot) == (SURE, BY_THE_EDGE, QUESTION)
    assert pilot.said.endswith(QUESTION)
    assert "If the board ends here, row 4, column 1 and row 4, column 4 are safe." in pilot.said
    assert not pilot.view.panel.answer.wants_count
    pilot.open(18)
    assert pilot.note.startswith("It’s only safe if the board ends here.")
    assert pilot.view.panel.answer.question == QUESTION
    pilot.open(20)
    assert (pilot.marked("safe"), pilot.view.panel.answer.question) == (SURE, "")


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (None, (SURE, BY_THE_EDGE, QUESTION)),
        ("yes", (SURE | BY_THE_EDGE, set(), "")),
        ("no", (SURE, set(), "")),
    ],
)
def test_the_answer_lasts_through_an_edit_a_link_the_text_and_a_reload(answer, expected):
    pilot = pasted(PART)
    if answer:
        pilot.run(WHOLE_BOARD, answer)
    pilot.run(EDIT)
    pilot.flag(29)
    pilot.run(HEIGHT, "6")
    assert state(pilot) == expected
    link = pilot.app.ports.tab_store.read(storage_key(pilot.app))
    pilot.run(EDIT_TEXT)
    for text in (link, pilot.app.sheet.text):
        assert state(pasted(text)) == expected
    pilot.reload()
    pilot.run(SOLVER)
    assert state(pilot) == expected


def test_undo_takes_the_answer_back():
    pilot = pasted(PART)
    pilot.run(WHOLE_BOARD, "yes")
    pilot.run(commands.UNDO)
    assert state(pilot) == (SURE, BY_THE_EDGE, QUESTION)


def test_a_mine_count_says_that_the_board_is_whole_until_it_is_rubbed_out():
    pilot = pasted(PART)
    pilot.run(MINE_COUNT, "7")
    assert (pilot.view.odds.safe, pilot.view.odds.exact) == (SURE | BY_THE_EDGE, True)
    assert "has to be the whole board" in pilot.note
    pilot.run(MINE_COUNT, "")
    assert "has to be the whole board" not in pilot.note
    assert state(pilot) == (SURE, BY_THE_EDGE, QUESTION)


@pytest.mark.parametrize(
    "text", ["cut: left\n???\n110", "cut: left top\n???\n?1?", "???\n112\n003"]
)
def test_a_part_is_answered_and_never_asked_for_a_count(text):
    pilot = pasted(text)
    assert "This is part of a board" in pilot.note
    assert pilot.view.panel.answer[1:] == ("", False)


def test_a_number_painted_on_a_cut_side_allows_for_mines_past_it():
    pilot = pasted("cut: left\n???\n?1?\n???")
    pilot.app.move_cursor(3)
    pilot.app.mode.take_key("1")
    pilot.wait()
    assert (pilot.picture, pilot.view.odds.safe) == ("??? 11? ???", set())


def test_the_mine_count_is_offered_only_while_it_would_be_taken():
    assert not pasted("... 1 1 1 1 ...\n... ? ? ? ? ...").view.panel.takes_count
    pilot = pasted(PART)
    assert pilot.view.panel.takes_count
    pilot.run(WHOLE_BOARD, "no")
    assert not pilot.view.panel.takes_count
    pilot.run(commands.UNDO)
    assert pilot.view.panel.takes_count


def test_the_player_says_whether_a_first_column_numbers_the_rows():
    pilot = pasted("1 1 1 3 ?\n2 ? ? ? ?\n3 2 1 2 3")
    pilot.run(commands.TAKE_READING, "0")
    assert (pilot.picture, "as row numbers" in pilot.note) == ("113? ???? 2123", True)
