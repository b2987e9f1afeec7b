"""What a bot did wrong, and how it scored."""

from minesweeper.bots.errors import BotError, Fault
from minesweeper.bots.messages import MOST_PRINTED
from minesweeper.bots.score import Tally
from minesweeper.wording.catalogue import _, ngettext, number, sentences, signed


def fault(error: BotError) -> str:
    """`details(error)` goes under it."""
    given, cell = error.given, error.cell
    match error.fault:
        case Fault.RAISED if error.line:
            return _("Your bot has an error on line {line}.", line=error.line)
        case Fault.RAISED:
            return _("Your bot could not be called as move(position).")
        case Fault.NOT_IMPORTED:
            return _(
                "Line {line} needs “from minesweeper.api import {name}” at the top of the file.",
                line=error.line,
                name=given,
            )
        case Fault.NO_FUNCTION:
            return _("A bot needs a function that begins “def move(position):”.")
        case Fault.NO_MOVE:
            return _(
                "move() returned {given}, which is no move. Does every path end in a return? "
                "When nothing is certain, it has to guess.",
                given=given,
            )
        case Fault.NOT_A_MOVE:
            return _(
                "move() returned {given}. It must return a cell, an Open, a Flag, "
                "or a list of them.",
                given=given,
            )
        case Fault.A_PAIR:
            return _(
                "move() returned {given}, but a cell is one number. "
                "position.grid.cell(x, y) gives it.",
                given=given,
            )
        case Fault.OFF_BOARD:
            return _("move() returned cell {given}, which is not on the board.", given=given)
        case Fault.ALREADY_OPEN:
            return _(
                "Cell {cell} is already open, so the move changed nothing. "
                "position.hidden() lists the cells that are left.",
                cell=cell,
            )
        case Fault.FLAGGED:
            return _(
                "Cell {cell} has a flag, so it did not open. Flag({cell}) takes the flag off.",
                cell=cell,
            )
        case Fault.FLAG_LOOP:
            return _(
                "The flag on cell {cell} keeps going on and off. "
                "Flag takes off a flag that is there, so flag only hidden cells.",
                cell=cell,
            )
        case Fault.BAD_METADATA:
            return _(
                "The block at “# /// script” cannot be read. It needs a line like "
                '# dependencies = ["name"], and a last line “# ///”.'
            )
        case Fault.BAD_SOURCE:
            return _(
                "The page can’t get “{package}” from where [tool.uv.sources] says. "
                "It only follows a source that names one of the bot’s indexes.",
                package=error.given,
            )
        case Fault.NOT_INSTALLED:
            return _(
                "A package could not be installed. "
                "It must be pure Python, and an index needs a connection."
            )
        case Fault.FLOOD:
            return _(
                "Your bot was stopped, for it printed over {limit} characters in one turn.",
                limit=number(MOST_PRINTED),
            )
        case Fault.CRASHED:
            return _("Your bot’s Python broke down. The next run gets a new one.")
        case Fault.NOT_STARTED:
            return _("The bots’ Python could not start. Check your connection, and try again.")


def details(error: BotError) -> str:
    """Python's own words, if it had any."""
    has_any = error.fault in (Fault.RAISED, Fault.BAD_METADATA, Fault.NOT_INSTALLED)
    return error.given if has_any else ""


def report(error: BotError) -> str:
    """All of it as plain text, with the position."""
    lines = [fault(error), details(error)]
    if error.position:
        lines += [_("In game {game}, it was given:", game=error.game + 1), str(error.position)]
    return "\n".join(filter(None, lines))


def difference(tally: Tally) -> str:
    low, high = tally.difference_interval
    figures = _(
        "Paired difference: {points} points (95% interval {low} to {high}).",
        points=_points(tally.difference),
        low=_points(low),
        high=_points(high),
    )
    return sentences(figures, _("Too close to call.") if low <= 0 <= high else "")


def score(tally: Tally) -> str:
    return sentences(wins(tally), difference(tally))


def wins(tally: Tally) -> str:
    return ngettext(
        "Your bot won {wins} of {count} game, and the adviser {adviser}.",
        "Your bot won {wins} of {count} games, and the adviser {adviser}.",
        tally.games,
        wins=number(tally.wins),
        adviser=number(tally.adviser_wins),
    )


def _points(fraction: float) -> str:
    return signed(100 * fraction, 1)
