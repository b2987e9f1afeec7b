import json
from pathlib import Path

import pytest

from minesweeper.formats.files import read_file
from minesweeper.formats.posted.reading import PositionTextError
from minesweeper.formats.texts import MAX_BYTES
from minesweeper.records.crop import with_cut
from minesweeper.records.errors import UnreadableError
from minesweeper.wording.posted import assumed
from tests.boards import layout_from, picture, position_from
from tests.records.at_once import read_text
from tests.refusals import refused

POSTED = Path(__file__).parents[3] / "shared" / "posted"
CLEAN = "4x3x2\n01HH\n01FH\n012H\n"
POSITION = position_from("01??", "01F?", "012?", mines=2)


def read_position(text, mines=None):
    return read_text(text, mines).content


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
    assert read_file(data, "a.mine") == POSITION


@pytest.mark.parametrize("above", ["", "My position\n", "4x3\n", "4x3x2\n", "# Level 1\n"])
def test_a_mine_count_can_stand_in_for_the_header(above):
    assert read_position(above + CLEAN[6:], mines=2) == POSITION


@pytest.mark.parametrize(
    ("text", "mines", "message"),
    [
        ("", None, "no header like 30x16x99"),
        (CLEAN, 3, "Line 1 says 2 mines, but you gave 3"),
        (CLEAN.replace("F", "9"), None, "line 3, “9” is not a cell"),
        (CLEAN.replace("F", "\a"), None, r"line 3, “U\+0007” is not a cell"),
        (CLEAN.replace("F", ""), None, "3 cells on line 3, but line 1 has a width of 4"),
        (CLEAN[:-5], None, "2 rows, but line 1 has a height of 3. See line 3"),
        (CLEAN + "HHHH\nHHHH", None, "5 rows.*See line 5"),
        (CLEAN + CLEAN, None, "header on line 5 has rows above it"),
        ("201x3x2", None, "1 to 200 cells a side, but line 1"),
        ("0lHH\n01FH\n012H", 2, "line 1, “l” is not a cell"),
        ("01H\n01FH\n012H", 2, "4 cells on line 2, but line 1 has a width of 3"),
        pytest.param("H" * 5000, 2, "line 1 is too long", id="wide"),
        pytest.param("H\n" * 6000, 2, "too many lines", id="tall"),
        pytest.param("H" * (MAX_BYTES + 1), 2, "limit of 1 MB", id="large"),
    ],
)
def test_bad_text_gets_its_line_and_cause(text, mines, message):
    with refused(message, PositionTextError):
        read_position(text, mines)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\0\0", "isn’t a Minesweeper"),
        ("4x1x1".encode("utf-16")[:-1], "isn’t a Minesweeper"),
        (b"1\xa0H\n1\xa0H", "read this as text"),
    ],
)
def test_what_is_not_text_is_refused(data, cause):
    with refused(cause, UnreadableError):
        read_file(data, "a.txt")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("??*?**\n??????\n23????", "??F?FF ?????? 23????"),
        ("-----\n11111\n?????", "00000 11111 ?????"),
        ("     \n11111\n?????", "00000 11111 ?????"),
        ("xxxxx\n11111\n00000", "????? 11111 00000"),
        ("⬜⬜🚩\n122\n000", "??F 122 000"),
        ("?,?,?\n1,1,1\n,,", "??? 111 000"),
        ("?,1,,1,?\n?,1,,1,?", "?101? ?101?"),
        ("|?|1| |\n|?|1| |", "?10 ?10"),
        ("1*10\n???0\n????", "1F10 ???0 ????"),
        ("xxx\n3x1\nxxx", "??? 3?1 ???"),
        ("0...\n.11.", "0??? ?11?"),
        ("Here it is: 01??\n01??\n01??", "01?? 01?? 01??"),
        ("0 1 ? ?\n0 1 ? ?\n0 1 ? ?  <- which one?", "01?? 01?? 01??"),
        ("stuck on: ? ? ? ?\n1 2 2 1\n0 0 0 0", "???? 1221 0000"),
        ("stuck on: ????\n1221\n0000", "???? 1221 0000"),
        ("? ? ? ?\n1 2 2 1  <- this row\n0 0 0 0", "???? 1221 0000"),
        ("????\n????\n1221 <- 2 of these", "???? ???? 1221"),
        ("top: ? ? ? ? (all hidden)\n1 2 2 1\n0 0 0 0", "???? 1221 0000"),
        ("? ?  <- these\n1 1\n0 0", "?? 11 00"),
        ("### Help\n1.1\n...\n...", "1?1 ??? ???"),
        ("1-2-1 pattern\n?????\n11211", "????? 11211"),
        ("[code]? ? ? ?\n1 2 2 1\n0 0 0 0[/code]", "???? 1221 0000"),
        ("Row 1: 0 1 ?\nRow 2: 0 1 ?", "01? 01?"),
        ("Board:\n01?\n01?", "01? 01?"),
        ("Help?\n001??\n001??\n:)", "001?? 001??"),
        ("=====\n001??\n001??\n=====", "001?? 001??"),
        ("0123\n01??\n01??", "0123 01?? 01??"),
        ("  0 1 2\n0 ? 1 0\n1 ? 1 0", "?10 ?10"),
        ("01?\n12?\n2??", "01? 12? 2??"),
        ("| 0 | 1 | ? |\n|:-:|:-:|:-:|\n| 0 | 1 | ? |\n| 0 | 1 | ? |", "01? 01? 01?"),
        ("|   |   |\n|---|---|\n| 1 | ? |\n| 1 | ? |", "1? 1?"),
        (">!1!< >!?!<\n>!1!< >!?!<", "1? 1?"),
        ("[[ 0.  1. -1.]\n [ 0.  1.\n  -1.]]", "01? 01?"),
        ("0 0 1\n1 1 2\n? ? ?", "001 112 ???"),
        ("? 0 1\n1 1 2\n2 ? ?", "?01 112 2??"),
        (".. .\n.1 1\n.1 ?", "000 011 01?"),
        ("|1|x|1|0|\n+-+-+-+-+\n|1|?|1|0|", "1F10 1?10"),
        ("- = hidden\n---\n111\n...", "??? 111 000"),
    ],
)
def test_a_line_that_could_be_a_row_is_read_as_one(text, rows):
    assert picture(read_position(text)) == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("safe safe safe\n1 1 1\n? ? ?", "line 1, “safe”"),
        ("0001\n012?\n\n????\n?21?", "gap before line 4"),
        ("0001\n012?\nor\n????\n?21?", "rows on line 1 and on line 4"),
        ("0001\n012?\n====\n????\n?21?", "gap before line 4"),
        ("0001\n012?\n----\n????\n?21?", "Line 3 could be a row or a border"),
        ("----\n01??\n01??", "Line 1 could be a row or a border"),
        ("01?   ?10\n01?   ?10", "gap runs down the rows"),
        ("[[0,1,9],[0,1,9]]\n[[9,1,0],[9,1,0]]", "rows on line 1 and on line 2"),
        ("01??\nand below it\n01??\n01??", "rows on line 1 and on line 3"),
        ("3x1x1\nH1H\n2x1x1\n1H", "header on line 3 has rows above"),
        ("oops,10,1,0\n10,11,1,0\n10,10,1,0", "line 1"),
        ("a b c d\n? 1 0\n? 1 0", "3 cells on line 2, but line 1 has a width of 4"),
        ("1 2 1 pattern\n? ? ?\n1 2 1\n0 0 0", "line 1, “pattern”"),
        ("????\n????\n1221 (bottom wall)", "line 3, “.bottom”"),
        ("..1??\n..1?\n..1??", "4 cells on line 2"),
        ("121\n01????\n01????\n01????", "Line 1 is neither a row nor"),
        ("0 1 ?\n1 2 ?\n2 ? ?", "row numbers or cells"),
        ("---\n111\n...", "whether “.” is an open blank or a hidden cell"),
    ],
)
def test_what_could_be_read_in_two_ways_is_refused(text, message):
    with refused(message, PositionTextError):
        read_position(text)


@pytest.mark.parametrize(
    ("words", "mines"),
    [
        ("4x3, 2 mines", 2),
        ("Mines: 2", 2),
        ("A board with 2 mines.", 2),
        ("My game (4x3x2)", 2),
        ("1 mine left", 2),
        ("4 3 2", 2),
        ("3 4", None),
        ("I think the corner has 2 mines.", None),
        ("There are 2 mines next to the 2", None),
        ("Mines: 2\nMines: 3", None),
        ("Expert 30x16, 9 mines", None),
    ],
)
def test_words_give_a_mine_count_only_if_it_is_the_whole_boards(words, mines):
    position, assumptions = read_text(f"{words}\n{CLEAN[6:]}")
    assert with_cut(position, ()) == position_from("01??", "01F?", "012?", mines=mines)
    assert ("Took line 1 to mean 2 mines" in assumed(assumptions)) == bool(mines)


def test_a_wrong_number_does_not_turn_blanks_into_hidden_cells():
    assert picture(read_position("..1HH\n..4HH\n..1HH")) == "001?? 004?? 001??"


def test_rows_with_no_header_may_be_double_spaced():
    assert read_position(CLEAN[6:].replace("\n", "\r\r\n"), mines=2) == POSITION


@pytest.mark.skipif(not POSTED.is_dir(), reason="no ../shared/posted")
def test_a_board_as_people_post_it_is_read_rightly():
    for name, known in json.loads((POSTED / "expected.json").read_text()).items():
        data = (POSTED / name).read_bytes()
        if "refuse" in known:
            with refused("two positions|only a game’s number", UnreadableError):
                read_file(data, name)
        elif "layout" in known:
            assert read_file(data, name).layout == layout_from(*known["layout"]), name
        else:
            mines = known["mines"] if known["states_mines"] else None
            position = with_cut(read_file(data, name), ())
            assert position == position_from(*known["rows"], mines=mines), name
