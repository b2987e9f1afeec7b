"""Choosing a language. The page starts again in it, and the game resumes as after any reload."""

from minesweeper.app.activities import Ends, Setback
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.sheets import Languages
from minesweeper.wording import library as words

_KEY = "language"  # web/language.js reads it.


def _list(app: App) -> None:
    app.open_sheet(Languages(app.ports.store.read(_KEY)))


def _choose(app: App, code: str = "") -> None:
    """With no code, the browser's own."""
    app.activities.start("language", _change(app, code), Ends.WITH_SHEET)


async def _change(app: App, code: str) -> None:
    if not await app.ports.languages.fetch(code):
        raise Setback(words.language_not_downloaded())
    if app.saver.has_failed or not app.ports.store.write(_KEY, code):
        raise Setback(words.language_needs_storage())
    app.ports.languages.restart()


COMMANDS: Commands = {Command.LANGUAGES: _list, Command.LANGUAGE: _choose}
