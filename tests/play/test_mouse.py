import pytest

from minesweeper.play.intent import pressed_cells
from minesweeper.play.mouse import Mouse
from minesweeper.records.buttons import Button
from minesweeper.records.record import Act
from minesweeper.rules.moves import Chord, Flag, Open
from tests.boards import position_from

BUTTONS = {"L": Button.LEFT, "M": Button.MIDDLE, "R": Button.RIGHT}


def moves(script, remarks=None):
    """`L1` presses left over cell 1, `l1` lets it go there, and `-` is off the board."""
    mouse, made = Mouse(), []
    for letter, where in script.split():
        act = mouse.press if letter.isupper() else mouse.release
        made.append(act(BUTTONS[letter.upper()], None if where == "-" else int(where)))
        if letter.islower() and remarks is not None:
            remarks += mouse.remarks
    assert mouse.pending is None
    return [move for move in made if move]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("L1 l1", [Open(1)]),
        ("L1 l2", [Open(2)]),
        ("L1 l-", []),
        ("l1", []),
        ("R1 r2", [Flag(1)]),
        ("M1 m1", [Chord(1)]),
        ("M1 R2 r2 m1", [Flag(2), Chord(1)]),
        ("M1 L2 l2 m1", [Open(2), Chord(1)]),
        ("L2 M1 m1 l2", [Chord(1), Open(2)]),
        ("m1", []),
        ("L1 R1 l1 r1", [Chord(1)]),
        ("L1 R1 r1 l1", [Chord(1)]),
        ("L1 R1 r- l1", []),
        ("R1 L2 l2 r2", [Flag(1), Chord(2)]),
        ("R1 L2 r2 l2", [Flag(1), Chord(2)]),
        ("R1 L2 l2 L3 l3 r3", [Flag(1), Chord(2), Chord(3)]),
        ("L1 R1 r1 l1 L2 l2", [Chord(1), Open(2)]),
    ],
)
def test_buttons_make_moves(script, expected):
    assert moves(script) == expected


def test_ctrl_click_flags_on_press_and_opens_nothing():
    mouse = Mouse()
    assert mouse.press(Button.LEFT, 1, ctrl=True) == Flag(1)
    assert mouse.release(Button.LEFT, 1) is None


@pytest.mark.parametrize(
    ("pending", "cells"),
    [(None, []), (Open(0), [0]), (Chord(0), []), (Open(1), []), (Chord(4), [0, 2, 3, 5])],
)
def test_a_held_button_shows_what_it_would_open(pending, cells):
    assert pressed_cells(position_from("?F?", "?1?", mines=1), pending) == set(cells)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("L1 l-", [Act.IDLE_LEFT]),
        ("M1 m-", [Act.IDLE_CHORD]),
        ("R1 L1 l1 L1 l1 r1", [Act.JOIN]),
        ("R1 r1 L1 R1 l1 r1", []),
    ],
)
def test_clicks_that_make_no_move_are_still_told(script, expected):
    remarks = []
    moves(script, remarks)
    assert remarks == expected
