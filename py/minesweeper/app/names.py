"""The code page in which the player reads the names in old replays."""

from minesweeper.app.core import App
from minesweeper.records.names import CODE_PAGES, code_page_of


def code_page(app: App) -> str:
    """Return the code page chosen in the settings, or else that of the game's language."""
    chosen = app.settings.code_page
    return chosen if chosen in CODE_PAGES else code_page_of(app.ports.languages.words.code)
