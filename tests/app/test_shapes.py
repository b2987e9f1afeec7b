"""A board keeps its shape wherever it goes, or is refused with the cause."""

import base64
import pickle
import zlib

import pytest

from minesweeper import api
from minesweeper.app import commands
from minesweeper.app.host import Host
from minesweeper.play.round import Stage
from minesweeper.records.errors import NewerVersionError
from minesweeper.records.links import read_link
from minesweeper.records.record import Level
from minesweeper.records.summary import kind_of, split_kind
from minesweeper.rules import Board
from tests.app.fakes import Device
from tests.app.pilot import Pilot
from tests.rules.shapes import touching

NAMES = {"hex": "Hexagons", "wrap": "Wrapped", "knight": "Knight"}
MEANINGS = {"hex": "six cells", "wrap": "edges are joined", "knight": "knight’s move"}


@pytest.fixture(params=NAMES)
def shape(request):
    return request.param


def playing(shape, level="off"):
    pilot = Pilot()
    pilot.run(commands.NO_GUESS, level)
    pilot.run(commands.CUSTOM_BOARD, shape, "9", "8", "14")
    return pilot


def shared(pilot):
    pilot.win()
    pilot.wait()
    pilot.run(commands.SHARE)
    return pilot.view.sheet


def test_a_fresh_board_is_named_and_explained_and_its_rule_stays(shape):
    pilot = playing(shape)
    assert MEANINGS[shape] in pilot.said
    assert MEANINGS[shape] in pilot.reload().note
    pilot.open(pilot.view.cursor)
    assert (pilot.view.title, pilot.note) == (NAMES[shape], "")
    how, rule = pilot.view.instructions.splitlines()
    assert ("to flag" in how, MEANINGS[shape] in rule) == (True, True)
    assert ("cells around row" in pilot.said) == (shape != "knight")


@pytest.mark.parametrize("level", ["off", "simple", "any", "deep"])
def test_a_game_keeps_its_shape_through_a_reload_the_archive_and_a_backup(shape, level):
    pilot, board = playing(shape, level), Board.parse(f"{shape}-9x8x14")
    pilot.play_on()
    position = pilot.view.position
    pilot.reload()
    assert pilot.view.position == position == pickle.loads(pickle.dumps(position))
    pilot.win()
    (game,) = pilot.archived()
    for cell in set(range(72)) - game.layout.mines:
        assert pilot.view.position.faces[cell] == len(
            touching(board.grid)[cell] & game.layout.mines
        )
    assert split_kind(kind_of(game)) == (str(board), Level(level.replace("simple", "any")))
    other = Pilot(Device(seed=2))
    other.open_file("games.jsonl", pilot.back_up())
    assert (other.archived(), other.app.next_board[0]) == ([game], board)


def test_a_needless_guess_loses_a_fair_game_and_can_be_undone(shape):
    pilot = playing(shape, "fair")
    pilot.open(pilot.view.cursor)
    # A guess is needless only if one cell is proven safe, and lucky only if another is not.
    while not set() < (safe := api.odds(pilot.view.position).safe) < set(pilot.safe_cells()):
        pilot.run(commands.NEW_GAME)
        pilot.open(pilot.view.cursor)
    before = pilot.view.position
    pilot.open(min(set(pilot.safe_cells()) - safe))
    pilot.wait()
    assert pilot.view.stage is Stage.LOST
    pilot.run(commands.UNDO)
    assert pilot.view.position == before


def test_a_page_can_ask_for_a_shape(shape):
    pilot = Pilot(host=Host(preset=f"{shape.upper()}-6x5x4"))
    assert pilot.view.position.grid == Board.parse(f"{shape}-6x5x4").grid


def test_a_link_opens_the_same_shape_and_says_so(shape):
    pilot, friend = playing(shape), Pilot(Device(seed=2))
    sheet = shared(pilot)
    friend.follow(sheet.board.removeprefix(Device.address))
    assert (friend.view.title, MEANINGS[shape] in friend.note) == (NAMES[shape], True)
    assert friend.app.game.record.layout == pilot.app.game.record.layout
    assert read_link(sheet.replay).layout == pilot.app.game.record.layout


def test_a_link_is_too_new_for_a_copy_that_does_not_know_its_shape(shape):
    packed = shared(playing(shape)).board.partition("=")[2]
    data = zlib.decompress(base64.urlsafe_b64decode(packed + "=="))
    assert data[0] > 3  # The newest version that a copy without shapes reads.
    unknown = base64.urlsafe_b64encode(zlib.compress(b"\x41" + data[1:])).decode()
    with pytest.raises(NewerVersionError):
        read_link(f"#board={unknown}")


def test_other_programs_files_are_not_offered_or_written(shape):
    pilot = playing(shape)
    assert (shared(pilot).has_files, shared(playing("square")).has_files) == (False, True)
    for command in (commands.SAVE_BOARD, commands.SAVE_POSITION):
        pilot.run(command)
        assert ("ordinary squares" in pilot.note, pilot.device.downloads) == (True, [])
