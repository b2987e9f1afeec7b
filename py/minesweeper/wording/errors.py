"""The reasons for refusing a file, a link, a stored game or a board."""

from enum import Enum

from minesweeper.records import Cause
from minesweeper.rules.errors import BoardCause, RefusalError
from minesweeper.wording.catalogue import Phrase, Plural, _, phrase, plural, sentences

_LONGEST_QUOTED = 80
_CAUSES: dict[Enum, Phrase] = {
    BoardCause.NOT_A_BOARD: phrase(
        "Name a preset, or write a board as width, height and mines, like 30x16x99."
    ),
    BoardCause.WIDTH_OUT_OF_RANGE: phrase("The width must be from {least} to {most}, not {given}."),
    BoardCause.HEIGHT_OUT_OF_RANGE: phrase(
        "The height must be from {least} to {most}, not {given}."
    ),
    BoardCause.MINES_OUT_OF_RANGE: phrase(
        "The number of mines must be from {least} to {most}, not {given}."
    ),
    Cause.FOREIGN: phrase("This isn’t a Minesweeper board, position, replay, game ID or link."),
    Cause.EMPTY: phrase("The file is empty."),
    Cause.NOT_TEXT: phrase("The game can’t read this as text. Save it as UTF-8."),
    Cause.TOO_LARGE: phrase("It’s over the limit of {megabytes} MB."),
    Cause.NOT_A_PICTURE: phrase("This isn’t a PNG, JPEG, WebP, AVIF, GIF or BMP picture."),
    Cause.PICTURE_FORMAT: phrase("This {format} picture won’t open here. Save it as PNG or JPEG."),
    Cause.TOO_MANY_PIXELS: phrase("The picture has more than {millions} million pixels. Crop it."),
    Cause.PICTURE_DAMAGED: phrase("The picture is damaged or cut short."),
    Cause.NO_BOARD_IN_PICTURE: phrase(
        "No Minesweeper board turned up in the picture. Try a screenshot, not a photo, with "
        "nothing over the board."
    ),
    Cause.CUT_SHORT: phrase("The file is cut short."),
    Cause.ARCHIVE: phrase("This is a compressed archive, so unpack it first."),
    Cause.CLONE_REPLAY: phrase(
        "The game can’t read Minesweeper Clone’s .mvf replays. Convert it to RAW."
    ),
    Cause.MINESWEEPER_X_REPLAY: phrase(
        "The game can’t read Minesweeper X’s .mvr replays. Convert it to RAW."
    ),
    Cause.BUNDLE: phrase("This is a bundle of many replays. Pick just one game."),
    Cause.NOT_A_REPLAY: phrase("This is a board or a position, not a replay. Open it by itself."),
    Cause.NOT_EVFS: phrase("This isn’t an .evfs bundle of version 0."),
    Cause.BROWSER_CANNOT_READ: phrase("The browser couldn’t read it. Is it a folder?"),
    Cause.NEWER_VERSION: phrase("It comes from a newer version of this game."),
    Cause.SAVED_GAME_DAMAGED: phrase("The saved game is damaged."),
    Cause.PROGRESS_DAMAGED: phrase("The record of lessons and drills is damaged."),
    Cause.OPEN_BEFORE_DEAL: phrase("It has open cells but no mines."),
    Cause.IS_BACKUP: phrase(
        "This is a backup of many games. Open it as a file from the game’s menu."
    ),
    Cause.BACKUP_DAMAGED: phrase("The backup is cut short or damaged."),
    Cause.FOREIGN_LINK: phrase("This link holds no board or replay that the game can read."),
    Cause.ONLY_A_GAME_NUMBER: phrase(
        "This link holds only a game’s number on another site, and no board."
    ),
    Cause.LINK_DAMAGED: phrase("The link is cut short or damaged."),
    Cause.PUZZLE_SIZE: phrase("A puzzle’s width and height must be from {least} to {most}."),
    Cause.PUZZLE_NEEDS_GUESS: phrase("This puzzle can’t be solved without a guess."),
    Cause.PUZZLE_TOO_HARD: phrase("This puzzle takes more clues at once than the game allows."),
    Cause.SEVERAL_LINKS: phrase("It holds links to several boards. Keep one."),
    Cause.NOT_A_DATE: phrase("The link’s date should look like 2026-12-25."),
    Cause.DAILY_NOT_OUT: phrase("The daily board of {day} isn’t out yet."),
    Cause.RANDOM_SEED: phrase("This is a random seed, which holds no mines. Copy the game ID."),
    Cause.GAME_NOT_BEGUN: phrase(
        "That game has no mines yet. Make its first click, then copy the ID."
    ),
    Cause.SIZE_OUT_OF_RANGE: phrase("A board is 1 to {most} cells a side, not {width}×{height}."),
    Cause.MINES_DO_NOT_FIT: phrase("Its mines do not fit a board of {width}×{height}."),
    Cause.MINE_OFF_BOARD: phrase("It has a mine off the board."),
    Cause.TWO_MINES_IN_ONE_CELL: phrase("It has two mines in one cell."),
    Cause.NO_SAFE_CELL: phrase("Its board has no safe cell."),
    Cause.IMPOSSIBLE_START: phrase("Its start is on a mine or off the board."),
    Cause.NOT_MBF: phrase("It goes on after its last mine, so it is not an MBF board."),
    Cause.HEX_IS_NOT_MBF: phrase(
        "These bytes are not a whole MBF board: their mine count does not fit them."
    ),
    Cause.SQUARES_ONLY: phrase("That only works for a board of ordinary squares."),
    Cause.MOVES_DAMAGED: phrase("Its list of moves is damaged."),
    Cause.IMPOSSIBLE_MOVE: phrase("It has a move off the board, or before the start."),
    Cause.NOT_AVF: phrase("This isn’t an Arbiter replay."),
    Cause.NOT_EVF: phrase("This isn’t an EVF replay of version 0 to {newest}."),
    Cause.NOT_RMV: phrase("This isn’t a Viennasweeper replay."),
    Cause.UNKNOWN_RMV_VERSION: phrase(
        "It’s RMV version {version}, and the game reads only 1 and 2."
    ),
    Cause.UNKNOWN_EVENT: phrase("It has an event of an unknown kind ({code})."),
    Cause.NO_CELL_SIZE: phrase("Its cells have no size."),
    Cause.STRICT_NO_GUESS: phrase("That game had other rules (strict no-guess)."),
    Cause.FAIR_AS_RAW: phrase("RAW can’t say that a game was Fair. Save it as EVF."),
    Cause.NO_RULES: phrase("That game had no rules."),
    Cause.RECURSIVE_RULES: phrase("That game had other rules (recursive chords or flags)."),
    Cause.OTHER_RULES: phrase("That game had other rules ({rule})."),
    Cause.NO_BOARD_LINE: phrase("It has no “Board:” line, so it is cut short or not a RAW replay."),
    Cause.NOT_A_NUMBER: phrase("Its header has no whole number for “{key}”."),
    Cause.RAW_BOARD_DAMAGED: phrase(
        "Its board should be rows of * and 0, in the size that its header gives."
    ),
    Cause.SEVERAL_ROUNDS: phrase("It holds several rounds, and the game reads only one."),
    Cause.NO_GAME_TO_WRITE: phrase("No cell is open yet, so there’s no replay to save."),
    Cause.TOO_LONG_TO_WRITE: phrase("A game of over {days} days is too long for a replay."),
    Cause.EVENT_CUT_SHORT: phrase("It has a mouse event that is cut short."),
    Cause.NO_ROWS: phrase("It has no header like 30x16x99, and no row of cells."),
    Cause.LINE_TOO_LONG: phrase("The text on line {line} is too long for a row or a title."),
    Cause.HEADER_BELOW_ROWS: phrase(
        "The header on line {line} has rows above it. A header goes first, and a file "
        "holds one position."
    ),
    Cause.GAP_BETWEEN_ROWS: phrase(
        "There is a gap before line {line}, so this may be two positions. Keep one, or "
        "put a header above the rows."
    ),
    Cause.ROWS_APART: phrase(
        "There are rows on line {other} and on line {line}, with other text between them, "
        "so this may be two positions. Keep one."
    ),
    Cause.SIDE_BY_SIDE: phrase(
        "A gap runs down the rows from line {line}, so this may be two positions. Keep "
        "one, or put a header above the rows."
    ),
    Cause.ROW_OR_RULE: phrase(
        "Line {line} could be a row or a border. Take it out, or put a header like 30x16 "
        "above the rows."
    ),
    Cause.STRAY_FIGURES: phrase(
        "Line {line} is neither a row nor the size or mine count of this grid of {width}×{height}."
    ),
    Cause.TWO_MEANINGS: phrase(
        "The numbers don’t tell whether “{symbol}” is an open blank or a hidden cell. Add"
        " the line “{symbol} = blank” or “{symbol} = hidden”."
    ),
    Cause.LABELS_OR_CELLS: phrase(
        "The first column could be row numbers or cells. Write row numbers as “{symbol}”,"
        " or put the cells together with no spaces."
    ),
    Cause.NOT_A_CELL: phrase(
        "On line {line}, “{symbol}” is not a cell. Use 0 to 8, H for hidden and F for a flag."
    ),
    Cause.POSITION_OUT_OF_RANGE: phrase(
        "A board is 1 to {most} cells a side, but line {line} makes it {width}×{height}."
    ),
}
_COUNTED_CAUSES: dict[Enum, Plural] = {
    Cause.TOO_MANY_REPLAYS: plural(
        "You can add at most {count} replay at a time.",
        "You can add at most {count} replays at a time.",
    ),
    Cause.WRONG_ID_LENGTH: plural(
        "The game ID has {count} digit for its mines, not {wanted}.",
        "The game ID has {count} digits for its mines, not {wanted}.",
    ),
    Cause.WRONG_MINE_COUNT: plural(
        "It says {count} mine, but its board has {found}.",
        "It says {count} mines, but its board has {found}.",
    ),
    Cause.BACKUP_TOO_LARGE: plural(
        "A backup can hold {megabytes} MB and {count} game. Save it again, and it comes in parts.",
        "A backup can hold {megabytes} MB and {count} games. Save it again, and it comes in parts.",
    ),
    Cause.TOO_MANY_CLICKS: plural(
        "It’s over the limit of {count} click.",
        "It’s over the limit of {count} clicks.",
    ),
    Cause.TOO_MANY_LINES: plural(
        "It has too many lines for a position of at most {count} row.",
        "It has too many lines for a position of at most {count} rows.",
    ),
    Cause.WRONG_WIDTH: plural(
        "There is {count} cell on line {line}, but line {other} has a width of {width}.",
        "There are {count} cells on line {line}, but line {other} has a width of {width}.",
    ),
    Cause.WRONG_HEIGHT: plural(
        "There is {count} row, but line {other} has a height of {height}. See line {line}.",
        "There are {count} rows, but line {other} has a height of {height}. See line {line}.",
    ),
    Cause.TWO_MINE_COUNTS: plural(
        "Line {line} says {count} mine, but you gave {given}.",
        "Line {line} says {count} mines, but you gave {given}.",
    ),
    Cause.OTHER_MINE_COUNT: plural(
        "It has {count} mine, but you gave {given}.",
        "It has {count} mines, but you gave {given}.",
    ),
}
_COUNT_NAMES = ("limit", "digits", "stated", "most", "cells", "rows")
"""The names under which those causes give the count that picks their plural."""


def cannot_open_file(name: str, error: ValueError) -> str:
    return sentences(_("Couldn’t open “{name}”.", name=name[:_LONGEST_QUOTED]), explain(error))


def cannot_open_link(error: ValueError) -> str:
    return sentences(_("Couldn’t open the link."), explain(error))


def cannot_open_text(error: ValueError) -> str:
    return sentences(_("Couldn’t open the text."), explain(error))


def cannot_open_game(error: ValueError) -> str:
    return sentences(_("Couldn’t open that game."), explain(error))


def unknown_preset(text: str, error: ValueError) -> str:
    refusal = _("This page asks for the board “{text}”, which does not exist.", text=text[:40])
    return sentences(refusal, explain(error))


def explain(error: ValueError) -> str:
    """Return the cause of an error in whole sentences, or its own text if it has no cause."""
    if not isinstance(error, RefusalError):
        return str(error)
    cause, values = error.cause, error.values
    if cause is Cause.TWO_MEANINGS and values["symbol"] == " ":
        return _(
            "The numbers don’t tell whether an empty cell is open or hidden. Add the line "
            "“space = blank” or “space = hidden”."
        )
    if cause in _COUNTED_CAUSES:
        (count,) = (values[name] for name in _COUNT_NAMES if name in values)
        return _COUNTED_CAUSES[cause](count, **values)
    return _CAUSES[cause](**values) if cause in _CAUSES else str(error)
