import gzip
import random
import subprocess

import pytest

from minesweeper.site.build import find_sources

PIPE = """
import { readFileSync } from "node:fs";
process.stdout.write(gunzip(readFileSync(0)));"""
WORDS = bytes(random.Random(1).choices(b"mine sweeper", k=90_000))


def gunzip(packed):
    script = (find_sources() / "web" / "gunzip.js").read_text("utf-8") + PIPE
    command = ["node", "--input-type=module", "--eval", script]
    return subprocess.run(command, input=packed, capture_output=True)


@pytest.mark.parametrize(
    "data",
    [b"", b"1-2-1-2-1", bytes(70_000), WORDS, random.Random(2).randbytes(70_000) + WORDS],
    ids=["empty", "fixed codes", "longest runs", "own codes", "stored"],
)
def test_it_reads_what_python_writes(data):
    run = gunzip(gzip.compress(data, mtime=0))
    assert (run.returncode, run.stdout) == (0, data)


def test_a_short_or_damaged_file_is_refused():
    packed = gzip.compress(WORDS, mtime=0)
    assert b"Error: The gzip file is cut short" in gunzip(packed[:-3]).stderr
    assert b"Error: The gzip file is" in gunzip(packed[:900] + bytes(40) + packed[940:]).stderr
