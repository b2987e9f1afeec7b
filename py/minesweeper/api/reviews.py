"""The coach's review of a game."""

from dataclasses import dataclass, field

from minesweeper.api.arguments import record_of
from minesweeper.coach import review as coach
from minesweeper.jobs import finish
from minesweeper.play.facing import Facing
from minesweeper.records.playback import Playback
from minesweeper.rules import Cell, Game
from minesweeper.wording import coaching
from minesweeper.wording.pointing import ByPlace


@dataclass(frozen=True, slots=True)
class Review:
    verdict: str | None
    """The cause of the loss, or None if the game was not lost."""
    moves: list[tuple[Cell, str, float]] = field(repr=False)
    """Each graded move's cell, grade and risk."""
    text: str

    def __str__(self) -> str:
        return self.text


def review(game: Game) -> Review:
    """Return the coach's grade for each move, and its verdict on a loss."""
    result = finish(coach.review(finish(Playback.building(record_of(game)))))
    loss, facing = result.verdict, Facing(game.position.grid)
    lines = [coaching.whole_verdict(loss, ByPlace(loss.position))] if loss else []
    lines.append(coaching.summary(result))
    lines += ["  {}. {}".format(*coaching.moment(move, facing)) for move in result.moments]
    moves = [(each.cell, each.judgement.grade.value, each.judgement.risk) for each in result.moves]
    return Review(loss.cause.value if loss else None, moves, "\n".join(lines))
