from dataclasses import replace

import pytest

from minesweeper.play.intent import in_flag_mode, with_aids
from minesweeper.play.settings import CORE_SETTINGS, Settings
from minesweeper.rules.board import Board, board_to_fill
from minesweeper.rules.moves import Chord, Flag, Open, Question
from tests.boards import position_from

POSITION = position_from("?F??", "2221", mines=3)


@pytest.mark.parametrize("text", ["", "maybe", "-1", "1.5", "5000", "9" * 5000, "²"])
def test_a_damaged_setting_is_its_default(text):
    assert all(each.parse(text) == each.default for each in CORE_SETTINGS)


def test_settings_come_back_from_their_text():
    chosen = Settings(theme="classic", sound=False, volume=0, long_press=250, cell_size=40)
    read = Settings.read(CORE_SETTINGS, chosen.text)
    assert [read[each] for each in CORE_SETTINGS] == [chosen[each] for each in CORE_SETTINGS]
    assert (read.theme, read.sound, read.tones) == ("classic", False, False)


def test_flag_mode_swaps_digging_and_flagging_but_not_on_a_number():
    moves = [Open(0), Flag(0), Open(1), Chord(0), Open(4), Flag(4)]
    swapped = [Flag(0), Open(0), Flag(1), Chord(0), Open(4), Flag(4)]
    assert [in_flag_mode(move, POSITION) for move in moves] == swapped


def test_the_aids_are_off_by_default():
    for move in (Open(4), Flag(1)):
        assert with_aids(move, POSITION, Settings()) == [move]


def test_a_number_flags_only_neighbours_that_must_all_be_mines():
    settings = Settings(flag_by_number=True)
    assert with_aids(Open(4), POSITION, settings) == [Flag(0)]
    assert with_aids(Open(5), POSITION, settings) == [Open(5)]


def test_a_question_mark_follows_a_flag_and_can_always_be_removed():
    assert with_aids(Flag(1), POSITION, Settings(question_marks=True)) == [Question(1)]
    asked = replace(POSITION, questions=frozenset([0]))
    assert with_aids(Flag(0), asked, Settings()) == [Question(0)]


def test_any_screen_can_be_filled():
    sizes = [(10, 18), (0, 2), (500, 16)]
    assert [board_to_fill(*size) for size in sizes] == [
        Board(10, 18, 28),
        Board(4, 4, 2),
        Board(200, 16, 500),
    ]
