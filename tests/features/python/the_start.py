"""The Python place, for the tests of the start."""

from tests.features.python.programmer import Programmer


def run_a_bot(player):
    player.go("Python")
    programmer = Programmer(player.page).ready()
    programmer.write("raise SystemError")
    programmer.run("Step", "error on line 1")


WAYS_TO_START_A_WORKER = [run_a_bot]
