"""Tells the player of a backup that is only half saved or restored."""

from minesweeper.app import App
from minesweeper.app.view import Notice


def tell_and_keep(app: App, notice: Notice) -> None:
    """Show a notice, which no move clears. Where notices are hidden, say it in the note too."""
    app.show_notice(notice)
    if app.sheet or app.mode.result or not app.mode.game:
        app.tell(notice.text)
