from itertools import count
from random import Random

import pytest
from hypothesis import given, settings

from minesweeper.play.round import Round, Stage
from minesweeper.play.saves import Role, Saves
from minesweeper.play.table import Table
from minesweeper.records.errors import NewerVersionError, UnreadableError
from minesweeper.rules.board import PRESETS
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from tests.records.games import records

NAMES = count()


class Store(dict):
    is_full = False
    written = 0

    def read(self, key):
        return self.get(key, "")

    def write(self, key, text):
        if not self.is_full:
            self[key], self.written = text, self.written + len(text)
        return not self.is_full

    def remove(self, key):
        self.pop(key, None)

    def keys_with(self, prefix):
        return [key for key in self if key.startswith(prefix)]


def tab(store):
    return Saves(store, "seat", "", lambda: f"{next(NAMES):016x}")


def flag_often(game, saves, times):
    for n in range(times):
        game.play(Flag(game.position.showing(Face.HIDDEN)[0] if n == 0 else game.cursor), 1000 + n)
        saves.save(game, Role.PLAYING, 1000 + n, 0)


@pytest.fixture
def game():
    table = Table(PRESETS["expert"], Random(1))
    table.play(Open(200), 0)
    return table.round


@settings(max_examples=30)
@given(records())
def test_a_game_comes_back_whole(record):
    store = Store()
    tab(store).save(Round(record), Role.PLAYING, 0, 5)
    assert tab(store).read(record.id)[0] == record


def test_a_game_goes_on_with_its_clock_and_cursor(game):
    store = Store()
    tab(store).save(game, Role.PLAYING, 4321, 0)
    again = tab(store).take_up(*tab(store).read(game.record.id), now_ms=50)
    assert (again.stage, again.position, again.cursor) == (Stage.RUNNING, game.position, 200)
    assert again.clock.elapsed_ms(60) == 4331


def test_a_move_late_in_a_game_writes_no_more_than_an_early_one(game):
    store = Store()
    saves = tab(store)
    flag_often(game, saves, 2000)
    assert store.written / 2000 < 600


def test_two_tabs_on_one_game_each_keep_their_own(game):
    store = Store()
    first, second = tab(store), tab(store)
    first.save(game, Role.PLAYING, 0, 0)
    twin = second.take_up(*second.read(game.record.id), now_ms=0)
    flag_often(twin, second, 3)
    flag_often(game, first, 70)
    assert [first.read(each.record.id)[0] for each in (game, twin)] == [game.record, twin.record]


def test_saving_catches_up_once_there_is_room(game):
    store = Store()
    saves = tab(store)
    flag_often(game, saves, 3)
    store.is_full = True
    flag_often(game, saves, 150)
    assert not saves.save(game, Role.PLAYING, 0, 0)
    store.is_full = False
    assert saves.save(game, Role.PLAYING, 2000, 0)
    assert [saves.read(name)[0] for name in saves.ids()] == [game.record]


@pytest.mark.parametrize("part", ["", ".0", ".state"])
@pytest.mark.parametrize("damage", ["", "{", "[]", "o9999+1"])
def test_a_damaged_game_is_set_aside_as_it_was(game, part, damage):
    store = Store()
    flag_often(game, tab(store), 70)
    name = game.record.id
    store[f"game.{name}{part}"] = damage
    saves = tab(store)
    with pytest.raises(UnreadableError):
        saves.read(name)
    found = saves.as_found(name)
    saves.set_aside(name)
    assert (saves.ids(), saves.damaged()) == ([], [found])


def test_a_newer_game_is_told_from_a_damaged_one():
    with pytest.raises(NewerVersionError):
        tab(Store({"game.1": '{"version": 2}'})).read("1")
