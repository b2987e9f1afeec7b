"""The one sentence that the live region says for each action."""

from minesweeper.play.cursor import Direction
from minesweeper.play.facing import Facing
from minesweeper.rules.board import Board, Logic
from minesweeper.rules.moves import (
    Flag,
    Flagged,
    Lost,
    Move,
    Opened,
    Outcome,
    Question,
    Questioned,
    Unchanged,
    Unflagged,
    Won,
)
from minesweeper.rules.position import Face, Position
from minesweeper.wording.cells import amount, duration, place, size, state

GAME_OVER = "This game is over; press N or Play again for another."
NOTHING_TO_TAKE_BACK = "There is no game to go back to."
PAUSED = "Paused; press Space or Resume to go on."
RESUMED = "Resumed."
NOTHING_TO_PAUSE = "No game is running."
NO_WORK = "No number has anything left to open."

_EDGES = {
    Direction.UP: "Top edge.",
    Direction.DOWN: "Bottom edge.",
    Direction.LEFT: "Left edge.",
    Direction.RIGHT: "Right edge.",
}


def after_moves(
    played: list[tuple[Move, Outcome]], position: Position, facing: Facing, elapsed_ms: int
) -> str:
    outcomes = [outcome for _, outcome in played]
    if len(played) == 1 or isinstance(outcomes[-1], Won | Lost):
        return after_move(*played[-1], position, facing, elapsed_ms)
    opened = sum(len(outcome.cells) for outcome in outcomes if isinstance(outcome, Opened))
    deeds = [f"flagged {amount(outcomes.count(Flagged()), 'cell')}"] * (Flagged() in outcomes)
    deeds += [f"opened {amount(opened, 'cell')}"] * (opened > 0)
    return f"{' and '.join(deeds).capitalize()}; {mines_left(position)}."


def after_move(
    move: Move, outcome: Outcome, position: Position, facing: Facing, elapsed_ms: int
) -> str:
    here = place(facing, move.cell)
    match outcome:
        case Opened((cell,)):
            return f"Opened {state(position.face(cell))} at {place(facing, cell)}."
        case Opened(cells):
            return f"Opened {amount(len(cells), 'cell')} around {here}."
        case Flagged():
            return f"Flagged {here}; {mines_left(position)}."
        case Unflagged():
            return f"Removed the flag at {here}; {mines_left(position)}."
        case Questioned(is_on):
            return f"{'Question mark' if is_on else 'Removed the question mark'} at {here}."
        case Won():
            return f"You won in {duration(elapsed_ms)}!"
        case Lost(hit):
            where = place(facing, hit[0])
            return f"You hit a mine at {where} and lost after {duration(elapsed_ms)}."
        case Unchanged():
            return _why_unchanged(move, position)


def _why_unchanged(move: Move, position: Position) -> str:
    face = position.face(move.cell)
    if isinstance(move, Flag | Question):
        return "An open cell cannot be flagged."
    if face is Face.FLAG:
        return "This cell is flagged; remove the flag to open it."
    if face is Face.HIDDEN:
        return "Only an open number can be chorded."
    if not position.around(move.cell, Face.HIDDEN):
        return "Nothing is left to open around this cell."
    flags = amount(len(position.around(move.cell, Face.FLAG)), "flag")
    return f"Nothing opened: this {state(face)} has {flags} next to it."


def mines_left(position: Position) -> str:
    left = position.mines_left
    return f"{amount(left, 'mine')} left" if left >= 0 else f"{amount(-left, 'flag')} too many"


def edge(direction: Direction) -> str:
    return _EDGES[direction]


def new_game(board: Board, facing: Facing, logic: Logic | None, *, can_take_back: bool) -> str:
    way_back = "; press U to go back to the last one" if can_take_back else ""
    kind = f"{size(facing)} with {amount(board.mines, 'mine')}"
    return f"New {'no-guess ' if logic else ''}game, {kind}{way_back}."


def taken_back(position: Position) -> str:
    return f"Back in your last game, with {mines_left(position)}."


def sound(*, on: bool) -> str:
    return "Sound on." if on else "Sound off."


def mode(*, flags: bool) -> str:
    return "Flag mode: a tap flags." if flags else "Dig mode: a tap opens."


def turned(facing: Facing) -> str:
    return f"The board has turned with the screen, and is now {size(facing)}."


def cell_size(pixels: int) -> str:
    return f"Cells are {pixels} pixels wide."


def entered(cell_name: str) -> str:
    return f"On {cell_name}. Arrows move, Space opens, F flags, and question mark lists all keys."


def closed(*, is_paused: bool) -> str:
    return f"Back at your game. {PAUSED}" if is_paused else "Back at your game."
