"""Decodes a picture with Pillow. The page has the browser do it, and is never sent this."""

from io import BytesIO

from PIL import Image, ImageOps

from minesweeper.pictures.headers import check_picture
from minesweeper.pictures.pixels import Pixels
from minesweeper.records.errors import Cause, UnreadableError, check_size


def decode(data: bytes) -> Pixels:
    check_size(len(data))
    check_picture(data)
    try:
        upright = ImageOps.exif_transpose(Image.open(BytesIO(data))).convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise UnreadableError(Cause.PICTURE_DAMAGED) from None
    opaque = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
    return Pixels(*opaque.size, opaque.tobytes())
