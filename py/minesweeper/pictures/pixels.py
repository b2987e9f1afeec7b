"""A decoded picture, and the two ways to run through it."""

from dataclasses import dataclass

from minesweeper.records.errors import Cause, UnreadableError

MAX_PIXELS = 25_000_000
_GREEN = 1


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise UnreadableError(Cause.TOO_MANY_PIXELS, millions=MAX_PIXELS // 1_000_000)


@dataclass(frozen=True, slots=True)
class Scan:
    """A picture as its rows, or as its columns: `count` lines, each of `length` pixels."""

    rgba: bytes | bytearray
    length: int
    count: int
    pixel_bytes: int
    line_bytes: int

    def line(self, index: int) -> bytes | bytearray:
        """Its green, which is most of its brightness and costs only a slice."""
        start = index * self.line_bytes + _GREEN
        return self.rgba[start : start + self.length * self.pixel_bytes : self.pixel_bytes]


@dataclass(frozen=True, slots=True)
class Pixels:
    width: int
    height: int
    rgba: bytes | bytearray
    """Four bytes to a pixel, along the rows. The fourth is not looked at."""

    @property
    def scans(self) -> tuple[Scan, Scan]:
        """Along x, then along y."""
        row_bytes = 4 * self.width
        return (
            Scan(self.rgba, self.width, self.height, 4, row_bytes),
            Scan(self.rgba, self.height, self.width, row_bytes, 4),
        )
