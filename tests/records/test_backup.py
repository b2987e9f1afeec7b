import tracemalloc
from pathlib import Path

import pytest

from minesweeper.records.backup import BackupReader, BackupWriter, Shelf, is_backup
from minesweeper.records.errors import NewerVersionError
from tests.refusals import refused

RELEASED = (Path(__file__).parents[1] / "samples/backup-1.jsonl").read_text("utf-8")


def read(data, size):
    reader, games = BackupReader(), []
    for start in range(0, len(data), size):
        games += reader.feed(data[start : start + size])
    games += reader.close()
    return reader.head, games


CLEAN = read(RELEASED.encode(), 10_000)


def test_a_released_backup_is_read_and_written_again_with_only_its_version_changed():
    head, games = read(RELEASED.encode(), 100)
    writer = BackupWriter()
    lines = [writer.line(*game) for game in games]
    written = b"".join([writer.head(head.settings), *lines]).decode()
    assert written == RELEASED.replace('"version": 1', '"version": 3', 1)


@pytest.mark.parametrize("size", [4, 7, 10_000])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_backup_as_editors_save_it_in_chunks_of_any_size(encoding, ending, size):
    data = RELEASED.rstrip().replace("\n", ending).encode(encoding)
    assert is_backup(data)
    assert read(data, size) == CLEAN


def test_a_backup_cut_anywhere_is_refused():
    data = RELEASED.rstrip().encode()
    for length in range(len(data)):
        with refused("cut short or damaged"):
            read(data[:length], 200)


@pytest.mark.parametrize("line", ['["shelf", "x"]', '["finished", 1]', "[" * 9999, "null"])
def test_a_damaged_line_is_refused(line):
    first, _, *rest = RELEASED.splitlines()
    with refused("damaged"):
        read("\n".join([first, line, *rest]).encode(), 200)


def test_a_newer_backup_is_refused_at_its_first_line():
    with pytest.raises(NewerVersionError):
        BackupReader().feed(b'{"format": "minesweeper backup", "version": 4}\n')


def test_reading_holds_a_chunk_and_not_the_file():
    writer, reader = BackupWriter(), BackupReader()
    lines = [writer.line(Shelf.FINISHED, "o1+0" * 2500) for _ in range(1000)]
    chunk = b"".join(lines[:10])
    tracemalloc.start()
    reader.feed(writer.head({}))
    games = sum(len(reader.feed(chunk)) for _ in range(100)) + len(reader.close())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (games, peak < 10 * len(chunk)) == (1000, True)


def test_a_line_with_no_end_is_refused_before_it_fills_the_memory():
    with refused("damaged"):
        BackupReader().feed(b"x" * 20_000_001)
