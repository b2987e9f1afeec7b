from itertools import count
from random import Random

import pytest
from hypothesis import given, settings

from minesweeper.jobs import finish
from minesweeper.play.round import Round
from minesweeper.play.saves import Role, Saves
from minesweeper.play.table import Table
from minesweeper.records.errors import NewerVersionError, UnreadableError
from minesweeper.rules.board import PRESETS
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from tests.app.fakes import Store
from tests.records.games import records

NAMES = count()


def read(saves, name):
    return finish(saves.reading(name))


def tab(store):
    return Saves(store, "seat", "", lambda: f"{next(NAMES):016x}")


def flag_often(game, saves, times):
    cell = game.position.showing(Face.HIDDEN)[0]
    for n in range(times):
        game.play(Flag(cell), 1000 + n)
        saves.save(game, Role.PLAYING, 1000 + n, 0)


@pytest.fixture
def game():
    table = Table(PRESETS["expert"], Random(1))
    table.play(Open(200), 0)
    return table.game


@settings(max_examples=30)
@given(records())
def test_a_game_comes_back_whole(record):
    store = Store()
    tab(store).save(Round(record), Role.PLAYING, 0, 5)
    assert read(tab(store), record.id)[0] == record


def test_a_move_late_in_a_game_writes_no_more_than_an_early_one(game):
    store = Store()
    saves = tab(store)
    flag_often(game, saves, 2000)
    assert store.written / 2000 < 600


def test_two_tabs_on_one_game_each_keep_their_own(game):
    store = Store()
    first, second = tab(store), tab(store)
    first.save(game, Role.PLAYING, 0, 0)
    twin = Round(read(second, game.record.id)[0])
    flag_often(twin, second, 3)
    flag_often(game, first, 70)
    assert [read(first, each.record.id)[0] for each in (game, twin)] == [game.record, twin.record]


def test_saving_catches_up_once_there_is_room(game):
    store = Store()
    saves = tab(store)
    flag_often(game, saves, 3)
    store.is_full = True
    flag_often(game, saves, 150)
    assert not saves.save(game, Role.PLAYING, 0, 0)
    store.is_full = False
    assert saves.save(game, Role.PLAYING, 2000, 0)
    assert [read(saves, name)[0] for name in saves.ids()] == [game.record]


@pytest.mark.parametrize("part", ["", ".0", ".state"])
@pytest.mark.parametrize("damage", ["", "{", "[]", "o9999+1"])
def test_a_damaged_game_is_set_aside_as_it_was(game, part, damage):
    store = Store()
    flag_often(game, tab(store), 70)
    name = game.record.id
    store[f"game.{name}{part}"] = damage
    saves = tab(store)
    with pytest.raises(UnreadableError):
        read(saves, name)
    found = saves.as_found(name)
    saves.set_aside(name)
    assert (saves.ids(), saves.damaged()) == ([], [found])


def test_a_newer_game_is_told_from_a_damaged_one():
    with pytest.raises(NewerVersionError):
        read(tab(Store({"game.1": '{"version": 4}'})), "1")
