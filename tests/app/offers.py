"""All that a player could press or type in a view, each as a command and its arguments.

A feature adds its own in tests/features/NAME/offers.py: the function `offers(view)`, and in
`VALUES` the values of any of its buttons that need one.
"""

from minesweeper.app import commands, sheets
from tests.app.addresses import PLACES
from tests.feature_steps import feature_items, feature_modules

POSITIONS = ["3x2x1\n1HH\nHHH", "2x1x1\n8H", "nonsense", "---\n111\n..."]
_SETTINGS = ["training", "question-marks", "flag-by-number", "hide-clock", "speed-tools"]
_OTHER_SHAPES = ["hex", "wrap", "knight"]
_IN_THE_MENU = [commands.SETTINGS, commands.KEYS, commands.SHARE, commands.OPEN_FILE]


def offers(view):
    """Return the offers of a view, or only those of its sheet if one covers it."""
    added = [offer for feature in feature_modules("offers") for offer in feature.offers(view)]
    if view.sheet:
        return [*_in_sheet(view.sheet), *added, (commands.CLOSE_SHEET,), (commands.SHEET_UP,)]
    values, found = dict(feature_items("offers", "VALUES")), []
    for command in view.buttons:
        found += [(command, value) for value in values.get(command, [])] or [(command,)]
    if view.note and view.note.is_waiting:
        found.append((commands.CANCEL,))
    if view.notice:
        found += [(commands.DISMISS,), (commands.BACK_UP,)]
    return [*found, *added, (commands.MENU,), (commands.SOUND,)]


def items(buttons):
    """Return the offers of a list of `Item`s."""
    return [(item.command, *filter(None, [item.value])) for item in buttons]


def _in_sheet(sheet):
    match sheet:
        case sheets.Plain.BOARDS | sheets.Plain.CUSTOM:
            return [
                (commands.CHOOSE_BOARD, "8x8x10"),
                *((commands.CUSTOM_BOARD, "square", "6", height, "6") for height in ("5", "x")),
                *((commands.CUSTOM_BOARD, shape, "6", "5", "6") for shape in _OTHER_SHAPES),
                (commands.FILL_SCREEN, 6, 7),
                *((commands.NO_GUESS, level) for level in ("off", "classic", "simple", "any")),
            ]
        case sheets.Plain.SETTINGS:
            switches = [(commands.SET, key, text) for key in _SETTINGS for text in ("on", "off")]
            return [*switches, (commands.SHEET, "backups")]
        case sheets.Plain.BACKUPS:
            return [(commands.BACK_UP,)]
        case sheets.Plain.OPEN:
            return [(commands.READ_TEXT, text) for text in ["", *POSITIONS]]
        case sheets.Menu():
            places = [(commands.GO, place) for place in PLACES]
            return [*items(sheet.waiting), *places, *((command,) for command in _IN_THE_MENU)]
        case sheets.Share():
            texts = [name for name in ("result", "board", "replay") if getattr(sheet, name)]
            files = [(commands.SAVE_BOARD,), (commands.SAVE_POSITION,)]
            return [(commands.COPY, name) for name in texts] + files
        case sheets.TwoReadings():
            return items(sheet.items)
    return []
