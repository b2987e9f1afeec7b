"""The reading of the files, folders and links that commands are given."""

import errno
import glob
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from minesweeper.cli.folders import files_in, read_from_bundle
from minesweeper.cli.options import BAD_INPUT
from minesweeper.cli.terminal import complain, wait_for
from minesweeper.formats.files import reading_with_assumptions
from minesweeper.formats.texts import is_link_or_game_id
from minesweeper.jobs import finish
from minesweeper.pictures.headers import is_picture
from minesweeper.pictures.reading import PictureReading
from minesweeper.records import Record
from minesweeper.records.errors import MAX_FILE_BYTES, UnreadableError
from minesweeper.rules import Position
from minesweeper.wording import pictures, posted
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.errors import explain
from minesweeper.wording.plain import inert

FILE_HELP = (
    "a replay, board, position, screenshot, game ID, link, folder or .evfs; - is standard input"
)
_LONGEST_LINK_SHOWN = 60


class Found(NamedTuple):
    """The content of a file, with the picture that it was read from if it is a screenshot."""

    content: Record | Position
    assumed: str
    """The sentences that say what reading it took for granted."""
    picture: PictureReading | None = None


def _read_bytes(name: str) -> bytes:
    """Return a file's bytes, and at most one past the limit, which is enough to refuse it."""
    if name == "-":
        if sys.stdin is None:
            raise OSError(errno.EBADF, "standard input is closed")
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    path = Path(name)
    if path.is_dir():
        next(path.iterdir(), None)  # One that may not be listed says so.
        raise UnreadableError("the folder holds no files")
    if (member := read_from_bundle(path)) is not None:
        return member
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def load(name: str) -> Record | Position:
    """Return what a file holds. A screenshot that leaves any doubt is refused."""
    content, assumed, picture = read(name, with_count=False)
    if picture and (picture.doubtful or picture.cut):
        sides = posted.sides(picture.position())
        raise UnreadableError(sentences(assumed, sides, pictures.too_unsure()))
    return content


def read(name: str, mines: int | None = None, *, with_count: bool = True) -> Found:
    """Read the file or link that an argument names.

    `mines` is the count for a grid with none. `with_count` also reads a screenshot's mine counter.
    """
    if is_own_content(name):
        data, name = name.encode(errors="replace"), ""
    else:
        data = _read_bytes(name)
    if not is_picture(data):
        content, assumed = wait_for(reading_with_assumptions(data, Path(name).name, mines), "read")
        return Found(content, posted.assumed(assumed))
    # Not at the top, where every other command would wait for Pillow to load.
    from minesweeper.pictures.counter.total import with_counter
    from minesweeper.pictures.decoding import decode
    from minesweeper.pictures.reader import read_picture

    picture = wait_for(read_picture(pixels := decode(data)), "read")
    if with_count:
        picture = finish(with_counter(pixels, picture))
    return Found(picture.position(), pictures.assumed(picture), picture)


def is_own_content(argument: str) -> bool:
    """Return whether an argument is itself a link or a game ID, and no file's name."""
    return is_link_or_game_id(argument) and not os.path.lexists(argument)


def expand(names: Sequence[str]) -> list[str]:
    """Return the names with `*` and `?` expanded, as Windows shells leave that to the program."""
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
            print(inert(text), flush=True)
    return status


def _label(name: str) -> str:
    if len(name) > _LONGEST_LINK_SHOWN and is_own_content(name):
        name = f"{name[:_LONGEST_LINK_SHOWN]}..."
    return name.replace("\n", r"\n")
