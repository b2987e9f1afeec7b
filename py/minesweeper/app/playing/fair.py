"""Plays the moves of a Fair game, each on a layout that gives it what the rule says it earns."""

from collections.abc import Callable

from minesweeper.app import hooks
from minesweeper.app.core import App, handles
from minesweeper.app.view import Annotation
from minesweeper.coach.fair import rule_on
from minesweeper.coach.grades import Grade, cells_opened_by
from minesweeper.play.round import Stage
from minesweeper.rules import Cell, Move, Open, Position
from minesweeper.wording import coaching, solving


@handles(hooks.PLAY_FAIR)
async def _play(app: App, moves: list[Move], play: Callable[[list[Move]], None]) -> None:
    record, position = app.game.record, app.game.position
    assert record.layout
    with app.waiting(solving.thinking()):
        ruling = rule_on(_cells(moves, position), position, record.layout, app.ports.random)
        judgement, layout = await app.think(ruling)
    if app.game.stage is not Stage.RUNNING:
        return
    if not layout:
        app.take_over()  # Or the adviser would try the same cell for ever.
        app.tell(coaching.stays_shut())
        return
    if layout is not record.layout:
        app.lay_mines(layout, record.start)
    play(moves)
    if judgement.grade is Grade.FORCED_GUESS and not app.game.is_over:
        app.annotate(Annotation.of(line := coaching.fair_rule(judgement)))
        app.announce(line, follows=True)


def _cells(moves: list[Move], position: Position) -> tuple[Cell, ...]:
    """Return the cells that `moves` open. Only a move on its own can be a chord, or meet a flag."""
    if len(moves) == 1:
        return cells_opened_by(moves[0], position)
    return tuple(move.cell for move in moves if isinstance(move, Open))
