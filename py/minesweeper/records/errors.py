"""The errors with which a file, link or stored game is refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from minesweeper.rules import SIDES, Grid, Shape
from minesweeper.rules.errors import RefusalError
from minesweeper.rules.shapes import GRIDS

MAX_FILE_BYTES = 20_000_000


class Cause(Enum):
    """The reason for a refusal. `wording/errors.py` has its sentence and names its values."""

    # Any file or text.
    FOREIGN = auto()
    EMPTY = auto()
    NOT_TEXT = auto()
    TOO_LARGE = auto()
    CUT_SHORT = auto()
    ARCHIVE = auto()
    CLONE_REPLAY = auto()
    MINESWEEPER_X_REPLAY = auto()
    BUNDLE = auto()
    NOT_A_REPLAY = auto()
    TOO_MANY_REPLAYS = auto()
    BROWSER_CANNOT_READ = auto()

    # What this game stores.
    NEWER_VERSION = auto()
    SAVED_GAME_DAMAGED = auto()
    PROGRESS_DAMAGED = auto()
    OPEN_BEFORE_DEAL = auto()
    IS_BACKUP = auto()
    BACKUP_DAMAGED = auto()
    BACKUP_TOO_LARGE = auto()

    # Links and game IDs.
    FOREIGN_LINK = auto()
    ONLY_A_GAME_NUMBER = auto()
    LINK_DAMAGED = auto()
    SEVERAL_LINKS = auto()
    NOT_A_DATE = auto()
    DAILY_NOT_OUT = auto()
    RANDOM_SEED = auto()
    GAME_NOT_BEGUN = auto()
    WRONG_ID_LENGTH = auto()
    PUZZLE_SIZE = auto()
    PUZZLE_NEEDS_GUESS = auto()
    PUZZLE_TOO_HARD = auto()

    # Boards.
    SIZE_OUT_OF_RANGE = auto()
    MINES_DO_NOT_FIT = auto()
    MINE_OFF_BOARD = auto()
    TWO_MINES_IN_ONE_CELL = auto()
    NO_SAFE_CELL = auto()
    WRONG_MINE_COUNT = auto()
    IMPOSSIBLE_START = auto()
    NOT_MBF = auto()
    HEX_IS_NOT_MBF = auto()
    SQUARES_ONLY = auto()

    # Replays.
    TOO_MANY_CLICKS = auto()
    MOVES_DAMAGED = auto()
    IMPOSSIBLE_MOVE = auto()
    NOT_AVF = auto()
    NOT_EVF = auto()
    NOT_EVFS = auto()
    NOT_RMV = auto()
    UNKNOWN_RMV_VERSION = auto()
    UNKNOWN_EVENT = auto()
    NO_CELL_SIZE = auto()
    STRICT_NO_GUESS = auto()
    NO_RULES = auto()
    FAIR_AS_RAW = auto()
    RECURSIVE_RULES = auto()
    OTHER_RULES = auto()
    NO_BOARD_LINE = auto()
    NOT_A_NUMBER = auto()
    RAW_BOARD_DAMAGED = auto()
    SEVERAL_ROUNDS = auto()
    EVENT_CUT_SHORT = auto()
    NO_GAME_TO_WRITE = auto()
    TOO_LONG_TO_WRITE = auto()

    # Pictures.
    NOT_A_PICTURE = auto()
    PICTURE_FORMAT = auto()
    TOO_MANY_PIXELS = auto()
    PICTURE_DAMAGED = auto()
    NO_BOARD_IN_PICTURE = auto()

    # Positions. These stay last, for `OF_POSITIONS`.
    NO_ROWS = auto()
    LINE_TOO_LONG = auto()
    TOO_MANY_LINES = auto()
    HEADER_BELOW_ROWS = auto()
    GAP_BETWEEN_ROWS = auto()
    ROWS_APART = auto()
    SIDE_BY_SIDE = auto()
    ROW_OR_RULE = auto()
    STRAY_FIGURES = auto()
    TWO_MEANINGS = auto()
    LABELS_OR_CELLS = auto()
    NOT_A_CELL = auto()
    WRONG_WIDTH = auto()
    WRONG_HEIGHT = auto()
    POSITION_OUT_OF_RANGE = auto()
    TWO_MINE_COUNTS = auto()
    OTHER_MINE_COUNT = auto()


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


def check_is_square(grid: Grid) -> None:
    """Refuse another shape where it would be taken for squares, as in a community file."""
    if grid.shape is not Shape.SQUARE:
        raise UnreadableError(Cause.SQUARES_ONLY)


def checked_grid(width: int, height: int, shape: Shape = Shape.SQUARE) -> Grid:
    if not (1 <= width <= SIDES[-1] and 1 <= height <= SIDES[-1]):
        raise UnreadableError(Cause.SIZE_OUT_OF_RANGE, most=SIDES[-1], width=width, height=height)
    return GRIDS[shape](width, height)
