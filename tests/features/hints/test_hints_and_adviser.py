from random import Random

import pytest

from minesweeper.app import commands
from minesweeper.features.hints import ODDS, WATCH
from minesweeper.formats.boards import layout_rows
from minesweeper.jobs import finish
from minesweeper.play.round import Stage
from minesweeper.records import Act
from minesweeper.rules import Board
from minesweeper.solver.deep import deal_deep
from tests.app.pilot import Pilot


def hinted(*rows, **options):
    pilot = Pilot.on(*rows, **options)
    pilot.press("h")
    return pilot


def test_a_wrong_flag_is_pointed_out_and_opened():
    pilot = Pilot.on("..*..", ".....", "....*", start=10)
    wrong = pilot.safe_cells()[0]
    pilot.flag(wrong)
    pilot.press("h")
    assert "One of your flags is wrong." in pilot.said
    pilot.press("h")
    assert wrong in pilot.marked("safe")
    pilot.press("h")
    assert pilot.view.position.face(wrong).is_open


def test_with_nothing_certain_the_hint_is_a_guess_with_its_odds():
    pilot = hinted("*.", "..", "..", start=5)
    (cell,) = pilot.marked("guess")
    assert cell in (0, 1)
    assert pilot.said.startswith("You have to guess.")
    assert f"row 1, column {cell + 1}, with a risk of 50%." in pilot.said


def test_hints_alone_win_a_deep_board_and_never_ring_more_numbers_than_its_depth():
    layout = finish(deal_deep(Board(10, 8, 14), 11, Random(1), rounds=2, exactly=True))
    pilot, sums = Pilot.on(*layout_rows(layout), start=11), 0
    while pilot.app.game.stage is not Stage.WON:
        pilot.press("h", "h")
        if "pattern" not in pilot.note:
            assert len(pilot.marked("clue")) <= 3
            sums += len(pilot.marked("clue")) == 3 and "need" in pilot.note
        pilot.press("h")
    assert sums


def test_a_move_drops_the_hint_and_only_a_helped_game_is_marked():
    pilot = hinted("..*.")
    assert pilot.marked("clue") == {1}
    pilot.flag(3)
    assert (pilot.marked("clue"), pilot.note) == (set(), "")
    pilot.flag(3)
    pilot.win()
    assert "With help" in pilot.badges
    pilot.press("n")
    pilot.win()
    assert "With help" not in pilot.badges


def test_a_move_that_changes_nothing_drops_the_words_of_a_hint_with_its_marks():
    pilot = hinted("..*.")
    assert pilot.note
    pilot.open(1)
    assert (pilot.marked("clue"), pilot.note) == (set(), "")


def test_the_adviser_plays_a_game_to_its_end():
    pilot = Pilot()
    pilot.run(commands.CHOOSE_BOARD, "easy")
    pilot.run(WATCH)
    pilot.wait(600_000)
    assert (pilot.view.title, pilot.badges) == ("Practice", ["With help"])
    pilot.run(commands.PLAY_AGAIN)
    pilot.press("h")
    pilot.wait(5000)
    assert (pilot.view.stage, pilot.view.buttons[WATCH].is_on) == (Stage.FRESH, False)


def test_the_adviser_can_be_stopped():
    pilot = Pilot()
    pilot.run(WATCH)
    assert pilot.view.buttons[WATCH].label == "Stop"


def test_the_odds_far_from_any_number_are_given_once_and_follow_the_game():
    pilot = Pilot.on("..*...*.")
    pilot.run(ODDS)
    assert pilot.view.far_odds == "Away from the numbers: 20% risk."
    pilot.open(7)
    assert pilot.view.far_odds == ""  # The three that are left are proven safe.
    pilot.run(ODDS)
    assert (pilot.view.odds, pilot.view.far_odds) == (None, "")


def test_a_double_tap_on_hint_does_not_play_a_guess():
    pilot = Pilot.on(".*", "..")
    pilot.press("h", "h")
    assert (pilot.picture, len(pilot.marked("guess"))) == ("1? ??", 1)
    assert pilot.view.buttons[commands.HINT].label == "Play it"
    pilot.wait(500)
    pilot.press("h")
    assert pilot.picture != "1? ??"


def test_quick_taps_on_hint_do_play_a_proof():
    pilot = Pilot.on("..*.")
    pilot.press(*"hhhhhh")
    assert pilot.view.stage is Stage.WON


def test_the_adviser_starts_a_no_guess_board_whose_first_cell_is_flagged():
    pilot = Pilot()
    pilot.run(commands.NO_GUESS, "simple")
    pilot.flag(pilot.view.position.grid.cell(3, 3))
    pilot.run(WATCH)
    pilot.wait(30_000)
    assert pilot.view.stage is Stage.WON


def test_the_record_notes_each_hint_once_and_other_help_once():
    def helped():
        return [cell for _, act, cell in pilot.app.game.record.entries if act is Act.HELP]

    pilot = hinted("..*.*.", "......", "......", start=12)
    pilot.press("Escape", "h", "h", "h")
    assert len(helped()) == 1
    pilot.press("h")
    pilot.run(ODDS)
    pilot.open(pilot.safe_cells()[0])
    first, second, other = helped()
    assert (len({first, second} - {None}), other) == (2, None)


@pytest.mark.parametrize("shape", ["hex", "wrap", "knight"])
def test_hints_alone_win_a_no_guess_board_of_another_shape(shape):
    pilot = Pilot()
    pilot.run(commands.NO_GUESS, "any")
    pilot.run(commands.CHOOSE_BOARD, f"{shape}-7x7x10")
    pilot.open(pilot.view.cursor)
    while not pilot.view.result:
        pilot.press("h", "h")
        assert "guess" not in pilot.said
        assert ("touch" if shape == "knight" else "reach") not in pilot.said
        pilot.press("h")
    assert pilot.view.stage is Stage.WON
