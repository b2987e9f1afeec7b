"""Cuts a list of clues down to those that a conclusion needs."""

from collections.abc import Callable
from contextlib import suppress

from minesweeper.jobs import Job
from minesweeper.solver.clues import Clue
from minesweeper.solver.sweep import TooHardError


def fewest_clues(
    nearest_first: list[Clue], suffice: Callable[[list[Clue]], Job[bool]]
) -> Job[list[Clue] | None]:
    """Return clues that suffice with none to spare, or None if even all of them do not.

    If the work runs out, the answer is the shortest that was found by then.
    """
    found = None
    with suppress(TooHardError):
        size = 4
        while not (yield from suffice(nearest_first[:size])):
            if size >= len(nearest_first):
                return None
            size *= 2
        found = nearest_first[:size]
        for clue in found[::-1]:
            rest = [other for other in found if other is not clue]
            if (yield from suffice(rest)):
                found = rest
            yield None
    return found
