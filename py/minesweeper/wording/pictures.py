"""The messages about a screenshot that the API and the command line also use."""

from minesweeper.pictures.reading import PictureReading
from minesweeper.wording.catalogue import ngettext, phrase

reading = phrase("Reading the picture…")
too_unsure = phrase("This needs a picture of the whole board, with every cell easy to read.")


def assumed(picture: PictureReading) -> str:
    """Say how many cells are doubtful, unless `posted.sides` counts them all as left out."""
    count = len(picture.doubtful)
    doubts = ngettext("{count} cell is doubtful.", "{count} cells are doubtful.", count)
    return doubts if picture.doubtful & picture.covered else ""
