"""The messages about what was assumed in reading a posted grid."""

from collections.abc import Sequence

from minesweeper.formats.posted.reading import (
    ROW_NUMBER,
    Assumption,
    CountOnLine,
    Letters,
    Meaning,
    OtherSize,
    Role,
    RowNumbers,
)
from minesweeper.records.crop import as_crop
from minesweeper.rules import Grid, Position
from minesweeper.wording.catalogue import _, if_any, listed, ngettext, phrase, sentences

whole_board = phrase("That’s a whole board with its mines, so here it is solved.")


def assumed(assumptions: Sequence[Assumption]) -> str:
    meanings = [_meaning(each) for each in assumptions if isinstance(each, Meaning)]
    took = _("Took {meanings}.", meanings=listed(meanings)) if meanings else ""
    return sentences(took, *map(_other_assumption, assumptions))


def _other_assumption(each: Assumption) -> str:
    match each:
        case CountOnLine():
            return ngettext(
                "Took line {line} to mean {count} mine in all.",
                "Took line {line} to mean {count} mines in all.",
                each.mines,
                line=each.line,
            )
        case OtherSize():
            return _(
                "Line {line} says {width}×{height}, so this may be part of that board.",
                **each._asdict(),
            )
        case Letters():
            return _("Took the letters {first} to {last} as hidden cells.", **each._asdict())
    return _("Took the first column as row numbers.") if isinstance(each, RowNumbers) else ""


def sides(position: Position) -> str:
    """Say what is known of where the board ends, and what was left out. Empty for a whole board."""
    crop = as_crop(position)
    unsure = (
        _("The board may go on past the edges, and the answer allows for that.")
        if crop.unsure
        else ""
    )
    return sentences(part_of_board(crop.grid) if crop.cut else unsure, left_out(len(crop.left_out)))


def part_of_board(grid: Grid) -> str:
    return _("This is part of a board, {width}×{height}.", width=grid.width, height=grid.height)


def left_out(count: int) -> str:
    return if_any(
        "{count} hard-to-read cell counts as hidden, so the answer ignores the mine count.",
        "{count} hard-to-read cells count as hidden, so the answer ignores the mine count.",
        count,
    )


def choice(assumptions: Sequence[Assumption], symbol: str) -> str:
    """Say what one of two readings makes of the symbol in doubt, or else of the first column."""
    if symbol == ROW_NUMBER:
        if any(isinstance(each, RowNumbers) for each in assumptions):
            return _("The first column numbers the rows")
        return _("The first column is part of the board")
    is_blank = Meaning(symbol, Role.BLANK) in assumptions or (
        symbol == "." and not any(each[0] == "." for each in assumptions)
    )
    if symbol == " ":
        return _("An empty cell is open") if is_blank else _("An empty cell is hidden")
    if is_blank:
        return _("“{symbol}” is an open blank", symbol=symbol)
    return _("“{symbol}” is not open", symbol=symbol)


def _meaning(each: Meaning) -> str:
    symbol = _("an empty cell") if each.symbol == " " else _("“{symbol}”", symbol=each.symbol)
    return {
        Role.BLANK: _("{symbol} as blank", symbol=symbol),
        Role.HIDDEN: _("{symbol} as hidden", symbol=symbol),
        Role.FLAG: _("{symbol} as a flag", symbol=symbol),
        Role.MINE: _("{symbol} as a mine", symbol=symbol),
    }[each.role]
