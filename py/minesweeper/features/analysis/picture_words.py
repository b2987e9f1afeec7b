"""The messages of the page on which a screenshot is checked and mended."""

from minesweeper.pictures.reading import PictureReading
from minesweeper.rules import Face, Position
from minesweeper.solver.answers import Odds
from minesweeper.solver.edges import IfItEnds
from minesweeper.wording import analysis, posted
from minesweeper.wording.catalogue import _, if_any, ngettext, phrase, plural, sentences

title = phrase("Screenshot")
to_check = plural(
    "Check the {count} cell in an orange frame.", "Check the {count} cells in orange frames."
)
clash = phrase("The numbers in red frames cannot all be right. Tap a cell that was misread.")
accept = phrase("Accept as read")
go_on = phrase("Reasons and odds")


def size(picture: PictureReading) -> str:
    if picture.cut:
        return posted.part_of_board(picture.grid)
    sides = {"width": picture.grid.width, "height": picture.grid.height}
    if picture.unsure:
        return _("The picture shows {width}×{height} cells.", **sides)
    return _("The board is {width}×{height}.", **sides)


def answer(position: Position, odds: Odds, more: IfItEnds) -> str:
    """Say what the ticks and rings on the picture mean, or why there are none."""
    ticked = if_any(
        "{count} cell is safe: it has a green tick.",
        "{count} cells are safe: they have green ticks.",
        len(odds.safe),
    )
    ringed = if_any(
        "The cell in a dashed ring is safe only if the board ends here.",
        "The cells in dashed rings are safe only if the board ends here.",
        len(more.safe),
    )
    if odds.safe or more.safe:
        return sentences(ticked, ringed)
    if min(position.faces) > Face.EIGHT:
        return _("No number is open yet, so any cell is a guess.")
    return analysis.nothing_is_safe(position, odds, more)


def prompt(count: int) -> str:
    """Return the question above the faces to choose from, when `count` cells are picked."""
    if not count:
        return _("Misread? Tap a cell to mend all that look like it.")
    return ngettext(
        "{count} cell is picked. What is it?", "{count} cells are picked. What are they?", count
    )


def face_name(face: Face) -> str:
    names = {Face.BLANK: _("blank"), Face.HIDDEN: _("hidden"), Face.FLAG: _("flag")}
    return names.get(face, str(face.value))


def look_name(face: Face, count: int, *, is_doubtful: bool) -> str:
    name = face_name(face)
    if is_doubtful:
        return ngettext(
            "{count} doubtful cell read as {name}",
            "{count} doubtful cells read as {name}",
            count,
            name=name,
        )
    return ngettext("{count} cell read as {name}", "{count} cells read as {name}", count, name=name)


def mended(face: Face, count: int) -> str:
    name = face_name(face)
    return ngettext(
        "{count} cell now reads as {name}.", "{count} cells now read as {name}.", count, name=name
    )
