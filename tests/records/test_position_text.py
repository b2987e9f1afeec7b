import json
from contextlib import suppress
from pathlib import Path

import pytest

from minesweeper.records.errors import UnreadableError
from minesweeper.records.formats.files import read_file
from minesweeper.records.position_text import MAX_BYTES, PositionTextError, read_position
from minesweeper.records.text import decode
from tests.boards import layout_from, position_from
from tests.refusals import refused

POSTED = Path(__file__).parents[3] / "shared" / "posted"
CLEAN = "4x3x2\n01HH\n01FH\n012H\n"
POSITION = position_from("01??", "01F?", "012?", mines=2)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.lower().encode(),
        CLEAN.upper().encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("utf-16"),
        CLEAN.replace("\n", "\n\n").encode(),
        f"Café puzzle, 2026\n\n{CLEAN}".replace("x", " × ").encode("cp1252"),
        f"4x3\n{CLEAN}".encode(),
        f"Puzzle\n=====\n{CLEAN}".encode("utf-16-be"),
        CLEAN.replace("x", "*").encode("utf-32"),
        b"4x3x2\n. 1 ? #\n. 1 f ?\n.\t1\t2\t#",
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(data):
    assert read_position(decode(data)) == POSITION


@pytest.mark.parametrize("above", ["", "My position\n", "4x3\n", "4x3x2\n", "# Level 1\n"])
def test_a_mine_count_can_stand_in_for_the_header(above):
    assert read_position(above + CLEAN[6:], mines=2) == POSITION


@pytest.mark.parametrize(
    ("text", "mines", "message"),
    [
        ("", None, "no header like 30x16x99"),
        (CLEAN, 3, "line 1 says 2 mines, but the count given is 3"),
        (CLEAN.replace("F", "9"), None, "line 3, “9” is not a cell"),
        (CLEAN.replace("F", "\a"), None, r"line 3, “U\+0007” is not a cell"),
        (CLEAN.replace("F", ""), None, "3 cells on line 3, but line 1 has a width of 4"),
        (CLEAN[:-5], None, "2 rows, but line 1 has a height of 3. See line 3"),
        (CLEAN + "HHHH\nHHHH", None, "5 rows.*See line 5"),
        (CLEAN + CLEAN, None, "header on line 5 has rows above it"),
        ("201x3x2", None, "1 to 200 cells a side, but line 1"),
        ("O1HH\n01FH\n012H", 2, "line 1, “O” is not a cell"),
        ("01H\n01FH\n012H", 2, "4 cells on line 2, but line 1 has a width of 3"),
        pytest.param("H" * 5000, 2, "line 1 is too long", id="wide"),
        pytest.param("H\n" * 6000, 2, "too many lines", id="tall"),
        pytest.param("H" * (MAX_BYTES + 1), 2, "limit of 1 MB", id="large"),
    ],
)
def test_bad_text_gets_its_line_and_cause(text, mines, message):
    with refused(message, PositionTextError):
        read_position(text, mines)


@pytest.mark.parametrize("data", [b"\x89PNG\0\0", "4x1x1".encode("utf-16")[:-1], b"1\xa0H"])
def test_what_is_not_text_is_refused(data):
    with refused("not text", UnreadableError):
        read_position(decode(data), mines=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("??*?**\n??????\n23????", r"line 1, “\*”"),
        ("-----\n11111\n?????", "line 1, “-”"),
        ("My game\n---\n11111\n?????", "line 2, “-”"),
        ("xxxxx\n11111\n?????", "line 1, “x”"),
        ("EEBBE\n11111\n?????", "line 1, “E”"),
        ("⬜⬜🚩\n111\n???", "line 1, “⬜”"),
        ("safe safe safe\n1 1 1\n? ? ?", "line 1, “s”"),
        ("     \n11111\n?????", "empty cells on line 1"),
        ("?,?,?\n1,1,1\n,,", "empty cells on line 3"),
        ("?,1,,1,?\n?,1,,1,?", "empty cells on line 1"),
        ("|?|1| |\n|?|1| |", "empty cells on line 1"),
        ("0001\n012?\n\n????\n?21?", "empty line before line 4"),
        ("3x1x1\nH1H\n2x1x1\n1H", "header on line 3 has rows above"),
        ("?????\n?F??F\n01*10", r"line 3, “\*”"),
        ("1*10\n1110", r"line 1, “\*”"),
        ("1*1*1\n11211", r"line 1, “\*”"),
        ("xxx\n3x1\n???", "line 1, “x”"),
        ("0...\n.11.", "dot, as on line 1, is an open blank"),
    ],
)
def test_a_line_that_could_be_a_row_is_never_dropped(text, message):
    with refused(message, PositionTextError):
        read_position(text, mines=1)


def test_rows_with_no_header_may_be_double_spaced():
    assert read_position(CLEAN[6:].replace("\n", "\r\r\n"), mines=2) == POSITION


@pytest.mark.skipif(not POSTED.is_dir(), reason="no ../shared/posted")
def test_a_board_as_people_post_it_is_read_rightly_or_refused():
    read = set()
    for name, known in json.loads((POSTED / "expected.json").read_text()).items():
        data = (POSTED / name).read_bytes()
        found = []
        with suppress(UnreadableError):
            found.append(read_file(data, name))
        with suppress(UnreadableError):
            found.append(read_position(decode(data), known.get("mines", 10)))
        for content in found:
            read.add(name)
            if "layout" in known:
                assert content.layout == layout_from(*known["layout"]), name
            else:
                assert content == position_from(*known["rows"], mines=known["mines"]), name
    assert read >= {"header-hash-hidden.txt", "no-header.txt"}
