import pytest

from minesweeper import features
from minesweeper.app import commands
from minesweeper.app.keys import command_for
from minesweeper.play.cursor import Direction, step
from minesweeper.play.custom import offered_mines, read_custom
from minesweeper.play.facing import Facing
from minesweeper.rules.board import Board
from minesweeper.rules.grid import Grid, Shape


@pytest.mark.parametrize(
    ("key", "code", "command"),
    [
        ("ArrowLeft", "ArrowLeft", commands.LEFT),
        ("z", "KeyW", commands.UP),  # AZERTY
        ("F", "KeyF", commands.FLAG),
        ("\N{CYRILLIC SMALL LETTER A}", "KeyF", commands.FLAG),
        ("n", "KeyL", commands.NEW_GAME),  # Dvorak
        ("o", "KeyS", commands.DOWN),  # Dvorak
        ("\N{CYRILLIC SMALL LETTER TSE}", "KeyW", commands.UP),
        ("?", "KeyM", commands.KEYS),  # AZERTY
        ("Enter", "NumpadEnter", commands.OPEN),
        ("Tab", "Tab", None),
    ],
)
def test_keys_on_any_layout(key, code, command):
    assert command_for(features.load().keys, key, code) is command


def test_the_cursor_stops_at_the_edges():
    assert [step(Facing(Grid(3, 2)), 2, direction) for direction in Direction] == [2, 5, 1, 2]


@pytest.mark.parametrize("mines", ["5000", " 5,000 ", "5 000", "+5000"])
def test_a_custom_board_as_people_type_it(mines):
    assert read_custom(Shape.SQUARE, "200", "200", mines) == Board(200, 200, 5000)


@pytest.mark.parametrize("wrong", ["", "3", "201", "4.5", "-8", "ten", "9" * 5000])
def test_a_wrong_side_gets_its_range(wrong):
    assert read_custom(Shape.SQUARE, "8", wrong, "10") == {"height": range(4, 201)}


def test_the_mines_on_offer_suit_the_shape_and_can_always_be_dealt():
    assert [offered_mines(shape, "16", "12") for shape in Shape] == [30, 30, 38, 32]
    assert offered_mines(Shape.HEX, "16", "1") is None
    for shape in Shape:
        for side in ("4", "200"):
            mines = str(offered_mines(shape, side, side))
            assert read_custom(shape, side, side, mines).shape is shape


def test_too_many_mines_get_the_range_for_that_size():
    assert read_custom(Shape.SQUARE, "5", "4", "12") == {"mines": range(1, 12)}
