"""The command `minesweeper split`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack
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
    return for_each_file([arguments.file], _split)


def _split(name: str) -> str:
    """Write all the parts or none, as a few could pass for the whole. Return a line about each."""
    with ExitStack() as removal:
        parts = list(_write_parts(Path(name), removal))
        removal.pop_all()
    return "\n".join(f"Wrote {part}" for part in parts)


def _write_parts(path: Path, removal: ExitStack) -> Iterator[Path]:
    """Yield each part that is written beside the backup, and tell `removal` how to delete it."""
    whole = BackupReader()
    left = sum(1 for _ in _lines(path, whole))  # So that a damaged backup writes nothing.
    assert whole.head  # Or it would have been refused.
    lines = _lines(path, BackupReader())
    for number in count(1):
        writer, part = BackupWriter(), path.with_stem(f"{path.stem}-part-{number}")
        writer.ghosts = whole.head.ghosts
        try:
            part.touch(exist_ok=False)
            removal.callback(part.unlink)
            with part.open("wb") as file, TemporaryFile(dir=path.parent) as body:
                while left and not writer.is_full:
                    body.write(writer.line(*next(lines)))
                    left -= 1
                file.write(writer.head(whole.head.settings))
                body.seek(0)
                copyfileobj(body, file)
        except OSError as error:
            raise UnreadableError(f"cannot write {part}: {error.strerror}") from None
        yield part
        if not left:
            return


def _lines(path: Path, reader: BackupReader) -> Iterator[tuple[Shelf, str]]:
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            yield from reader.feed(chunk)
    yield from reader.close()
