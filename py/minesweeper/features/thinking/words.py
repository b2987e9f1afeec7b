"""What the tools for thinking say."""

from collections.abc import Mapping, Sequence

from minesweeper.features.thinking.supposing import MINE, SAFE, Breaks
from minesweeper.play.settings import Settings
from minesweeper.play.stance import Stance
from minesweeper.rules import Cell, Position
from minesweeper.wording.catalogue import (
    _,
    ngettext,
    pgettext,
    phrase,
    phrase_about,
    plural,
    sentences,
)
from minesweeper.wording.labels import key_name
from minesweeper.wording.pointing import ByPlace, capitalised
from minesweeper.wording.touching import or_for_knight

in_hand = phrase("Pencil: nothing opens")
put_down = phrase("Pencil down.")
pencil_is_off = phrase("The pencil is in Settings, under Tools for thinking.")
no_pencil_here = phrase("The pencil is for a board that you’re playing.")
no_help_in_hand = phrase("Put the pencil down first.")
only_hidden_cells = phrase("The pencil is for hidden cells with no flag.")
wiped = phrase("Pencil marks wiped.")
nothing_to_wipe = phrase("There are no pencil marks to wipe.")
mended = phrase("Nothing is broken now.")
put_out = phrase("Light off.")
nothing_to_light = phrase("Nothing is left to open around it.")

_it_touches = or_for_knight(
    plural("It touches {count} hidden cell.", "It touches {count} hidden cells."),
    plural("It reaches {count} hidden cell.", "It reaches {count} hidden cells."),
)
_touches = or_for_knight(phrase("{number} touches {cells}."), phrase("{number} reaches {cells}."))
_both_touch = or_for_knight(phrase("Both touch {cells}."), phrase("Both reach {cells}."))
_only_touches = or_for_knight(
    phrase("Only {number} touches {cells}."),
    phrase("Only {number} reaches {cells}."),
)

MADE = {
    SAFE: phrase_about("Pencilled safe at {place}."),
    MINE: phrase_about("Pencilled a mine at {place}."),
    "": phrase_about("Rubbed out the mark at {place}."),
}
PENCILLED = {"if-safe": phrase("pencilled safe"), "if-mine": phrase("pencilled mine")}
BROKEN = {
    "crowded": phrase_about("{number} (too many mines)"),
    "cramped": phrase_about("{number} (too little room)"),
}
"""What a screen reader calls a cell with each mark."""


def safe() -> str:
    return pgettext("a pencil mark", "Safe")


def mine() -> str:
    return pgettext("a pencil mark", "Mine")


def counted(number: int, left: int) -> str:
    if left >= 0:
        return _("{number} with {left} left", number=number, left=left)
    return ngettext(
        "{number} with {count} flag too many",
        "{number} with {count} flags too many",
        -left,
        number=number,
    )


def uses(kind: str, *, touch: bool) -> str:
    """Say how to make each mark, while a tap makes one of this kind."""
    if kind == MINE:
        if touch:
            return _("Tap for a mine. Hold for safe.")
        return _("Click for a mine. Right-click for safe.")
    if touch:
        return _("Tap for safe. Hold for a mine.")
    return _("Click for safe. Right-click for a mine.")


def taken(stance: Stance, settings: Settings, *, touch: bool) -> str:
    open_key, flag_key = map(key_name, settings.keys)
    keys = _("{open_key} for safe, {flag_key} for a mine.", open_key=open_key, flag_key=flag_key)
    how = keys if stance.shows_cursor else uses(stance.pencil, touch=touch)
    return sentences(_("Pencil in hand: nothing opens."), how)


def verdict(breaks: Breaks) -> tuple[str, str]:
    """Return a heading and a line on what is broken, for the eye."""
    numbers = len(breaks.crowded | breaks.cramped)
    heading = ngettext("That breaks {count} number", "That breaks {count} numbers", numbers)
    return heading if numbers else _("That breaks the mine count"), sentences(
        _("Too many mines.") if breaks.crowded else "",
        _("Too little room.") if breaks.cramped else "",
        _count(breaks),
    )


def broken(point: ByPlace, breaks: Breaks) -> str:
    """Say what is broken and where, for the ear."""
    crowded, cramped = sorted(breaks.crowded), sorted(breaks.cramped)
    return sentences(
        _("Too many mines for {numbers}.", numbers=point.numbers(crowded)) if crowded else "",
        _("Too little room for {numbers}.", numbers=point.numbers(cramped)) if cramped else "",
        _count(breaks),
    )


def _count(breaks: Breaks) -> str:
    if breaks.is_count_crowded:
        return _("There aren’t that many mines left.")
    return _("The mines that are left wouldn’t fit.") if breaks.is_count_cramped else ""


def lit(position: Position, hidden: Mapping[Cell, Sequence[Cell]]) -> str:
    """Say how many hidden cells one lit number has, or how many two of them share."""
    first, *others = hidden.values()
    if not others:
        touches = _it_touches(position)(len(first))
        return sentences(touches, _("Light another number to compare them."))
    if shared := len({*first} & {*others[0]}):
        return ngettext(
            "They share {count} hidden cell.", "They share {count} hidden cells.", shared
        )
    return _("They share no hidden cell.")


def lit_cells(point: ByPlace, hidden: Mapping[Cell, Sequence[Cell]]) -> str:
    """Name the hidden cells of one lit number, or those that two share and those they do not."""
    position = point.position
    if len(hidden) == 1:
        ((number, cells),) = hidden.items()
        parts = {"number": point.number(number), "cells": point.cells(cells, "")}
        return capitalised(_touches(position)(**parts))
    first, second = hidden.values()
    shared = [cell for cell in first if cell in second]
    both = _both_touch(position)(cells=point.cells(shared, "")) if shared else ""
    said = [lit(position, hidden), both]
    for number, cells in hidden.items():
        if own := [cell for cell in cells if cell not in shared]:
            parts = {"number": point.number(number), "cells": point.cells(own, "")}
            said.append(_only_touches(position)(**parts))
    return sentences(*said)
