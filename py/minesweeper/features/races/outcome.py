"""The rule of a race: which two games it is between, and which of them won."""

from collections.abc import Sequence
from enum import Enum, auto

from minesweeper.records.ghost import Ghost, fingerprint


class Standing(Enum):
    """How our game compares with theirs."""

    AHEAD = auto()
    LEVEL = auto()
    BEHIND = auto()


def standing(ours: Ghost, theirs: Ghost) -> Standing:
    """Return how our game stands against theirs. The better one cleared more, or won sooner."""
    our_rank, their_rank = ((each.cleared[-1], -each.time_ms * each.won) for each in (ours, theirs))
    if our_rank == their_rank:
        return Standing.LEVEL
    return Standing.AHEAD if our_rank > their_rank else Standing.BEHIND


def our_side(own: Sequence[Ghost], theirs: Ghost) -> int | None:
    """Return the index in `own`, which is oldest first, of the game that meets a link's ghost.

    A reply names the game that it raced, so both players compare the same two. Any other link meets
    the first game that was finished, unless the link is the player's own.
    """
    prints = list(map(fingerprint, own))
    if theirs.answers in prints:
        return prints.index(theirs.answers)
    if fingerprint(theirs) in prints:
        return None
    return next((index for index, each in enumerate(own) if each.result != "left"), None)
