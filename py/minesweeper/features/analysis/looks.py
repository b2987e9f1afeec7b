"""The buttons by which a screenshot's cells are mended, one for all the cells that look alike."""

from collections import Counter

from minesweeper.features.analysis import picture_words
from minesweeper.features.analysis.view import LookButton
from minesweeper.pictures.reading import PictureReading
from minesweeper.rules import Cell, Face


def samples(reading: PictureReading) -> list[Cell]:
    """Return a cell of each look: the doubtful ones first, and then by face."""
    firsts = {look: cell for cell, look in reversed(list(enumerate(reading.looks)))}
    firsts |= {reading.looks[cell]: cell for cell in reading.doubtful}
    return sorted(
        firsts.values(), key=lambda cell: (cell not in reading.doubtful, reading.faces[cell])
    )


def buttons(
    reading: PictureReading, cells: list[Cell], picked: Cell | None
) -> tuple[LookButton, ...]:
    """Return the button for the look of each of `cells`."""
    counts, found = Counter(reading.looks), []
    for cell in cells:
        face, look = Face(reading.faces[cell]), reading.looks[cell]
        is_doubtful = cell in reading.doubtful
        name = picture_words.look_name(face, counts[look], is_doubtful=is_doubtful)
        is_picked = picked is not None and look == reading.looks[picked]
        found.append(LookButton(cell, face, name, is_doubtful, is_picked))
    return tuple(found)
