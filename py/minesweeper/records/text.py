"""Bytes as text, and text as lines."""

import codecs
import json

from minesweeper.jobs import Job
from minesweeper.records.errors import Cause, UnreadableError

_BYTES_A_SLICE = 262_144


def decoder_for(start: bytes, errors: str) -> codecs.IncrementalDecoder:
    """For UTF-8, 16 or 32, which the first four bytes tell apart."""
    return codecs.getincrementaldecoder(json.detect_encoding(start))(errors)


def states_its_encoding(start: bytes) -> bool:
    """Whether a text has a byte order mark, or is in UTF-16 or 32."""
    return json.detect_encoding(start) != "utf-8"


def decoding(data: bytes) -> Job[str]:
    """Stray bytes are kept, since a title or a player's name may be in any encoding."""
    decoder, pieces = decoder_for(data, "surrogateescape"), []
    for start in range(0, len(data), _BYTES_A_SLICE):
        yield 0
        stop = start + _BYTES_A_SLICE
        try:
            pieces.append(decoder.decode(data[start:stop], final=stop >= len(data)))
        except UnicodeError:
            raise UnreadableError(Cause.NOT_TEXT) from None
        if "\0" in pieces[-1]:
            raise UnreadableError(Cause.NOT_TEXT)
    return "".join(pieces)


class Lines:
    """Text that comes in pieces, as lines with any ending: stripped, and none of them empty."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self.waiting = 0
        """The length of the line that has not ended yet."""

    def feed(self, text: str) -> list[str]:
        *lines, rest = text.replace("\r", "\n").split("\n")
        if lines:
            lines[0] = "".join([*self._pieces, lines[0]])
            self._pieces, self.waiting = [], 0
        self._pieces.append(rest)
        self.waiting += len(rest)
        return list(filter(None, map(str.strip, lines)))

    def close(self) -> list[str]:
        return self.feed("\n")
