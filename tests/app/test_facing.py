"""After the phone is turned, the screen reads as if it had been held that way all along."""

import pytest

from minesweeper.app import commands
from minesweeper.app.host import Screen
from minesweeper.features.learn import DRILL, SHOW_ME
from minesweeper.play.facing import Turning
from tests.app.pilot import Pilot

WAYS = Turning.TALL, Turning.WIDE
BOARD = ".*.......*", "...*..*...", "....***..."
"""From its start, only a 1-1 pattern leads on."""
START, MINE = 20, 1


def hint(pilot):
    pilot.press("h", "h")


def verdict(pilot):
    pilot.open(MINE)


def review(pilot):
    verdict(pilot)
    pilot.press("v")


def review_for_speed(pilot):
    pilot.run(commands.SET, "speed-tools", "on")
    pilot.open(START)
    review(pilot)


def drill(pilot):
    verdict(pilot)
    pilot.run(DRILL)
    pilot.run(SHOW_ME)


def reading(command):
    return lambda pilot: pilot.run(command)


def screen_after(scene, *ways):
    pilot = Pilot.on(*BOARD, start=START, screen=Screen(turning=ways[0]))
    pilot.wait(9000)
    scene(pilot)
    for way in ways:
        pilot.wait()
        pilot.app.adapt(pilot.app.screen._replace(turning=way))
    pilot.wait()
    return pilot.view.note, pilot.view.result, pilot.view.panel


@pytest.mark.parametrize(
    "scene",
    [
        *(hint, verdict, review, review_for_speed, drill),
        *map(reading, [commands.READ_AROUND, commands.READ_ROW, commands.READ_GAME]),
    ],
)
def test_the_words_turn_with_the_board(scene):
    upright, turned = (screen_after(scene, way) for way in WAYS)
    assert upright != turned, "The scene names no direction or place."
    assert screen_after(scene, *WAYS) == turned
    assert screen_after(scene, *WAYS[::-1]) == upright
