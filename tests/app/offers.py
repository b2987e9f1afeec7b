"""All that a player could press or type in a view, each as a command and its arguments."""

from minesweeper.app import commands, sheets
from minesweeper.features.analysis import (
    BRUSH,
    DRAFT,
    HEIGHT,
    MINE_COUNT,
    TAKE_TEXT,
    WHOLE_BOARD,
    WIDTH,
)
from minesweeper.features.analysis.view import AnalysisPanel, PositionText
from minesweeper.features.daily import CALENDAR, DAILY
from minesweeper.features.daily.view import CalendarPanel
from minesweeper.features.learn.page import LearnPanel
from minesweeper.features.python import CHOOSE_MODULE, EDIT_BOT, LOST_GAME, READ_SOURCE, SCORE_BOT
from minesweeper.features.python.view import BotPanel, SourcePanel
from minesweeper.features.review import SEEK, SPEED
from minesweeper.features.review.view import ReplayPanel
from minesweeper.features.speed import SAVE_REPLAY
from minesweeper.features.stats import MORE_GAMES, STATISTICS
from minesweeper.features.stats.page import StatisticsPanel

PLACES = ["play", "daily", "learn", "solver", "python", "stats"]
_VALUES = {SPEED: ["0.5", "4"]}
_POSITIONS = ["3x2x1\n1HH\nHHH", "2x1x1\n8H", "nonsense", "---\n111\n..."]
_SETTINGS = ["training", "question-marks", "flag-by-number", "hide-clock", "speed-tools"]
_IN_THE_MENU = [
    *(DAILY, CALENDAR, commands.SETTINGS, commands.KEYS, commands.SHARE),
    *(commands.DETAILS, commands.OPEN_FILE, commands.BACK_UP),
]


def offers(view):
    """A sheet covers all else."""
    if view.sheet:
        return [*_in_sheet(view.sheet), (commands.CLOSE_SHEET,)]
    found = [
        (command, *values)
        for command in view.buttons
        for values in ([[value] for value in _VALUES.get(command, [])] or [[]])
    ]
    if view.note and view.note.is_waiting:
        found.append((commands.CANCEL,))
    if view.notice:
        found += [(commands.DISMISS,), (commands.BACK_UP,)]
    return [*found, *_in_panel(view.panel), (commands.MENU,), (commands.SOUND,), (DAILY,)]


def _in_sheet(sheet):
    match sheet:
        case sheets.Plain.BOARDS:
            return [
                (commands.CHOOSE_BOARD, "8x8x10"),
                *((commands.CUSTOM_BOARD, "6", height, "6") for height in ("5", "x")),
                (commands.FILL_SCREEN, 6, 7),
                *((commands.NO_GUESS, level) for level in ("off", "classic", "simple", "any")),
            ]
        case sheets.Plain.SETTINGS:
            return [(commands.SET, key, text) for key in _SETTINGS for text in ("on", "off")]
        case sheets.Plain.OPEN:
            return [(commands.READ_TEXT, text) for text in ["", *_POSITIONS]]
        case sheets.Menu():
            places = [(commands.GO, place) for place in PLACES]
            return [*_items(sheet.waiting), *places, *((command,) for command in _IN_THE_MENU)]
        case sheets.Share():
            texts = [name for name in ("result", "board", "replay") if getattr(sheet, name)]
            files = [(commands.SAVE_BOARD,), (commands.SAVE_POSITION,), (SAVE_REPLAY, ".evf")]
            return [(commands.COPY, name) for name in texts] + files
        case sheets.TwoReadings():
            return _items(sheet.items)
        case PositionText():
            return [(way, text) for way in (DRAFT, TAKE_TEXT) for text in _POSITIONS]
    return []


def _in_panel(panel):
    match panel:
        case ReplayPanel():
            moments = [item for _, items in panel.review.lists for item in items]
            return [(SEEK, str(panel.steps // 2)), *_items(moments)]
        case AnalysisPanel():
            fields = (WIDTH, HEIGHT, MINE_COUNT)
            typed = [(field, text) for field in fields for text in ("3", "", "999")]
            brushes = [(BRUSH, brush) for brush in ("why", "1", "9")]
            answers = [(WHOLE_BOARD, answer) for answer in ("yes", "no")]
            brushes += answers * bool(panel.question)
            return [*typed, *brushes, (commands.OPEN_FILE,), (commands.SHARE,)]
        case LearnPanel():
            return _items([*panel.lessons, *panel.drills])
        case StatisticsPanel():
            kinds = [(STATISTICS, kind) for kind, _ in panel.kinds]
            games = [(commands.WATCH_GAME, name) for name in panel.history.games]
            return kinds + games + [(MORE_GAMES,)] * panel.has_more
        case BotPanel():
            # Not Score, which would take longer than all the rest.
            buttons = {*panel.usable, *panel.report.offers, READ_SOURCE}
            buttons -= {SCORE_BOT, LOST_GAME}
            lists = [
                (way, each.options[-1][0]) for way, each in panel.choices.items() if each.options
            ]
            return (
                [(way,) for way in sorted(buttons, key=lambda way: way.name)]
                + lists
                + [(EDIT_BOT, "")]
            )
        case SourcePanel():
            return [(CHOOSE_MODULE, panel.modules.options[-1][0])]
        case CalendarPanel():
            months = [(CALENDAR, month) for month in (panel.earlier, panel.later) if month]
            return months + [(DAILY, day.date) for day in panel.days if day.is_out][-3:]
    return []


def _items(items):
    return [(item.command, *filter(None, [item.value])) for item in items]
