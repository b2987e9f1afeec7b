from random import Random

import pytest

from minesweeper.play.round import Round, Stage
from minesweeper.play.table import MOVES_TO_TAKE_BACK, Table
from minesweeper.records.record import Origin, Record, board_record
from minesweeper.rules.board import PRESETS, Board
from minesweeper.rules.moves import Chord, Flag, Open
from minesweeper.rules.position import Face
from tests.boards import layout_from, picture

EXPERT = PRESETS["expert"]


@pytest.fixture
def table():
    return Table(EXPERT, Random(1))


def test_only_an_open_deals_and_starts_the_clock(table):
    for move in (Flag(0), Open(0), Chord(1)):
        table.play(move, 100)
    assert (table.game.stage, table.game.clock.elapsed_ms(900)) == (Stage.FRESH, 0)
    table.play(Open(200), 1000)
    assert (table.game.stage, table.game.clock.elapsed_ms(3500)) == (Stage.RUNNING, 2500)
    assert table.game.position.face(0) is Face.FLAG


def test_the_end_stops_the_clock():
    table = Table(Board(4, 4, 7), Random(1))
    table.play(Open(5), 1000)
    assert (table.game.stage, table.game.clock.elapsed_ms(9000)) == (Stage.WON, 0)


def test_a_game_that_had_not_begun_is_not_offered_back(table):
    table.replace(Round(Record(EXPERT)), 0)
    assert not table.can_take_back


def test_the_offer_lapses_once_the_new_game_is_clearly_wanted(table):
    table.play(Open(200), 0)
    table.replace(Round(Record(EXPERT)), 0)
    for cell in range(MOVES_TO_TAKE_BACK + 1):
        assert table.can_take_back
        table.play(Flag(cell), 0)
    assert not table.can_take_back


def test_a_paused_game_takes_no_move_and_no_time(table):
    table.play(Open(200), 1000)
    before = table.game.position
    table.game.clock.pause(1500)
    table.play(Flag(before.showing(Face.HIDDEN)[0]), 2000)
    assert (table.game.stage, table.game.position) == (Stage.PAUSED, before)
    table.game.clock.resume(9000)
    assert (table.game.stage, table.game.clock.elapsed_ms(9250)) == (Stage.RUNNING, 750)


def test_a_visit_keeps_the_running_game_with_its_clock_stopped_and_the_choice_of_board(table):
    table.play(Open(200), 0)
    mine = table.game
    table.visit(Round(board_record(layout_from("..*.", "...."))), 500)
    for _ in range(10):
        table.play(Flag(7), 600)
    assert table.choice == (EXPERT, "off")
    assert table.take_back(9000)
    assert (table.game, mine.clock.elapsed_ms(9100)) == (mine, 600)


def test_undo_goes_on_as_practice_and_leaves_the_loss():
    lost = Round(board_record(layout_from("..*.")))
    lost.play(Open(0), 100)
    lost.play(Open(2), 400)
    practice = Round(lost.record_with_loss_undone(), 5000)
    assert picture(practice.position) == "01??"
    practice.play(Open(3), 5200)
    assert (lost.stage, len(lost.record.entries)) == (Stage.LOST, 2)
    assert (practice.stage, practice.record.origin) == (Stage.WON, Origin.PRACTICE)
    assert practice.clock.elapsed_ms(9999) == 500
