"""The errors with which a file, link or stored game is refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from minesweeper.rules.board import SIDES
from minesweeper.rules.errors import RefusalError
from minesweeper.rules.grid import Grid

MAX_FILE_BYTES = 20_000_000

Cause = Enum(
    "Cause",
    # Any file or text.
    "FOREIGN EMPTY NOT_TEXT TOO_LARGE CUT_SHORT ARCHIVE CLONE_REPLAY MINESWEEPER_X_REPLAY "
    "BUNDLE NOT_A_REPLAY TOO_MANY_REPLAYS BROWSER_CANNOT_READ "
    # What this game stores.
    "NEWER_VERSION SAVED_GAME_DAMAGED PROGRESS_DAMAGED OPEN_BEFORE_DEAL IS_BACKUP "
    "BACKUP_DAMAGED "
    # Links and game IDs.
    "FOREIGN_LINK ONLY_A_GAME_NUMBER LINK_DAMAGED SEVERAL_LINKS NOT_A_DATE DAILY_NOT_OUT "
    "RANDOM_SEED GAME_NOT_BEGUN WRONG_ID_LENGTH "
    # Boards.
    "SIZE_OUT_OF_RANGE MINES_DO_NOT_FIT MINE_OFF_BOARD TWO_MINES_IN_ONE_CELL NO_SAFE_CELL "
    "WRONG_MINE_COUNT IMPOSSIBLE_START NOT_MBF HEX_IS_NOT_MBF "
    # Replays.
    "TOO_MANY_CLICKS MOVES_DAMAGED IMPOSSIBLE_MOVE NOT_AVF NOT_EVF NOT_EVFS NOT_RMV "
    "UNKNOWN_RMV_VERSION UNKNOWN_EVENT NO_CELL_SIZE STRICT_NO_GUESS NO_RULES RECURSIVE_RULES "
    "OTHER_RULES NO_BOARD_LINE NOT_A_NUMBER RAW_BOARD_DAMAGED SEVERAL_ROUNDS EVENT_CUT_SHORT "
    "NO_GAME_TO_WRITE TOO_LONG_TO_WRITE "
    # Pictures.
    "NOT_A_PICTURE PICTURE_FORMAT TOO_MANY_PIXELS PICTURE_DAMAGED NO_BOARD_IN_PICTURE "
    # Positions. These stay last, for `OF_POSITIONS`.
    "NO_ROWS LINE_TOO_LONG TOO_MANY_LINES HEADER_BELOW_ROWS GAP_BETWEEN_ROWS ROWS_APART "
    "SIDE_BY_SIDE ROW_OR_RULE STRAY_FIGURES TWO_MEANINGS LABELS_OR_CELLS NOT_A_CELL WRONG_WIDTH "
    "WRONG_HEIGHT POSITION_OUT_OF_RANGE TWO_MINE_COUNTS OTHER_MINE_COUNT",
)
"""The reason for a refusal. `wording/errors.py` has its sentence and names its values."""
OF_POSITIONS = frozenset(cause for cause in Cause if cause.value >= Cause.NO_ROWS.value)


class UnreadableError(RefusalError):
    """A file, link or stored game that cannot be opened."""


class NewerVersionError(UnreadableError):
    def __init__(self) -> None:
        super().__init__(Cause.NEWER_VERSION)


@contextmanager
def damage_as(cause: Cause) -> Iterator[None]:
    """Refuse JSON with `cause` if reading it in this block meets a wrong shape or value."""
    try:
        yield
    except UnreadableError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise UnreadableError(cause) from None


def check_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise UnreadableError(Cause.TOO_LARGE, megabytes=limit // 1_000_000)


def checked_grid(width: int, height: int) -> Grid:
    if not (1 <= width <= SIDES[-1] and 1 <= height <= SIDES[-1]):
        raise UnreadableError(Cause.SIZE_OUT_OF_RANGE, most=SIDES[-1], width=width, height=height)
    return Grid(width, height)
