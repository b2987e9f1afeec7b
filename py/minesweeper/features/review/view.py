"""What a replay shows beside the board."""

from typing import NamedTuple

from minesweeper.app import Item, Lists
from minesweeper.coach import review as coach
from minesweeper.features.review import GO_TO_STEP, words
from minesweeper.play.facing import Facing
from minesweeper.wording import coaching


class Review(NamedTuple):
    """The coach's review of a game, in words."""

    summary: str
    heading: str = ""
    lists: Lists = ()
    survival: tuple[tuple[int, float], ...] = ()
    """The steps at which the chance of having survived changes, and to what."""
    signs: tuple[tuple[int, str], ...] = ()
    """The steps to mark on the timeline, and their grades."""
    progress: float | None = None
    """The fraction done, while a long game is being graded."""


class ReplayPanel(NamedTuple):
    """A replay's controls, and its review."""

    step: int
    steps: int
    sentence: str
    is_playing: bool
    speed: float
    review: Review


def review_of(result: coach.Review, facing: Facing) -> Review:
    """Return the coach's review in words, with cells named for the way that the board faces."""
    signs = tuple((move.step, move.judgement.grade.value) for move in result.last_moments)
    moments = tuple(
        Item(*coaching.moment(move, facing), GO_TO_STEP, str(step), grade)
        for move, (step, grade) in zip(result.last_moments, signs, strict=True)
    )
    pauses = tuple(
        Item(*coaching.pause(pause, facing), GO_TO_STEP, str(pause.step)) for pause in result.pauses
    )
    lists = ((words.moments_title(), moments), (words.pauses_title(), pauses))
    return Review(
        summary=coaching.summary(result),
        heading=coaching.heading(result.verdict) if result.verdict else "",
        lists=tuple(each for each in lists if each[1]),
        survival=((0, 1.0), *result.survival_line),
        signs=signs,
    )
