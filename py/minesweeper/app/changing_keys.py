"""Choosing the keys that open and flag."""

from minesweeper.app import commands
from minesweeper.app.core import App, handles
from minesweeper.app.keys import command_for
from minesweeper.app.sheets import NewKey
from minesweeper.play.keys import Key
from minesweeper.play.settings import Settings
from minesweeper.wording import keys as words
from minesweeper.wording import labels

_COMMANDS = {Settings.open_key.key: commands.OPEN, Settings.flag_key.key: commands.FLAG}

handles(commands.CHANGE_KEY)(lambda app, setting: app.open_sheet(NewKey(setting)))


@handles(commands.TAKE_KEY)
def _take(app: App, character: str, code: str) -> None:
    """Make the key that was pressed the one that the open sheet asks for, or say why not."""
    if not isinstance(sheet := app.sheet, NewKey):
        return
    text, wanted = str(Key(code, character.lower())), _COMMANDS[sheet.setting]
    if character == "Enter":
        app.tell(words.enter_always_opens())
    elif not Key.parse(text):
        app.tell(words.not_a_character())
    elif (used := command_for(app.features.keys, character, code, app.settings)) in (None, wanted):
        app.change_setting(app.features.settings[sheet.setting], text)
        _confirm(app)
    elif used in _COMMANDS.values():
        app.tell(words.is_the_other_key(labels.key_name(text), opens=used is commands.OPEN))
    else:
        app.tell(words.in_use(labels.key_name(text)))


@handles(commands.USUAL_KEYS)
def _go_back_to_the_usual(app: App) -> None:
    for setting in (Settings.open_key, Settings.flag_key):
        app.change_setting(setting, setting.default)
    _confirm(app)


def _confirm(app: App) -> None:
    app.run(commands.SHEET_UP)
    app.tell(words.now(*map(labels.key_name, app.settings.keys)))
