"""The small commands that every mode has: switches, settings, and the ways out."""

from minesweeper.app import commands
from minesweeper.app.activities import Ends
from minesweeper.app.core import App, handles
from minesweeper.app.events import Cue
from minesweeper.app.sheets import Plain
from minesweeper.play.settings import Settings
from minesweeper.wording import solving as words
from minesweeper.wording import speech

handles(commands.KEYS)(lambda app: app.open_sheet(Plain.KEYS))
handles(commands.MOVED)(lambda app: app.open_sheet(Plain.MOVED))
handles(commands.CLOSE_SHEET)(lambda app: app.open_sheet(None))
handles(commands.SHEET_UP)(lambda app: app.open_sheet((None, *app.sheets_below)[-1]))
handles(commands.RULES)(lambda app: app.open_sheet(None))


@handles(commands.CANCEL)
def _cancel(app: App) -> None:
    """Stop what is under way. With nothing to stop, leave a mode or drop a message."""
    app.annotations.drop_message()
    if app.activities.end(Ends.ON_CANCEL):
        app.announce(words.cancelled())
    elif app.mode.is_left_by_escape:
        app.run(commands.CLOSE)


@handles(commands.DISMISS)
def _dismiss(app: App) -> None:
    app.show_notice(None)
    app.emit(Cue.FOCUS_BOARD)


@handles(commands.FLAG_MODE)
def _switch_mode(app: App, to: str) -> None:
    flags = to == "on" if to else not app.stance.flag_mode
    app.change_stance(app.stance._replace(flag_mode=flags))
    app.announce(speech.mode(flags=flags))


@handles(commands.PAD)
def _switch_pad(app: App) -> None:
    is_on = not app.stance.shows_pad
    app.change_stance(app.stance._replace(shows_pad=is_on, shows_cursor=is_on))
    app.move_cursor(app.cursor, reveal=is_on)


@handles(commands.SOUND)
def _switch_sound(app: App) -> None:
    app.change_setting(Settings.sound, not app.settings.sound)
    app.announce(speech.sound(on=app.settings.sound))
    app.emit(Cue.SAMPLE_SOUND)


@handles(commands.SET)
def _set(app: App, key: str, text: str) -> None:
    setting = app.features.settings[key]
    app.change_setting(setting, setting.parse(text))
