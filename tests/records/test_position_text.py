import pytest

from minesweeper.records.position_text import MAX_BYTES, PositionTextError, decode, read_position
from tests.boards import position_from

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
        ("", None, "line 1: expected a header"),
        (CLEAN[6:], None, "line 1: no mine count"),
        (CLEAN, 3, "line 1: the header says 2 mines, but 3 were given"),
        (CLEAN.replace("F", "9"), None, "line 3: '9' is not a cell"),
        (CLEAN.replace("F", ""), None, "line 3: 3 cells, but line 1 has a width of 4"),
        (CLEAN[:-5], None, "line 3: 2 rows, but line 1 has a height of 3"),
        (CLEAN + "HHHH\nHHHH", None, "line 5: 5 rows"),
        (CLEAN + CLEAN, None, "line 5: a header goes above the rows"),
        ("201x3x2", None, "line 1: a board is 1 to 200 cells a side"),
        ("O1HH\n01FH\n012H", 2, "line 1: 'O' is not a cell"),
        ("01H\n01FH\n012H", 2, "line 2: 4 cells, but line 1 has a width of 3"),
    ],
)
def test_bad_text_gets_its_line_and_cause(text, mines, message):
    with pytest.raises(PositionTextError, match=message):
        read_position(text, mines)


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"H" * (MAX_BYTES + 1), "at most"), (b"\x89PNG\0\0", "not text")],
    ids=["long", "binary"],
)
def test_what_cannot_be_a_position_is_refused(data, message):
    with pytest.raises(PositionTextError, match=message):
        decode(data)
