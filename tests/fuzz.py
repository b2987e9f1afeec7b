"""Fuzzes one reader with atheris (the `fuzz` extra), from seeds that the tests' writers make.

    .venv/bin/python -m tests.fuzz avf -max_total_time=60

Anything but a refusal is a failure, also in what the game then does with the result.
"""

import sys
import tempfile
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["minesweeper"]):
    from minesweeper.formats.boards import write_mbf
    from minesweeper.formats.files import read_file
    from minesweeper.jobs import finish
    from minesweeper.play.round import Round
    from minesweeper.records.backup import BackupReader
    from minesweeper.records.errors import UnreadableError
    from minesweeper.records.measures import with_start
    from minesweeper.records.record import Record
    from minesweeper.records.record_text import from_text, to_text
    from minesweeper.records.summary import summarising
    from tests.boards import layout_from
    from tests.formats.posts import board_post, position_post
    from tests.records.at_once import playback_of
    from tests.records.games import as_raw, binary_files, clicks

GAME = layout_from("..*.*...", "........"), clicks("lc0 lr0 rc2 lc1 lr1 rr1 mc3 mr3 lc7 lr7")
FILES = binary_files(*GAME) | {
    "a.rawvf": as_raw(*GAME),
    "a.mbf": write_mbf(GAME[0]),
    "a.mine": b"3x2x1\n1HF\n11H\n",
    "a.txt": b"9x9n10:4,4,mb071b49fbd1cb6a0d5868",
    "a.sav.txt": b"SAVEFILE:41:\nGAME    :5:Mines\nCPARAMS :5:3x2n2\nDESC    :3:u30",
    "a.board.txt": b"rows: 2\ncolumns: 2\nmines: 1\n[real]\n1*\n11\n[view]\n1U\nUF",
    "a.site.txt": b"?b=32&m=60",
    "a.analysis.txt": b"?analysis=adacaaadbO29Sl",
    "a.position.txt": b"#position=3x2x3-1HFFH3",
    "a.hex.txt": b"03 02 00 02 02 00 00 01",
    **{f"{seed}.posted": position_post(seed)[0].encode() for seed in range(40)},
    **{f"b{seed}.posted": board_post(seed)[0].encode() for seed in range(20)},
    "a.link": b"\1\4\2\0\0\1\x80o1+0f0+5o0+9u+0c1-3",
    "a.record": to_text(read_file(as_raw(*GAME))).encode(),
    "a.backup": (Path(__file__).parent / "samples/backup-1.jsonl").read_bytes(),
}


def read(kind, data):
    if kind == "link":  # Behind the checksum, which chance would never get past.
        return read_file(b"#replay=" + urlsafe_b64encode(zlib.compress(data)))
    if kind == "record":
        return from_text(data.decode("utf-8", "replace"))
    if kind == "backup":
        reader = BackupReader()
        return reader.feed(data) + reader.close()
    return read_file(data, f"a.{kind}")


def main(kind, *options):
    def attempt(data):
        with suppress(UnreadableError):
            if isinstance(content := read(kind, data), Record):
                finish(summarising(content))
                playback_of(content).position_after(0)
                Round(with_start(content))

    with tempfile.TemporaryDirectory() as seeds:
        for name, data in FILES.items():
            if name.endswith(kind):
                Path(seeds, name).write_bytes(data)
        atheris.Setup([sys.argv[0], seeds, "-timeout=10", *options], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
