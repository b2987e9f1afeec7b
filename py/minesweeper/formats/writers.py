"""The writers of EVF and RAW replays. Neither claims to be official, and neither is signed."""

import struct
from datetime import UTC, datetime

from minesweeper.formats import evf
from minesweeper.formats.boards import layout_rows
from minesweeper.formats.gestures import Gestures, finding_gestures
from minesweeper.formats.mouse_events import BUTTON_EVENTS
from minesweeper.formats.raw import MODES, THIS_PROGRAM
from minesweeper.jobs import Job, batches, part
from minesweeper.records.bitmap import to_bitmap
from minesweeper.records.errors import Cause, UnreadableError, check_is_square
from minesweeper.records.record import Act, Origin, Record, Source
from minesweeper.rules import Status

_HEAD = struct.Struct(">5BHBHHI2sQQ")
_EVENT, _PAUSE = struct.Struct(">BBhh"), struct.Struct(">BH")
_COMPLETED, _NO_FLAGS = 0x80, 0x10
_STANDARD, _KNOWN_BOARD, _CHEAT, _OPENING_START, _NO_GUESS = 0, 1, 2, 4, 5
# The community's players ignore `SquareSize`, and refuse `Mode: Cheat`.
_RAW_CELL_SIZE = 16
_RAW_MODES = {number: name for name, number in MODES.items()}
_RAW_MODES |= {_CHEAT: "UPK", 9: "Lucky", 10: "Lucky"}
_CODES = {name: code for code, name in enumerate(BUTTON_EVENTS, 1)}
_LEVELS = {"8x8x10": "Beginner", "16x16x40": "Intermediate", "30x16x99": "Expert"}
_STATUSES = {Status.WON: "won", Status.LOST: "lost", Status.PLAYING: "abandoned"}


def writing_evf(record: Record) -> Job[bytes]:
    """Return the game as an EVF file of version 4."""
    check_is_square(record.board.grid)
    game = yield from part(finding_gestures(record), 0, 0.7)
    data = bytearray(_evf_head(record, game))
    last_ms = last_x = last_y = 0
    for done, events in batches(game.events):
        yield 0.7 + 0.3 * done
        for at_ms, name, x, y in events:
            while at_ms - last_ms > 0xFF:
                last_ms += (pause_ms := min(at_ms - last_ms, 0xFFFF))
                data += _PAUSE.pack(evf.PAUSE, pause_ms)
            data += _EVENT.pack(_CODES[name], at_ms - last_ms, x - last_x, y - last_y)
            last_ms, last_x, last_y = at_ms, x, y
    return bytes(data) + bytes(3)  # The end, and a checksum of no length.


def _evf_head(record: Record, game: Gestures) -> bytes:
    board, measures = record.board, game.measures
    summary = _COMPLETED * (measures.status is Status.WON) | _NO_FLAGS * (not measures.used_flags)
    programs = [THIS_PROGRAM]
    if record.origin is Origin.IMPORTED:
        summary |= evf.IS_CONVERTED
        programs = [(record.source or Source()).program, THIS_PROGRAM, "utf-8"]
    head = _HEAD.pack(
        *(evf.NEWEST, summary, 0, board.height, board.width, board.mines, game.cell_size),
        *(_mode(record, game), measures.bbbv, measures.time_ms, b"XX"),
        *(1000 * game.began_ms, 1000 * (game.began_ms and record.date_ms)),
    )
    texts = "\0".join([*programs, record.player, "", "", ""]).encode()
    # Around the layout: no device, and no measures of our own.
    return head + texts + bytes(2) + to_bitmap(game.layout) + bytes(2)


def writing_raw(record: Record) -> Job[bytes]:
    check_is_square(record.board.grid)
    if record.is_fair:
        raise UnreadableError(Cause.FAIR_AS_RAW)
    game = yield from part(finding_gestures(record), 0, 0.7)
    size = game.cell_size
    lines = [f"{key}: {value}" for key, value in _raw_header(record, game).items() if value != ""]
    lines += ["Board:", *layout_rows(game.layout, "0"), "Events:"]
    for done, events in batches(game.events):
        yield 0.7 + 0.3 * done
        pieces = (
            f"{_seconds(at_ms)} {name} {x // size + 1} {y // size + 1} "
            f"({x * _RAW_CELL_SIZE // size} {y * _RAW_CELL_SIZE // size})"
            for at_ms, name, x, y in events
        )
        lines.append("\n".join(pieces))
    return "\n".join([*lines, ""]).encode()


def _raw_header(record: Record, game: Gestures) -> dict[str, object]:
    board, began_ms = record.board, game.began_ms
    began = datetime.fromtimestamp(began_ms / 1000, UTC).isoformat(timespec="milliseconds")
    source = record.source or Source()  # A link does not name one.
    mode, is_converted = _mode(record, game), record.origin is Origin.IMPORTED
    has_other_rules = record.source and mode != _OPENING_START
    return {
        "RawVF_Version": "Rev6",
        "Program": source.program if is_converted else THIS_PROGRAM,
        "Converter": THIS_PROGRAM if is_converted else "",
        "Player": record.player,
        "Timestamp": began.replace("+00:00", "" if source.is_zoneless else "Z") if began_ms else "",
        "Level": _LEVELS.get(str(board), "Custom"),
        "Width": board.width,
        "Height": board.height,
        "Mines": board.mines,
        "Marks": "Off",
        "SquareSize": _RAW_CELL_SIZE,
        "Time": _seconds(game.measures.time_ms),
        "BBBV": game.measures.bbbv,
        "Status": _STATUSES[game.measures.status],
        "Mode": _RAW_MODES.get(mode, "Classic"),
        "OpeningStart": "Off" if record.is_classic or has_other_rules else "On",
        "Official": "No",
        "Signed": "No",
    }


def _mode(record: Record, game: Gestures) -> int:
    if record.is_fair:
        return evf.FAIR_MODE
    if record.source and record.source.mode is not None:
        return record.source.mode
    if not game.measures.acts.isdisjoint([Act.HELP, Act.UNDO]):
        return _CHEAT
    if record.origin in (Origin.SHARED, Origin.PRACTICE):
        return _KNOWN_BOARD
    if record.logic:
        return _NO_GUESS
    return _STANDARD if record.is_classic else _OPENING_START


def _seconds(time_ms: int) -> str:
    return f"{time_ms // 1000}.{time_ms % 1000:03}"


WRITERS = {".evf": writing_evf, ".rawvf": writing_raw}
"""The writer of each replay format, by a file's extension."""
