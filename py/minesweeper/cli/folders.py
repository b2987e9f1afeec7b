"""Folders and bundles, as the files in them. A bundle's third replay is `NAME.evfs/3.evf`."""

import os
import re
from functools import lru_cache
from pathlib import Path

from minesweeper.formats.bundle import Bundle, Member, is_bundle
from minesweeper.records.errors import UnreadableError

_MEMBER = re.compile(r"([1-9][0-9]{0,8})\.evf")


def files_in(name: str) -> list[str]:
    """Whatever cannot be listed stays as it is, and so gets its complaint when it is read."""
    if name not in ("", "-") and os.path.isdir(name):  # noqa: PTH112, as it never raises.
        return [each for file in _walk(name) for each in _unbundled(file)] or [name]
    return _unbundled(name)


def read_from_bundle(path: Path, limit: int) -> bytes | None:
    """None if it is not in one. A bundle itself is asked for only if something is wrong with it."""
    if is_bundle(path.name) and path.is_file():
        raise _index(path)[1] or UnreadableError("the bundle holds no replays")
    found = _MEMBER.fullmatch(path.name)
    if not (found and is_bundle(path.parent.name) and path.parent.is_file()):
        return None
    for member in _index(path.parent)[0][int(found[1]) - 1 :][:1]:
        with path.parent.open("rb") as file:
            file.seek(member.start)
            return file.read(min(member.size, limit + 1))
    return None


def _walk(folder: str) -> list[str]:
    """In order, with no hidden files and no links to other folders."""
    found: list[str] = []
    for parent, folders, files in os.walk(
        folder, onerror=lambda error: found.append(error.filename)
    ):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(files) if not name.startswith("."))
        found.extend(str(path) for path in paths if not (path.is_fifo() or path.is_socket()))
    return found


def _unbundled(name: str) -> list[str]:
    if not (is_bundle(name) and os.path.isfile(name)):  # noqa: PTH113
        return [name]
    members, error = _index(Path(name))
    names = [str(Path(name, f"{number}.evf")) for number in range(1, len(members) + 1)]
    return [*names, name] if error or not names else names


def _index(path: Path) -> tuple[list[Member], OSError | UnreadableError | None]:
    return _read_index(path.resolve(), path.stat().st_size)


@lru_cache(maxsize=1)
def _read_index(path: Path, size: int) -> tuple[list[Member], OSError | UnreadableError | None]:
    bundle = Bundle(size)
    try:
        with path.open("rb") as file:
            while wanted := bundle.wanted:
                file.seek(wanted[0])
                bundle.take(file.read(wanted[1] - wanted[0]))
    except (OSError, UnreadableError) as error:
        return bundle.members, error
    return bundle.members, None
