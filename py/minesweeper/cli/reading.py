"""Commands that take files."""

import errno
import glob
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from minesweeper.cli.folders import files_in, read_from_bundle
from minesweeper.cli.options import BAD_INPUT
from minesweeper.cli.pictures import read_screenshot
from minesweeper.cli.terminal import complain, inert, wait_for
from minesweeper.formats.files import reading_with_assumptions
from minesweeper.formats.posted.reading import Reading
from minesweeper.formats.texts import is_link_or_game_id
from minesweeper.pictures.headers import is_picture
from minesweeper.pictures.reading import PictureReading
from minesweeper.records.errors import MAX_FILE_BYTES, UnreadableError
from minesweeper.wording import pictures, posted
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.errors import explain

_LONGEST_LINK_SHOWN = 60


def read_bytes(name: str, limit: int) -> bytes:
    """One byte past the limit at most, which is enough to refuse it."""
    if name == "-":
        if sys.stdin is None:
            raise OSError(errno.EBADF, "standard input is closed")
        return sys.stdin.buffer.read(limit + 1)
    path = Path(name)
    if path.is_dir():
        next(path.iterdir(), None)  # One that may not be listed says so.
        raise UnreadableError("the folder holds no files")
    if (member := read_from_bundle(path, limit)) is not None:
        return member
    with path.open("rb") as file:
        return file.read(limit + 1)


def read(name: str, mines: int | None = None) -> Reading:
    """As `read_any`, for a command that has no way to tell of doubts."""
    found = read_any(name, mines)
    if not isinstance(found, PictureReading):
        return found
    position = found.position(mines)
    if found.doubtful or found.cut:
        doubts = sentences(pictures.assumed(found), posted.sides(position))
        raise UnreadableError(sentences(doubts, pictures.too_unsure()))
    return Reading(position)


def read_any(name: str, mines: int | None = None) -> Reading | PictureReading:
    """What an argument names or holds. `mines` is the count for a grid that gives none."""
    if is_own_content(name):
        data, name = name.encode(errors="replace"), ""
    else:
        data = read_bytes(name, MAX_FILE_BYTES)
    if is_picture(data):
        return read_screenshot(data)
    return wait_for(reading_with_assumptions(data, Path(name).name, mines), "read")


def is_own_content(argument: str) -> bool:
    """A link or a game ID, unless a file has that name."""
    return is_link_or_game_id(argument) and not os.path.lexists(argument)


def expand(names: Sequence[str]) -> list[str]:
    """Windows shells leave `*` and `?` to the program. One that matches nothing stays as it is."""
    files = []
    for name in names:
        is_pattern = ("*" in name or "?" in name) and not os.path.lexists(name)
        # Path.glob takes no absolute pattern.
        matches = glob.glob(name.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        files += sorted(matches) or [name]
    return files


def for_each_file(names: Sequence[str], report: Callable[[str], str]) -> int:
    """Print each file's report. A bad file does not stop the others."""
    status = 0
    for name in (file for each in expand(names) for file in files_in(each)):
        try:
            text = report(name)
        except (OSError, UnreadableError) as error:
            cause = error.strerror if isinstance(error, OSError) else explain(error)
            complain(f"{_label(name)}: {cause}")
            status = status or BAD_INPUT
        except Exception:  # A fault of ours, which must not cost the other files their answers.
            complain(f"{_label(name)}: the program failed on this file")
            traceback.print_exc()
            status = 1
        else:
            if text.startswith(f"{name}: "):
                text = _label(name) + text.removeprefix(name)
            print(inert(text))
    return status


def _label(name: str) -> str:
    if len(name) > _LONGEST_LINK_SHOWN and is_own_content(name):
        name = f"{name[:_LONGEST_LINK_SHOWN]}..."
    return name.replace("\n", r"\n")
