"""The record of a game and all that comes from it: measures, statistics, links and files."""

from minesweeper.records.errors import Cause, NewerVersionError, UnreadableError, check_size
from minesweeper.records.record import Act, Entry, Origin, Record, board_record
