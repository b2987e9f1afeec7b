"""Metasweeper's `.evfs`: many EVF replays, one after another.

One can be far larger than any single file may, so it is never read whole.
"""

from typing import NamedTuple

from minesweeper.formats.binary import Fields
from minesweeper.records import Cause, UnreadableError
from minesweeper.records.names import read_name

MOST_REPLAYS = 20_000
"""The most replays that are taken at a time from a bundle or a folder."""
_LONGEST_HEAD = 1024
_BYTES_A_READ = 65_536  # Many heads at a time, as each read takes the browser a while.


class Member(NamedTuple):
    name: str
    start: int
    size: int


def is_bundle(name: str) -> bool:
    return name.lower().endswith(".evfs")


class Bundle:
    """An index of a bundle's replays. `take` the `wanted` bytes until it wants none."""

    def __init__(self, size: int) -> None:
        self.members: list[Member] = []
        """The replays found so far, which are whole even if the bundle is not."""
        self._size, self._offset, self._checksum_bytes = size, 0, 0

    @property
    def wanted(self) -> tuple[int, int] | None:
        """The start and stop of the bytes to read next, or None once the index is whole."""
        is_done = 0 < self._size == self._offset
        return None if is_done else (self._offset, self._offset + _BYTES_A_READ)

    def take(self, data: bytes) -> None:
        first = self._offset
        self._take_head(data[:_LONGEST_HEAD])
        while self.wanted and (start := self._offset - first) + _LONGEST_HEAD <= len(data):
            self._take_head(data[start : start + _LONGEST_HEAD])

    def _take_head(self, data: bytes) -> None:
        fields = Fields(data)
        if not self._offset:
            if fields.number():
                raise UnreadableError(Cause.NOT_EVFS)
            self._checksum_bytes, self._offset = fields.number(2), fields.offset
            return
        if len(self.members) == MOST_REPLAYS:
            self.members.clear()
            raise UnreadableError(Cause.TOO_MANY_REPLAYS, limit=MOST_REPLAYS)
        name, size = read_name(fields.until(b"\0"), "utf-8"), fields.number(4)
        start = self._offset + fields.offset
        self._offset = start + size + self._checksum_bytes
        if self._offset > self._size:
            raise UnreadableError(Cause.CUT_SHORT)
        self.members.append(Member(name, start, size))
