"""What was assumed in reading a posted grid."""

from collections.abc import Sequence

from minesweeper.records.posted.reading import Assumption, CountOnLine, Meaning, OtherSize, Role
from minesweeper.wording.catalogue import _, listed, ngettext, phrase, sentences

whole_board = phrase("This is a whole board, so it is shown solved.")


def assumed(assumptions: Sequence[Assumption]) -> str:
    meanings = [meaning(each) for each in assumptions if isinstance(each, Meaning)]
    parts = [_("Read {meanings}.", meanings=listed(meanings))] if meanings else []
    for each in assumptions:
        if isinstance(each, CountOnLine):
            count = ngettext(
                "Took line {line} to mean {count} mine in all.",
                "Took line {line} to mean {count} mines in all.",
                each.mines,
                line=each.line,
            )
            parts.append(count)
        elif isinstance(each, OtherSize):
            warning = _(
                "Line {line} speaks of {width}×{height}. If this is only a part of that board, "
                "what is said at its cut edges does not hold.",
                **each._asdict(),
            )
            parts.append(warning)
    return sentences(*parts)


def meaning(each: Meaning) -> str:
    symbol = _("an empty cell") if each.symbol == " " else _("“{symbol}”", symbol=each.symbol)
    match each.role:
        case Role.BLANK:
            return _("{symbol} as blank", symbol=symbol)
        case Role.HIDDEN:
            return _("{symbol} as hidden", symbol=symbol)
        case Role.FLAG:
            return _("{symbol} as a flag", symbol=symbol)
        case Role.MINE:
            return _("{symbol} as a mine", symbol=symbol)
