"""Choosing a language. The page starts again in it, and the game resumes as after any reload."""

from minesweeper.app import commands
from minesweeper.app.activities import Ends, GiveUp
from minesweeper.app.core import App, handles
from minesweeper.app.sheets import Languages
from minesweeper.wording import saved_games as words

_KEY = "language"  # web/language.js reads it.


handles(commands.LANGUAGES)(lambda app: app.open_sheet(Languages(app.ports.store.read(_KEY))))
handles(commands.LANGUAGE)(lambda app, code: app.start(_change(app, code), Ends.WITH_SHEET))


async def _change(app: App, code: str) -> None:
    """Change to a language, or with no code to the browser's own."""
    if not await app.ports.languages.fetch(code):
        raise GiveUp(words.language_not_downloaded())
    if app.saver.has_failed or not app.ports.store.write(_KEY, code):
        raise GiveUp(words.language_needs_storage())
    app.ports.languages.restart()
