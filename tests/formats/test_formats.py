import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.formats.boards import write_mbf
from minesweeper.formats.files import read_file
from minesweeper.formats.mouse_events import BUTTON_EVENTS, Rules, replaying
from minesweeper.formats.position_text import position_as_text
from minesweeper.jobs import finish
from minesweeper.records.errors import UnreadableError
from minesweeper.records.record import played
from minesweeper.records.record_text import from_text, to_text
from minesweeper.rules.game import Status
from tests.boards import layout_from, picture, position_from
from tests.records import oracle
from tests.records.at_once import measure
from tests.records.games import MouseEvent, as_evf, as_raw, binary_files, clicks, layouts
from tests.refusals import refused

SHARED = Path(__file__).parents[3] / "shared" / "replays"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="no ../shared/replays")
LINE = layout_from("..*.*...")
WIN = clicks("lc0 lr0 lc3 lr3 lc7 lr7")


@st.composite
def mouse_games(draw):
    pixel = st.integers(0, 160)
    steps = draw(st.lists(st.tuples(st.sampled_from(BUTTON_EVENTS), pixel, pixel), max_size=40))
    events = [MouseEvent(370 * n, *step) for n, step in enumerate([("lc", 0, 0), *steps])]
    return draw(layouts()), events


@settings(max_examples=40)
@given(mouse_games())
def test_every_format_gives_back_the_same_game(game):
    expected = replace(finish(replaying(*game, Rules())), player="Player")
    for name, data in (binary_files(*game) | {"a.rawvf": as_raw(*game)}).items():
        assert (nameless := read_file(data)) == read_file(data, name), name
        assert replace(nameless, source=None) == expected, name


@pytest.mark.parametrize(
    ("script", "board", "counts"),
    [
        ("lc3 lr0", "01??????", (1, 0, 0)),
        ("lc0 lr-1 lc0 lr8", "????????", (2, 0, 0)),
        ("lc1 lr1 rc2 rr2 lc1 lr1", "?1F?????", (2, 1, 0)),
        ("lc1 lr1 rc2 lc1 lr1 rr1", "01F?????", (1, 1, 1)),
        ("lc1 lr1 rc2 rr2 rc1 lc1 rr1 lr7", "01F?????", (1, 1, 1)),
        ("lc1 lr1 rc2 rr2 sc1 lr1 mc1 mr1", "01F?????", (1, 1, 2)),
        ("lc1 lr1 mc1 rc2 rr2 mr1", "01F?????", (1, 1, 1)),
        ("mc7 lc1 lr1 mr7", "?1??????", (1, 0, 1)),
        ("lc1 mc7 mr7 lr1", "?1??????", (1, 0, 1)),
        ("lc1 lr1 rc-1 lc1 lr1 rr1", "?1??????", (1, 0, 1)),
        ("mt0 rc1 rr1 rc1 rr1 lc0 lr0", "01??????", (1, 2, 0)),
        ("lc2 lr2 lc0 lr0", "??!?*???", (1, 0, 0)),
    ],
)
def test_mouse_events_play_by_the_communitys_rules(script, board, counts):
    record = finish(replaying(LINE, clicks(script), Rules()))
    game = measure(record)
    assert (picture(played(record).position), (game.left, game.right, game.double)) == (
        board,
        counts,
    )


def test_time_and_result_come_from_the_events_and_not_from_the_header():
    game = measure(read_file(as_raw(LINE, WIN)))
    assert (game.status, game.time_ms, game.bbbv) == (Status.WON, 400, 3)


def test_a_file_cut_anywhere_is_refused():
    for name, data in binary_files(LINE, WIN).items():
        for length in range(len(data) - 2):
            with pytest.raises(UnreadableError):
                read_file(data[:length], name)


def test_a_changed_byte_is_read_or_refused_but_never_crashes():
    files = binary_files(LINE, WIN) | {"a.txt": as_raw(LINE, WIN), "a.mbf": write_mbf(LINE)}
    random, read, tries = Random(1), Counter(), 30
    for name in [*files] * tries:
        changed = bytearray(files[name])
        changed[random.randrange(len(changed))] = random.choice([0, 1, 255, random.randrange(256)])
        try:
            record = read_file(bytes(changed), name)
        except UnreadableError:
            continue
        read[name] += 1
        stored = from_text(to_text(record))
        assert (stored.layout, measure(stored)) == (record.layout, measure(record))
    assert [name for name in files if not 0 < read[name] < tries] == []


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\r\n").encode(),
        lambda text: text.upper().encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(".", ",").replace("\n", " \r").encode(),
    ],
)
def test_raw_as_editors_save_it(resave):
    clean = as_raw(LINE, WIN, player=b"A")
    assert read_file(resave(clean.decode()), "game.txt") == read_file(clean)


@pytest.mark.parametrize("keys", ["Mines", "Width|Height", "Player|Width|Height|Mines|Time|Events"])
def test_raw_needs_no_line_of_its_header(keys):
    clean = as_raw(LINE, WIN, player=b"")
    assert read_file(re.sub(rf"({keys}):.*\n".encode(), b"", clean)) == read_file(clean)


def test_a_raw_time_may_be_whole_seconds():
    data = as_raw(LINE, WIN).replace(b"0.500 lr", b"2 lr")
    assert measure(read_file(data)).time_ms == 1900


@pytest.mark.parametrize(
    ("row", "script", "kept", "taken"),
    [
        ("....*.*.", "rc1 rr1 lc0 lr0", "0F??????", "0001????"),
        ("....*.*.", "rc3 rr3 rc4 rr4 rc5 rr5 lc0 lr0", "000FFF??", "0001FF??"),
        ("....*.*.", "rc1 rr1 lc3 lr3 rc4 rr4 mc3 mr3", "?F01F???", "0001F???"),
        ("....*.*.", "rc1 rr1 lc1 lr1", "?F??????", "?F??????"),
        (".......*", "rc1 rr1 lc0 lr0", "0F??????", "0000001#"),
    ],
)
def test_a_destructive_opening_takes_the_flags_in_its_way_for_no_click(row, script, kept, taken):
    plain, destructive = (
        read_file(as_raw(layout_from(row), clicks(script), header=header))
        for header in (b"", b"DestructiveOpenings: On\n")
    )
    assert [picture(played(game).position) for game in (plain, destructive)] == [kept, taken]
    assert measure(destructive).right == measure(plain).right == script.count("rc")


@pytest.mark.parametrize("title", ["", "Level 2#1\n", "From 9x9:4,4\n"])
def test_a_position_is_not_taken_for_a_seed_or_a_game_id(title):
    assert read_file(f"{title}4x1x1\n01##".encode()) == position_from("01??", mines=1)


@given(layouts())
def test_a_board_comes_back_from_mbf(layout):
    assert read_file(write_mbf(layout), "a.mbf").layout == layout


@pytest.mark.parametrize(
    "text",
    [
        "03 02 00 02 02 00 00 01",
        "MBF:\n0x03, 0x02, 0x00, 0x02,\n0x02, 0x00, 0x00, 0x01\nand good luck",
        "0302000202000001",
        "Try https://a.example/#/editor?b=32&m=60, it is hard",
        "https://a.example/?m=60&b=0302\nThanks",
        "SAVEFILE:41:Simon\r\nGAME    :5:Mines\r\nCPARAMS :5:3x2n2\r\nDESC    :3:u30\r\n",
        "rows: 2\ncolumns: 3\nmines: 2\n[real]\n12*\n*21\n\n[view]\nUUU\nUUU",
    ],
)
def test_a_board_as_other_programs_write_it(text):
    assert read_file(text.encode()).layout == layout_from("..*", "*..")


@pytest.mark.parametrize(
    "text",
    [
        # Its runs are of 0, I, O, F, H and 1. Each number is less the I and the F beside it.
        "https://a.example/?board=3x2x3&analysis=adacaaadbO29Sl",
        "#position=3x2x3-1HF\nFH3 Have a look",
        "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 3\n[view]\n1XF\n#?3",
    ],
)
def test_a_position_as_programs_write_it(text):
    assert read_file(text.encode()) == position_from("1?F", "F?3", mines=3)


def test_a_position_is_written_as_the_community_does():
    assert position_as_text(position_from("1?F", "!#X", mines=2)).encode() == b"3x2x2\n1HF\n?FF\n"
    position = position_from("1?F", "11?", mines=2)
    assert read_file(position_as_text(position).encode()) == position


@pytest.mark.parametrize(
    "text",
    [
        "9x9:4,4,mb071b49fbd1cb6a0d5868",
        "9n10:4,4,004000007c00010022080\r\n",
        "Game ID: 9x9n10a:4,4,u004000007C\n00010022080",
        "https://puzzles.example/mines.html#9x9%3A4%2C4%2Cmb071b49fbd1cb6a0d5868",
    ],
)
def test_a_game_id_as_people_paste_it(text):
    board = read_file(text.encode())
    assert (board.start, sorted(board.layout.mines)) == (
        40,
        [9, 33, 34, 35, 36, 37, 55, 66, 70, 76],
    )


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"9x9n10#12345", "random seed"),
        ("a.txt", b"9x9:r10,u,abcdef", "no mines yet"),
        ("a.txt", b"9x9:4,4,mb071b49", "7 digits for its mines, not 21"),
        ("a.txt", b"9x9:9,4,u004000007c00010022080", "off the board"),
        ("a.txt", b"201x9:u0", "1 to 200 cells a side"),
        ("a.txt", b"Lunch is at 12:30", "isn’t a Minesweeper"),
        ("a.MVF", b"\x11\x4d", "Minesweeper Clone"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0", "isn’t a Minesweeper"),
        ("a.avf", b"PK\x03\x04....", "unpack it"),
        ("a.avf", b"", "empty"),
        ("a.mbf", b"\4\4\0\2\1\1\1\1", "two mines in one cell"),
        ("a.mbf", b"\4\4\0\1\4\0", "mine off the board"),
        ("a.mbf", b"\xff\4\0\0", "not 255×4"),
        ("a.mine", b"2x1x1\nHHH", "line 2"),
        ("a.evf", as_evf(LINE, WIN, 4, mode=11), "other rules"),
        ("a.rawvf", as_raw(LINE, WIN, header=b"Lawnmower: On\n"), r"other rules \(Lawnmower\)"),
        ("a.rawvf", as_raw(LINE, WIN).replace(b"Mines: 2", b"Mines: 3"), "says 3 mines"),
        ("a.rawvf", as_raw(LINE, WIN).replace(b"Width: 8", b"Width: 7"), "should be rows"),
        ("a.rawvf", as_raw(LINE, WIN).replace(b"Events:", b"00000000"), "should be rows"),
        ("a.rawvf", b"Board:\n00*0\n0O00\n0000\nEvents:", "should be rows"),
        ("a.txt", b"https://minesweeper.online/game/1000000071", "only a game’s number"),
        ("a.txt", b"https://puzzles.example/?b=1", "no board or replay that"),
        ("a.txt", b"https://puzzles.example/?b=1&m=9008", "cut short"),
        ("a.txt", b"?b=32&m=40 or ?b=32&m=80", "several boards"),
        ("a.txt", b"?analysis=adacaaab99999999", "cut short"),
        ("a.txt", b"#position=3x2x1-01H01", "cut short"),
        ("a.txt", b"04 04 00 03 01 01 02 02", "not a whole MBF"),
        ("a.sav", b"SAVEFILE:41:\nGAME    :5:Mines", "cut short"),
        ("a.board", b"rows: 2\ncolumns: 2\nmines: 1\n[view]\n1U", "1 row, but line 1"),
        ("a.rawvf", as_raw(LINE, WIN)[:-4], "cut short"),
        pytest.param("a.avf", bytes(20_000_001), "limit of 20 MB", id="too large"),
    ],
)
def test_a_refusal_names_its_cause(name, data, cause):
    with refused(cause, UnreadableError):
        read_file(data, name)


@needs_shared
def test_real_replays_give_their_known_figures():
    for name, known in json.loads((SHARED / "expected.json").read_text()).items():
        record = oracle.record_of(SHARED / name)
        board, game = record.board, measure(record)
        assert known == {
            **{key: getattr(board, key) for key in ("width", "height", "mines")},
            **{key: getattr(game, key) for key in ("bbbv", "time_ms", "left", "right", "double")},
            "won": game.status is Status.WON,
            "bbbv_solved": game.solved_bbbv,
        }, name


@needs_shared
def test_real_boards_positions_and_game_ids():
    for name, known in json.loads((SHARED / "boards.json").read_text()).items():
        data = (SHARED / name).read_bytes()
        content = read_file(data, name)
        if "rows" in known:
            assert (content.layout, measure(content).bbbv) == (
                layout_from(*known["rows"]),
                known["bbbv"],
            )
            assert write_mbf(content.layout) == data
        else:
            assert position_as_text(content).encode() == data.replace(b"?", b"H")
    for known in map(json.loads, (SHARED / "tatham.jsonl").read_text().splitlines()):
        for key in ("id", "unmasked_id"):
            board = read_file(known[key].encode())
            assert (board.layout, measure(board).bbbv) == (
                layout_from(*known["rows"]),
                known["bbbv"],
            )
            assert list(board.layout.grid.xy(board.start)) == known["first_click"]
