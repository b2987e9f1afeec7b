"""The reader of any text, which tells a replay, a link, a game ID and a grid apart."""

import re
from contextlib import suppress
from urllib.parse import unquote

from minesweeper.formats import boards, metasweeper, position_text, raw, site_links, tatham
from minesweeper.formats.posted.reading import PositionTextError, Reading
from minesweeper.jobs import Job
from minesweeper.records import Cause, UnreadableError, links
from minesweeper.records.crop import with_count
from minesweeper.records.record import Origin, Record, playing
from minesweeper.rules import Face, Position

MAX_BYTES = 1_000_000
_ADDRESS = re.compile(r"https?://(\S*)", re.IGNORECASE)
_GAME_NUMBER = re.compile(r"minesweeper\.online/(?:\w+/)?game/\d")
_RAW_LINE = re.compile(r"[\r\n]\s{0,99}(?:events:|\d[\d.,]{0,20} [lrm][cr] )|rawvf_v", re.I)
# A game ID lies within so many characters: the largest has 10,000 digits.
_START = 60_000


def is_link_or_game_id(text: str) -> bool:
    is_ours = links.LINK.search(text) or position_text.PREFIX in text
    is_theirs = _ADDRESS.match(text) or site_links.is_site_link(text)
    return bool(is_ours or is_theirs or tatham.GAME_ID.match(unquote(text)))


def reading_any_text(
    text: str, extension: str = "", mines: int | None = None, *, is_unicode: bool = True
) -> Job[Reading]:
    """Return what a text holds. `is_unicode` is false if its file did not state an encoding."""
    if extension == "rawvf" or (raw.find_board_line(text) and _RAW_LINE.search(text, 0, MAX_BYTES)):
        return Reading((yield from raw.reading_raw(text, is_unicode=is_unicode)))
    if links.LINK.search(text, 0, MAX_BYTES):
        return Reading((yield from links.reading_link(text)))
    if position_text.PREFIX in text[:MAX_BYTES]:
        return Reading(position_text.read_position_link(text))
    start = unquote(text[:_START])
    if tatham.SAVE_FILE in start:
        return Reading(tatham.read_save_file(start))
    yield None
    if extension != "mine":
        if board := boards.read_hex_mbf(text[:MAX_BYTES]):
            return Reading(board)
        with suppress(UnreadableError):  # A title can look like an ID.
            return Reading(tatham.read_game_id(start))
    yield None
    try:
        return (yield from reading_text(text, mines))
    except UnreadableError as error:
        if raw.find_board_line(text) and "*" in start:
            with suppress(UnreadableError):
                return Reading((yield from raw.reading_raw(text, is_unicode=is_unicode)))
        is_no_grid = error.cause in (Cause.NO_ROWS, Cause.LINE_TOO_LONG, Cause.TOO_MANY_LINES)
        if site_links.is_site_link(start) or (is_no_grid and extension != "mine"):
            return Reading(_read_without_a_grid(start, error))
        raise


def reading_text(text: str, mines: int | None = None) -> Job[Reading]:
    """Read a text's grid. `mines` stands in for a header's count, and must agree with it."""
    if len(text) > MAX_BYTES:
        raise PositionTextError(Cause.TOO_LARGE, megabytes=MAX_BYTES // 1_000_000)
    if metasweeper.SECTION.search(text):
        return Reading((yield from metasweeper.reading_board_text(text)))
    return (yield from position_text.reading_with_cuts(text, mines))


def _read_without_a_grid(text: str, error: UnreadableError) -> Record | Position:
    if site_links.is_site_link(text):
        return site_links.read_site_link(text)
    if tatham.GAME_ID.search(text):
        return tatham.read_game_id(text)
    if address := _ADDRESS.search(text):
        is_number = _GAME_NUMBER.search(address[1])
        raise UnreadableError(Cause.ONLY_A_GAME_NUMBER if is_number else Cause.FOREIGN_LINK)
    if boards.HEX.fullmatch(text.strip()):
        raise UnreadableError(Cause.HEX_IS_NOT_MBF)
    raise UnreadableError(Cause.FOREIGN) if error.cause is Cause.NO_ROWS else error


def as_position(content: Record | Position, mines: int | None = None) -> Job[Position]:
    """Return a position as it is, a replay at its last move, or a board with its mines flagged."""
    if isinstance(content, Position):
        position = content
    elif content.origin is Origin.IMPORTED or not content.layout:
        position = (yield from playing(content)).position.as_played()
    else:
        faces = content.layout.numbers()
        for mine in content.layout.mines:
            faces[mine] = Face.FLAG
        position = Position(content.layout.grid, len(content.layout.mines), bytes(faces))
    if mines is None or position.mines == mines:
        return position
    if position.mines is not None:
        raise PositionTextError(Cause.OTHER_MINE_COUNT, stated=position.mines, given=mines)
    return with_count(position, mines)
