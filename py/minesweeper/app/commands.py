"""The core's commands, and those that several features share. A feature declares its own."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from minesweeper.app.hook import AnyCommand, Command
from minesweeper.app.ports import File
from minesweeper.play.cursor import Direction
from minesweeper.rules import Cell, Move

Listing: TypeAlias = Callable[[int], Awaitable[Sequence[File]]]
"""A function that lists dropped or picked files and those in their folders, up to a number."""

UP = Command[()]("up", reads_board=True, repeats=True)
DOWN = Command[()]("down", reads_board=True, repeats=True)
LEFT = Command[()]("left", reads_board=True, repeats=True)
RIGHT = Command[()]("right", reads_board=True, repeats=True)
ROW_START = Command[()]("row-start", reads_board=True)
ROW_END = Command[()]("row-end", reads_board=True)
PAGE_UP = Command[int | None]("page-up", reads_board=True, repeats=True)
PAGE_DOWN = Command[int | None]("page-down", reads_board=True, repeats=True)
NEXT_WORK = Command[()]("next-work", reads_board=True)
PREVIOUS_WORK = Command[()]("previous-work", reads_board=True)
GO_TO_BOARD = Command[()]("go-to-board")
OPEN = Command[Cell | None]("open", acts_on_game=True)
FLAG = Command[Cell | None]("flag", acts_on_game=True, reads_board=True)
READ_AROUND = Command[()]("read-around", reads_board=True)
READ_ROW = Command[()]("read-row", reads_board=True)
READ_GAME = Command[()]("read-game")

NEW_GAME = Command[()]("new-game", acts_on_game=True)
PLAY_AGAIN = Command[()]("play-again", acts_on_game=True)
RESTART = Command[()]("restart")
BOARDS = Command[()]("boards", acts_on_game=True)
CHOOSE_BOARD = Command[str]("choose-board")
CUSTOM = Command[()]("custom")
CUSTOM_BOARD = Command[str, str, str, str]("custom-board")
FILL_SCREEN = Command[int, int]("fill-screen")
NO_GUESS = Command[str]("no-guess")
TAKE_BACK = Command[()]("take-back", acts_on_game=True)
TAKE_UP = Command[str]("take-up")
PAUSE = Command[()]("pause", needs_game=True)
UNDO = Command[()]("undo", needs_game=True)
RETRY = Command[()]("retry", needs_game=True)
HINT = Command[()]("hint", needs_game=True, reads_board=True)
FLAG_MODE = Command[str]("flag-mode", acts_on_game=True)
PAD = Command[()]("pad")
SUPPOSE = Command[Move]("suppose")

PAN_UP = Command[()]("pan-up")
PAN_DOWN = Command[()]("pan-down")
PAN_LEFT = Command[()]("pan-left")
PAN_RIGHT = Command[()]("pan-right")
ZOOM_IN = Command[()]("zoom-in", repeats=True)
ZOOM_OUT = Command[()]("zoom-out", repeats=True)
ZOOM_TO_FIT = Command[()]("zoom-to-fit")

GO = Command[str]("go")
ADDRESS = Command[str]("address", leaves_game=True)
CANCEL = Command[()]("cancel")
CLOSE = Command[()]("close")
TO_THE_LIST = Command[()]("to-the-list")
DISMISS = Command[()]("dismiss")
CLOSE_SHEET = Command[()]("close-sheet")
SHEET_UP = Command[()]("sheet-up")

MENU = Command[()]("menu")
UNFINISHED = Command[()]("unfinished")
SOUND = Command[()]("sound")
SET = Command[str, str]("set")
SETTINGS = Command[()]("settings")
SHEET = Command[str]("sheet")
KEYS = Command[()]("keys")
CHANGE_KEY = Command[str]("change-key")
TAKE_KEY = Command[str, str]("take-key")
USUAL_KEYS = Command[()]("usual-keys")
MOVED = Command[()]("moved")
RULES = Command[()]("rules")
LANGUAGES = Command[()]("languages")
LANGUAGE = Command[str]("language")
DETAILS = Command[()]("details")
WATCH_GAME = Command[str]("watch-game")
BACK_UP = Command[()]("back-up")

OPEN_FILE = Command[()]("open-file")
READ_FILE = Command[File]("read-file", leaves_game=True)
READ_FILES = Command[Listing]("read-files")
READ_TEXT = Command[str]("read-text", leaves_game=True)
TAKE_READING = Command[str]("take-reading")
SHARE = Command[()]("share")
COPY = Command[str]("copy")
SAVE_BOARD = Command[()]("save-board")
SAVE_POSITION = Command[()]("save-position")

CURSOR_STEPS = {
    UP: Direction.UP,
    DOWN: Direction.DOWN,
    LEFT: Direction.LEFT,
    RIGHT: Direction.RIGHT,
}
SLIDER_KEYS: set[AnyCommand] = {*CURSOR_STEPS, ROW_START, ROW_END, PAGE_UP, PAGE_DOWN}
MOVES_THE_CURSOR: set[AnyCommand] = {*SLIDER_KEYS, NEXT_WORK, PREVIOUS_WORK}
