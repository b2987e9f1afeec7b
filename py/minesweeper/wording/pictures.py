"""What is said of a screenshot."""

from minesweeper.pictures.reading import PictureReading
from minesweeper.wording.catalogue import _, ngettext


def reading() -> str:
    return _("Reading the picture…")


def assumed(picture: PictureReading) -> str:
    """Count the doubtful cells, unless `posted.sides` counts them all as left out."""
    count = len(picture.doubtful)
    doubts = ngettext("{count} cell is doubtful.", "{count} cells are doubtful.", count)
    return doubts if picture.doubtful & picture.covered else ""


def too_unsure() -> str:
    return _("Only a picture that is read whole and without doubt will do here.")
