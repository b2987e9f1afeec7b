"""The announcements that a screen reader makes after each action."""

from minesweeper.play.cursor import Direction
from minesweeper.play.facing import Facing
from minesweeper.records.record import LOGICS, Level
from minesweeper.rules import Face, Move, Outcome, Position, Shape, moves
from minesweeper.wording import labels, solving
from minesweeper.wording.catalogue import (
    _,
    if_any,
    ngettext,
    phrase,
    plural,
    sentences,
)
from minesweeper.wording.cells import duration, place, size, state_at
from minesweeper.wording.touching import or_for_knight

game_over = phrase("This game is over. Press N for a new one.")
nothing_to_take_back = phrase("There’s no game to go back to.")
last_game_waits = phrase("Your last game is waiting in the menu.")
back_at_game = phrase("Back at your game.")
paused = phrase("Paused. Press Enter or Resume to go on.")
resumed = phrase("Resumed.")
nothing_to_pause = phrase("No game is running.")
no_work = phrase("No number has anything left to open.")
still_opening = phrase("Your link is still opening.")
cell_size = plural("Cells are {count} pixel wide.", "Cells are {count} pixels wide.")

_touches_flags = or_for_knight(
    plural(
        "Nothing opened: this {number} touches {count} flag.",
        "Nothing opened: this {number} touches {count} flags.",
    ),
    plural(
        "Nothing opened: this {number} reaches {count} flag.",
        "Nothing opened: this {number} reaches {count} flags.",
    ),
)
_EDGES = {
    Direction.UP: phrase("Top edge."),
    Direction.DOWN: phrase("Bottom edge."),
    Direction.LEFT: phrase("Left edge."),
    Direction.RIGHT: phrase("Right edge."),
}


def entered(cell: str, open_key: str, flag_key: str) -> str:
    return _(
        "On {cell}. Arrows move, {open_key} opens, {flag_key} flags, "
        "and question mark lists all keys.",
        cell=cell,
        open_key=open_key,
        flag_key=flag_key,
    )


def after_moves(
    played: list[tuple[Move, Outcome]], position: Position, facing: Facing, elapsed_ms: int
) -> str:
    outcomes = [outcome for _move, outcome in played]
    if len(played) == 1 or isinstance(outcomes[-1], moves.Won | moves.Lost):
        return after_move(*played[-1], position, facing, elapsed_ms)
    flagged = outcomes.count(moves.Flagged())
    opened = sum(len(outcome.cells) for outcome in outcomes if isinstance(outcome, moves.Opened))
    return sentences(
        if_any("Flagged {count} cell.", "Flagged {count} cells.", flagged),
        if_any("Opened {count} cell.", "Opened {count} cells.", opened),
        mines_left(position),
    )


def after_move(
    move: Move, outcome: Outcome, position: Position, facing: Facing, elapsed_ms: int
) -> str:
    here = place(facing, move.cell)
    match outcome:
        case moves.Opened((cell,)):
            found = state_at(position, cell)
            return _("Opened {state} at {place}.", state=found, place=place(facing, cell))
        case moves.Opened(cells) if position.grid.shape is Shape.KNIGHT:  # They lie far apart.
            return ngettext("Opened {count} cell.", "Opened {count} cells.", len(cells))
        case moves.Opened(cells):
            return ngettext(
                "Opened {count} cell around {place}.",
                "Opened {count} cells around {place}.",
                len(cells),
                place=here,
            )
        case moves.Flagged():
            return sentences(_("Flagged {place}.", place=here), mines_left(position))
        case moves.Unflagged():
            return sentences(_("Removed the flag at {place}.", place=here), mines_left(position))
        case moves.Questioned(is_on=True):
            return _("Question mark at {place}.", place=here)
        case moves.Questioned():
            return _("Removed the question mark at {place}.", place=here)
        case moves.Won():
            return _("You won in {time}!", time=duration(elapsed_ms))
        case moves.Lost(hit):
            mine, time = place(facing, hit[0]), duration(elapsed_ms)
            return _("You hit a mine at {place} and lost after {time}.", place=mine, time=time)
        case moves.Unchanged():
            return _why_unchanged(move, position)


def _why_unchanged(move: Move, position: Position) -> str:
    face = position.face(move.cell)
    if isinstance(move, moves.Flag | moves.Question):
        return _("You can’t flag an open cell.")
    if face is Face.FLAG:
        return _("That cell has a flag. Take it off first.")
    if face is Face.HIDDEN:
        return _("You can only open around a number.")
    if not position.around(move.cell, Face.HIDDEN):
        return _("Nothing is left to open around this cell.")
    flags = len(position.around(move.cell, Face.FLAG))
    return _touches_flags(position)(flags, number=state_at(position, move.cell))


def mines_left(position: Position) -> str:
    left = position.mines_left
    if left is None:
        return _("This board has no mine count.")
    if left < 0:
        return ngettext("{count} flag too many.", "{count} flags too many.", -left)
    return ngettext("{count} mine left.", "{count} mines left.", left)


def edge(direction: Direction) -> str:
    return _EDGES[direction]()


def new_game(facing: Facing, mines: int, level: Level, *, can_take_back: bool) -> str:
    if level is Level.FAIR:
        game = ngettext(
            "New Fair game, {size} with {count} mine.",
            "New Fair game, {size} with {count} mines.",
            mines,
            size=size(facing),
        )
    elif level is Level.DEEP:
        game = ngettext(
            "New deep game, {size} with {count} mine.",
            "New deep game, {size} with {count} mines.",
            mines,
            size=size(facing),
        )
    elif level in LOGICS:
        game = ngettext(
            "New no-guess game, {size} with {count} mine.",
            "New no-guess game, {size} with {count} mines.",
            mines,
            size=size(facing),
        )
    else:
        game = ngettext(
            "New game, {size} with {count} mine.",
            "New game, {size} with {count} mines.",
            mines,
            size=size(facing),
        )
    start = solving.start_at_the_mark() if level is Level.DEEP else ""
    back = _("Press U to go back to the last one.") if can_take_back else ""
    return sentences(game, labels.what_numbers_count(facing.grid.shape), start, back)


def taken_back(position: Position, *, is_paused: bool) -> str:
    return sentences(_("Back in your last game."), paused() if is_paused else mines_left(position))


def sound(*, on: bool) -> str:
    return _("Sound on.") if on else _("Sound off.")


def mode(*, flags: bool) -> str:
    return _("Flag mode: a tap flags.") if flags else _("Dig mode: a tap opens.")


def turned(facing: Facing) -> str:
    return _("The board has turned with the screen, and is now {size}.", size=size(facing))
