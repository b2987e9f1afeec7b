"""The rule of which game counts for a day's board.

It is the first in which the player opens a cell, in whichever tab and by whichever link the mines
came, and it must be over by the end of that day.
"""

from minesweeper.app.core import App
from minesweeper.features.daily import first_words as words
from minesweeper.features.daily.standing import BEGUN, Standing
from minesweeper.records.record import Origin, Record


def why_practice(app: App, record: Record, *, has_opened: bool) -> str:
    """Say why this unfinished game on a daily board cannot be its first try, if it cannot."""
    if record.day < str(app.ports.clock.today()):
        return words.day_is_over()
    if not has_opened and app.the(Standing).result(record.day):
        return words.daily_was_played()
    if app.ports.store.read(BEGUN + record.day) not in ("", record.id):
        return words.daily_was_begun()
    return ""


def note_begun(app: App, record: Record) -> None:
    """Let all tabs know of a first try that is under way, unless its day has one already."""
    store, today = app.ports.store, str(app.ports.clock.today())
    if record.origin is Origin.DAILY and record.day >= today and not store.read(BEGUN + record.day):
        for key in store.keys_with(BEGUN):
            if key < BEGUN + today:
                store.remove(key)
        store.write(BEGUN + record.day, record.id)
        app.the(Standing).refresh()
