"""The coach's review of a game, as the panel beside its replay shows it."""

from minesweeper.app.sheets import Item
from minesweeper.coach import review as coach
from minesweeper.features.review import GO_TO_STEP, words
from minesweeper.features.review.view import Review
from minesweeper.play.facing import Facing
from minesweeper.wording import coaching


def review_of(result: coach.Review, facing: Facing) -> Review:
    moments = tuple(
        Item(*coaching.moment(move, facing), GO_TO_STEP, str(move.step), _grade(move))
        for move in result.last_moments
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
        signs=tuple((move.step, _grade(move)) for move in result.last_moments),
    )


def _grade(move: coach.GradedMove) -> str:
    return move.judgement.grade.value
