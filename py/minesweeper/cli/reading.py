"""Commands that take files."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from minesweeper.cli.options import BAD_INPUT
from minesweeper.records.errors import UnreadableError
from minesweeper.records.position_text import PositionTextError


def read_bytes(name: str, limit: int) -> bytes:
    """One byte past the limit at most, which is enough to refuse it."""
    if name == "-":
        return sys.stdin.buffer.read(limit + 1)
    with Path(name).open("rb") as file:
        return file.read(limit + 1)


def for_each_file(names: Sequence[str], report: Callable[[str], str]) -> int:
    """Print each file's report. A bad file does not stop the others."""
    status = 0
    for name in names:
        try:
            text = report(name)
        except (OSError, PositionTextError, UnreadableError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            print(f"minesweeper: {name}: {cause}", file=sys.stderr)
            status = BAD_INPUT
        else:
            # A player's name may have letters that this terminal lacks.
            encoding = sys.stdout.encoding or "utf-8"
            print(text.encode(encoding, "replace").decode(encoding))
    return status
