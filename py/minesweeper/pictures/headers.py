"""Knows a picture's file by its first bytes, and its size before anything is decoded."""

import re
import struct
from math import prod

from minesweeper.records import Cause, UnreadableError

MAX_PIXELS = 25_000_000
_SIGNATURES = re.compile(
    rb"(?P<png>\x89PNG\r\n)|(?P<jpeg>\xff\xd8\xff)|(?P<webp>RIFF....WEBP)"
    rb"|(?P<gif>GIF8[79]a)|(?P<bmp>BM....\0\0\0\0)"
    rb"|(?P<avif>\0...ftyp(?:....){0,8}?avi[fs])|(?P<heic>\0...ftyp(?:....){0,8}?he[iv][cxms])",
    re.DOTALL,
)
_NOT_EVERYWHERE = ("avif", "heic")
"""The formats that only some browsers, and some builds of Pillow, can decode."""
_IMAGE_EXTENT = re.compile(rb"\0\0\0\x14ispe\0\0\0\0(.{8})", re.DOTALL)
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 2000


def is_picture(data: bytes) -> bool:
    return bool(_SIGNATURES.match(data))


def undecodable(data: bytes) -> UnreadableError:
    """Return the error for a picture that the decoder gave up on."""
    kind = _SIGNATURES.match(data)
    if kind and kind.lastgroup in _NOT_EVERYWHERE:
        return UnreadableError(Cause.PICTURE_FORMAT, format=kind.lastgroup.upper())
    return UnreadableError(Cause.PICTURE_DAMAGED)


def check_picture(data: bytes) -> None:
    """Raise `UnreadableError` unless the header is a picture's, and of a size that fits memory."""
    kind = _SIGNATURES.match(data)
    if not kind:
        raise UnreadableError(Cause.NOT_A_PICTURE)
    try:
        width, height = _size(kind.lastgroup, data)
    except struct.error:
        raise UnreadableError(Cause.PICTURE_DAMAGED) from None
    if abs(width * height) > MAX_PIXELS:
        raise UnreadableError(Cause.TOO_MANY_PIXELS, millions=MAX_PIXELS // 1_000_000)


def _size(kind: str | None, data: bytes) -> tuple[int, ...]:
    match kind, data[12:16]:
        case "png", _:
            return struct.unpack_from(">II", data, 16)
        case "gif", _:
            return struct.unpack_from("<HH", data, 6)
        case "bmp", _:
            return struct.unpack_from("<ii", data, 18)
        case "avif" | "heic", _:
            # Tiles and thumbnails have their sizes stated too.
            sizes = (struct.unpack(">II", each[1]) for each in _IMAGE_EXTENT.finditer(data))
            return max(sizes, key=prod, default=(0, 0))
        case "webp", b"VP8 ":
            return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
        case "webp", b"VP8L":
            (both,) = struct.unpack_from("<I", data, 21)
            return 1 + (both & 0x3FFF), 1 + (both >> 14 & 0x3FFF)
        case "webp", _:
            sides = struct.unpack_from("3s3s", data, 24)
            return tuple(1 + int.from_bytes(side, "little") for side in sides)
    return _jpeg_size(data)


def _jpeg_size(data: bytes) -> tuple[int, ...]:
    at = 2
    for _ in range(_MOST_JPEG_SEGMENTS):
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)[::-1]
        at += 1 if marker == 0xFF else 2 + length
    raise UnreadableError(Cause.PICTURE_DAMAGED)
