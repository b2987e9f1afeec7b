"""Reads positions, boards and replays from text, files and screenshots."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from random import Random

from minesweeper.api.arguments import errors_in_words
from minesweeper.api.games import FairGame
from minesweeper.bots.recorded import RecordedGame
from minesweeper.formats.files import read_file
from minesweeper.formats.posted.reading import PositionTextError, Reading
from minesweeper.formats.texts import as_position, is_link_or_game_id, reading_any_text
from minesweeper.jobs import finish
from minesweeper.records import Origin, Record, UnreadableError, check_size
from minesweeper.records.crop import Side, as_crop, as_told
from minesweeper.records.measures import with_start
from minesweeper.rules import Game, Open, Position
from minesweeper.rules.errors import wrong_type
from minesweeper.wording import pictures, posted
from minesweeper.wording.catalogue import sentences


@dataclass(frozen=True, slots=True)
class Picture:
    """What was read from a screenshot."""

    rows: list[str]
    doubtful: list[tuple[int, int]]
    cut: list[str]
    """The sides past which the board goes on."""
    position: Position
    """The position to solve. With doubtful cells, which it hides, or a cut side it has no count."""
    assumed: str
    unsure: list[str] = field(default_factory=list)
    """The sides past which the board may go on."""
    counted: int | None = None
    """The total of mines by the picture's counter. It is not in `position` unless given."""


def read_position(
    text: str, mines: int | None = None, *, whole: bool = False, cut: Iterable[str] | None = None
) -> Position:
    """Return the position in a grid's text or a link. `mines` is the count, if the text has none.

    A whole board comes solved, with its mines flagged. `whole` says that the board ends where the
    grid does, and `cut` that it goes on past these sides and ends at the others.
    """
    content = _read_text(text, mines).content
    with errors_in_words():
        position = finish(as_position(content, mines))
        return as_told(position, _cut_sides(whole, cut), mines)


def read_picture(
    source: str | PathLike[str] | bytes,
    mines: int | None = None,
    *,
    whole: bool = False,
    cut: Iterable[str] | None = None,
) -> Picture:
    """Read the board in a screenshot's path or bytes. The options are as for `read_position`."""
    # The browser's Python has no Pillow, and must still import this module.
    from minesweeper.pictures import decoding, reader
    from minesweeper.pictures.counter.total import with_counter

    if not isinstance(source, str | PathLike | bytes):
        raise wrong_type("a picture's path or bytes", source)
    with errors_in_words():
        if not isinstance(source, bytes):
            check_size(Path(source).stat().st_size)
            source = Path(source).read_bytes()
        found = finish(reader.read_picture(pixels := decoding.decode(source)))
    found = finish(with_counter(pixels, found))
    doubtful = [found.grid.xy(cell) for cell in sorted(found.doubtful)]
    position = as_told(found.position(), _cut_sides(whole, cut), mines)
    assumed, crop = sentences(pictures.assumed(found), posted.sides(position)), as_crop(position)
    cut, unsure = (sorted(side.value for side in sides) for sides in (crop.cut, crop.unsure))
    return Picture(found.rows, doubtful, cut, position, assumed, unsure, found.counted)


def read_board(text: str) -> Game:
    """Return a game on the whole board in a grid's text, game ID or link, opened at its start."""
    record = _read_text(text, None).content
    if not isinstance(record, Record) or not record.layout:
        raise ValueError("expected a whole board, but got a position, which hides its mines")
    game = RecordedGame(record.layout)
    game.play(Open(with_start(record).start or 0))
    return FairGame.going_on(game.record, Random()) if record.is_fair else game


def assumptions(text: str, mines: int | None = None) -> str:
    """Return what reading this text takes for granted, in words. Empty if nothing."""
    return posted.assumed(_read_text(text, mines).assumed)


def read_replay(source: str | PathLike[str]) -> Game:
    """Return the game in a replay file or link, as its last move leaves it."""
    if not isinstance(source, str | PathLike):
        raise wrong_type("a replay's path or link", source)
    with errors_in_words():
        if isinstance(source, str) and is_link_or_game_id(source):
            record = read_file(source.encode())
        else:
            path = Path(source)
            check_size(path.stat().st_size)
            record = read_file(path.read_bytes(), path.name)
    if not isinstance(record, Record) or record.origin is not Origin.IMPORTED:
        raise ValueError("expected a replay, but got only a board or a position")
    return FairGame.going_on(record, Random()) if record.is_fair else RecordedGame.at_end_of(record)


def _read_text(text: str, mines: int | None) -> Reading:
    if not isinstance(text, str):
        raise wrong_type("a position's text as str", text)
    if mines is not None and not hasattr(mines, "__index__"):
        raise wrong_type("mines as a whole number", mines)
    with errors_in_words():
        try:
            check_size(len(text))
            return finish(reading_any_text(text, mines=mines))
        except PositionTextError:
            raise
        except UnreadableError as error:
            raise PositionTextError(error.cause, **error.values) from None


def _cut_sides(whole: bool, cut: Iterable[str] | None) -> list[str] | None:
    if cut is None:
        return [] if whole else None
    if whole:
        raise ValueError("expected whole or cut, but got both")
    names = [cut] if isinstance(cut, str) else list(cut)
    if not set(names) <= set(Side):
        raise ValueError(f"expected cut as some of {', '.join(Side)}, but got {cut!r}")
    return names
