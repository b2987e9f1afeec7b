"""Decodes a picture with Pillow. The page has the browser do it, and is never sent this."""

from io import BytesIO

from PIL import Image, ImageOps

from minesweeper.pictures.headers import check_picture, undecodable
from minesweeper.pictures.pixels import Pixels
from minesweeper.records import check_size


def decode(data: bytes) -> Pixels:
    check_size(len(data))
    check_picture(data)
    try:
        image = ImageOps.exif_transpose(Image.open(BytesIO(data)))
        if image.mode.startswith("I"):
            # Pillow would clip 16 bits of grey to 8, and not scale them.
            image = image.point(lambda grey: grey / 257)
        upright = image.convert("RGBA")
    except (OSError, SyntaxError, ValueError, RuntimeError, Image.DecompressionBombError):
        raise undecodable(data) from None
    opaque = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
    return Pixels(*opaque.size, opaque.tobytes())
