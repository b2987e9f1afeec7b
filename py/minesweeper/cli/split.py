"""The command `minesweeper split`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile

from minesweeper.cli.reading import for_each_file
from minesweeper.records import UnreadableError
from minesweeper.records.backup import BackupReader, BackupWriter, Shelf

_CHUNK_BYTES = 1_000_000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="BACKUP", help="a backup that is past the game's limits")


def run(arguments: Namespace) -> int:
    return for_each_file([arguments.file], lambda name: "\n".join(_split(Path(name))))


def _split(path: Path) -> Iterator[str]:
    """Write the parts beside the backup, and yield a line about each."""
    whole = BackupReader()
    left = sum(1 for _ in _lines(path, whole))  # So that a damaged backup writes nothing.
    assert whole.head  # Or it would have been refused.
    lines = _lines(path, BackupReader())
    for number in count(1):
        writer, part = BackupWriter(), path.with_stem(f"{path.stem}-part-{number}")
        writer.ghosts = whole.head.ghosts
        try:
            with part.open("xb") as file, TemporaryFile(dir=path.parent) as body:
                while left and not writer.is_full:
                    body.write(writer.line(*next(lines)))
                    left -= 1
                file.write(writer.head(whole.head.settings))
                body.seek(0)
                copyfileobj(body, file)
        except OSError as error:
            raise UnreadableError(f"cannot write {part}: {error.strerror}") from None
        yield f"Wrote {part}"
        if not left:
            return


def _lines(path: Path, reader: BackupReader) -> Iterator[tuple[Shelf, str]]:
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            yield from reader.feed(chunk)
    yield from reader.close()
