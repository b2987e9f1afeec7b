"""Folders and bundles, as the files in them. A bundle's third replay is `NAME.evfs/3.evf`."""

import os
import re
from functools import lru_cache
from pathlib import Path

from minesweeper.formats.bundle import Bundle, Member, is_bundle
from minesweeper.records.errors import MAX_FILE_BYTES, UnreadableError

_MEMBER = re.compile(r"([1-9][0-9]{0,8})\.evf")


def files_in(name: str) -> list[str]:
    """Return the files that a name stands for. One that cannot be listed stands for itself."""
    if name not in ("", "-") and os.path.isdir(name):  # noqa: PTH112, as it never raises.
        return [each for file in _walk(name) for each in _unbundled(file)] or [name]
    return _unbundled(name)


def read_from_bundle(path: Path) -> bytes | None:
    """Return a bundle's replay, or None if `path` is in none. For a bundle, raise its fault."""
    if is_bundle(path.name) and path.is_file():
        raise _index(path.resolve())[1] or UnreadableError("the bundle holds no replays")
    found = _MEMBER.fullmatch(path.name)
    if not (found and is_bundle(path.parent.name) and path.parent.is_file()):
        return None
    for member in _index(path.parent.resolve())[0][int(found[1]) - 1 :][:1]:
        with path.parent.open("rb") as file:
            file.seek(member.start)
            return file.read(min(member.size, MAX_FILE_BYTES + 1))
    return None


def _walk(folder: str) -> list[str]:
    """Return the files under `folder` in order, but for hidden ones and links to other folders."""
    found: list[str] = []
    tree = os.walk(folder, onerror=lambda error: found.append(error.filename))
    for parent, folders, files in tree:
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(files) if not name.startswith("."))
        found.extend(str(path) for path in paths if not (path.is_fifo() or path.is_socket()))
    return found


def _unbundled(name: str) -> list[str]:
    if not (is_bundle(name) and os.path.isfile(name)):  # noqa: PTH113
        return [name]
    members, error = _index(Path(name).resolve())
    names = [str(Path(name, f"{number}.evf")) for number in range(1, len(members) + 1)]
    return [*names, name] if error or not names else names


@lru_cache(maxsize=1)
def _index(path: Path) -> tuple[list[Member], OSError | UnreadableError | None]:
    bundle = Bundle(path.stat().st_size)
    try:
        with path.open("rb") as file:
            while wanted := bundle.wanted:
                file.seek(wanted[0])
                bundle.take(file.read(wanted[1] - wanted[0]))
    except (OSError, UnreadableError) as error:
        return bundle.members, error
    return bundle.members, None
