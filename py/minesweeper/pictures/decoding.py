"""Decodes a picture with Pillow. The page has the browser do it, and is never sent this."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from minesweeper.pictures.pixels import MAX_PIXELS, Pixels, check_pixels
from minesweeper.records.errors import Cause, UnreadableError

_KINDS = "PNG", "JPEG", "WEBP", "GIF", "BMP"


def decode(data: bytes) -> Pixels:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            file = Image.open(BytesIO(data), formats=_KINDS)
        check_pixels(*file.size)
        upright = ImageOps.exif_transpose(file).convert("RGBA")
    except Image.DecompressionBombError:
        raise UnreadableError(Cause.TOO_MANY_PIXELS, millions=MAX_PIXELS // 1_000_000) from None
    except UnreadableError:
        raise
    except (OSError, SyntaxError, ValueError):
        raise UnreadableError(Cause.PICTURE_DAMAGED) from None
    opaque = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
    return Pixels(*opaque.size, opaque.tobytes())
