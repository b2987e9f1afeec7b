"""The core's own manifest: which of its modules load when, and its keys, links and settings."""

from minesweeper.app import commands, hooks
from minesweeper.app.feature import Feature
from minesweeper.play.settings import CORE_SETTINGS

CORE = Feature(
    package="minesweeper",
    at_start=["app.cursor", "app.controls", "app.places", "app.playing.boards"],
    words_at_start=[
        *("wording.catalogue", "wording.cells", "wording.labels", "wording.readings"),
        *("wording.pointing", "wording.results", "wording.solving"),
        *("wording.speech", "wording.storage"),
    ],
    later={
        "app.language": [commands.LANGUAGES, commands.LANGUAGE],
        "app.changing_keys": [commands.CHANGE_KEY, commands.TAKE_KEY, commands.USUAL_KEYS],
        "app.menu": [
            *(commands.MENU, commands.SETTINGS, commands.SHEET),
            *(commands.UNFINISHED, commands.TAKE_UP),
        ],
        "app.sharing": [commands.SHARE, commands.COPY],
        "app.dealing": [hooks.DEAL_WITH_NO_GUESS, hooks.DEAL_AHEAD],
        "app.playing.fair": [hooks.PLAY_FAIR],
        "app.playing.hosted": [hooks.LAY_HOSTED, hooks.SHOW_HOSTED, hooks.REFUSE_PRESET],
        "app.playing.practice": [commands.UNDO, commands.RETRY],
        "app.playing.results": [commands.DETAILS, hooks.AFTER_GAME],
        "app.storage.filing": [hooks.FILE_GAMES, hooks.READ_GAMES],
    },
    last={
        "app.solving_here": [hooks.JOB_FOR],
        "app.sharing": [commands.SAVE_BOARD, commands.SAVE_POSITION],
        "app.opening": [
            *(commands.OPEN_FILE, commands.READ_FILE, commands.READ_TEXT, commands.TAKE_READING)
        ],
    },
    adapters=[
        "browser.panels.contents",
        "browser.panels.history",
        "browser.panels.settings",
        "browser.platform.worker_client",
    ],
    links=dict.fromkeys(["#board=", "#replay="], commands.READ_TEXT),
    keys={
        "arrowup": commands.UP,
        "arrowdown": commands.DOWN,
        "arrowleft": commands.LEFT,
        "arrowright": commands.RIGHT,
        "enter": commands.OPEN,
        "n": commands.NEW_GAME,
        "f2": commands.NEW_GAME,
        "u": commands.TAKE_BACK,
        "h": commands.HINT,
        "escape": commands.CANCEL,
        "home": commands.ROW_START,
        "end": commands.ROW_END,
        "pageup": commands.PAGE_UP,
        "pagedown": commands.PAGE_DOWN,
        "j": commands.NEXT_WORK,
        "c": commands.READ_AROUND,
        "l": commands.READ_ROW,
        "g": commands.READ_GAME,
        "+": commands.ZOOM_IN,
        "=": commands.ZOOM_IN,
        "-": commands.ZOOM_OUT,
        "0": commands.ZOOM_TO_FIT,
        "m": commands.FLAG_MODE,
        "p": commands.PAUSE,
        "z": commands.UNDO,
        "?": commands.KEYS,
        "\N{ARABIC QUESTION MARK}": commands.KEYS,
    },
    settings=CORE_SETTINGS,
    stored=["board", "fill", "no-guess", "language"],
)
