"""Games for the tests, and the same games written as other programs write them."""

import struct
from collections import namedtuple
from itertools import chain, cycle, islice

from hypothesis import strategies as st

from minesweeper.formats.mouse_events import BUTTON_EVENTS
from minesweeper.play.round import Round
from minesweeper.records.bitmap import to_bitmap
from minesweeper.records.record import Act, Entry, board_record
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Chord, Flag, Open, Question
from tests.boards import boards

MouseEvent = namedtuple("MouseEvent", "at_ms name x y")


@st.composite
def layouts(draw):
    grid = draw(boards()).grid
    return Layout(grid, draw(st.frozensets(st.integers(0, grid.area - 1), max_size=7)))


@st.composite
def records(draw):
    game = Round(board_record(draw(layouts())))
    kinds = st.sampled_from([Open, Flag, Flag, Chord, Question])
    now = 0
    for _ in range(draw(st.integers(0, 90))):
        now += draw(st.integers(0, 3000))
        if game.stage.value == "lost":
            game = Round(game.record_with_loss_undone(), now)
        game.play(draw(kinds)(draw(st.integers(0, game.board.grid.area - 1))), now)
    return game.record


# What is done once, and then what is done over and over, on a board whose only mine is cell 0.
LONG_GAMES = {
    "flags": lambda grid: ([], [(Act.FLAG, 5), (Act.CHORD, 1)]),
    "questions": lambda grid: ([], [(Act.QUESTION, cell) for cell in range(grid.area)]),
    "undone losses": lambda grid: ([], [(Act.OPEN, 0), (Act.UNDO, None)]),
    "undone floods": lambda grid: ([(Act.FLAG, grid.width)], [(Act.CHORD, 1), (Act.UNDO, None)]),
}


def long_game(kind, side, length):
    grid = Grid(side, side)
    once, again = LONG_GAMES[kind](grid)
    moves = islice(chain([(Act.OPEN, 1)], once, cycle(again)), length)
    record = board_record(Layout(grid, frozenset([0])))
    record.entries = [Entry(at_ms, *move) for at_ms, move in enumerate(moves)]
    return record


def clicks(script):
    """`lc2 lr2` is the left button down and up over column 2 of the top row, 0.1 s apart."""
    steps = enumerate(script.split())
    return [MouseEvent(100 * n, step[:2], 16 * int(step[2:]) + 8, 8) for n, step in steps]


def as_raw(layout, events, player=b"Player", header=b""):
    grid = layout.grid
    cells = ["*" if cell in layout.mines else "0" for cell in range(grid.area)]
    lines = [f"Width: {grid.width}", f"Height: {grid.height}", f"Mines: {len(layout.mines)}"]
    lines += ["Time: 999", "Board:", *map("".join, grid.rows(cells)), "Events:"]
    lines += [f"{at_ms / 1000:.3f} {name} ({x} {y})" for at_ms, name, x, y in events]
    return b"Player: %s\n%s%s\n" % (player, header, "\n".join(lines).encode())


def as_avf(layout, events, player=b"Player", date=b""):
    grid = layout.grid
    data = struct.pack(">B4xBBBH", 52, 6, grid.width - 1, grid.height - 1, len(layout.mines))
    data += bytes(n + 1 for cell in layout.mines for n in grid.xy(cell)[::-1])
    data += b"[x\x7f\xff[3|W1H1M1|%s|B1T999.00]\xff\xff" % date
    kinds = dict(zip(BUTTON_EVENTS, [1, 3, 5, 9, 17, 33, 65], strict=True))
    for at_ms, name, x, y in events:
        s = at_ms // 1000 + 1
        data += bytes(
            [kinds[name], x >> 8, s & 255, x & 255, at_ms % 1000 // 10, y >> 8, s >> 8, y & 255]
        )
    return data + bytes(8) + b"cs=" + b"\r" * 17 + b"Skin: 1\r%s\rMinesweeper Arbiter \xa9" % player


def as_rmv(layout, events, version, player=b"Player", *, is_utf8=False):
    grid, (left, top) = layout.grid, (12, 56) if version == 1 else (0, 0)
    board = struct.pack(">IBBH", 0, grid.width, grid.height, len(layout.mines))
    board += bytes(n for cell in layout.mines for n in grid.xy(cell))
    moves = b"".join(
        bytes([BUTTON_EVENTS.index(name) + 1])
        + at_ms.to_bytes(3)
        + struct.pack(">xhh", x + left, y + top)
        for at_ms, name, x, y in events[1:]
    )
    properties = bytes([0, 0, 0, 0, is_utf8, 0, 16])
    common = [b"program", bytes([0, 1, len(player)]) + player, board, b"", properties]
    sections = [b"result", *common] if version == 1 else [*common, b"\0\0"]
    sections += [moves + b"\x10\0\0\0", b"checksum"]
    head = b"*rmv" + version.to_bytes(2) + bytes(4 if version == 1 else 6)
    return head + struct.pack(">6HIH", *map(len, sections)) + b"".join(sections)


def as_evf(layout, events, version, mode=0, player=b"Player", program=b"program"):
    texts = b"%s\0%s\0" % (program, player)
    grid = layout.grid
    data = bytes([version, 0] + [0] * (version >= 3) + [grid.height, grid.width])
    data += struct.pack(">HBHH", len(layout.mines), 16, mode, 999)
    if version < 4:
        data += bytes(3) + texts + bytes(6 if version >= 2 else 5) + to_bitmap(layout)
        for at_ms, name, x, y in events:
            data += (
                bytes([BUTTON_EVENTS.index(name) + 1])
                + at_ms.to_bytes(3)
                + struct.pack(">HH", x, y)
            )
        return data + bytes(33)
    data += bytes(22) + texts + bytes(4) + to_bitmap(layout) + bytes(2)
    for last, (at_ms, name, x, y) in zip([(0, "", 0, 0), *events], events, strict=False):
        data += struct.pack(">BH", 255, at_ms - last[0])
        data += struct.pack(">BBhh", BUTTON_EVENTS.index(name) + 1, 0, x - last[2], y - last[3])
    return data + bytes(3)


def as_evfs(files):
    members = (
        name.encode() + b"\0" + len(data).to_bytes(4) + data + b"sum"
        for name, data in files.items()
    )
    return b"\0\0\3" + b"".join(members)


def binary_files(layout, events):
    files = {f"v{n}.evf": as_evf(layout, events, n) for n in range(5)}
    return (
        files
        | {f"v{n}.rmv": as_rmv(layout, events, n) for n in (1, 2)}
        | {"a.avf": as_avf(layout, events)}
    )
