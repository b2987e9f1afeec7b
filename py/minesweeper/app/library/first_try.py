"""A daily game counts if it is the first try at its board, and is over by the end of its day."""

from typing import TYPE_CHECKING

from minesweeper.play.round import Round
from minesweeper.play.saves import Store
from minesweeper.records.record import Origin
from minesweeper.rules.moves import Move
from minesweeper.wording import speech

if TYPE_CHECKING:
    from minesweeper.app.core import App

_BEGUN = "daily-begun."


def begun_try(store: Store, day: str) -> str:
    """The id of the game that is the first try, in whichever tab."""
    return store.read(_BEGUN + day)


def check_first_try(app: "App", game: Round, move: Move) -> str:
    """Before a move. Makes practice of a daily game that no longer counts, and says why."""
    record = game.record
    if record.origin is not Origin.DAILY or not (game.has_opened or game.opens(move)):
        return ""
    store, today = app.ports.store, app.ports.clock.today().isoformat()
    first = begun_try(store, record.day)
    if record.day < today or first not in ("", record.id):
        record.origin = Origin.PRACTICE
        return speech.day_is_over() if record.day < today else speech.daily_was_begun()
    if not game.has_opened and app.habit.result(record.day):  # It came in a backup.
        record.origin = Origin.PRACTICE
        return speech.daily_was_played()
    if not first:
        for key in store.keys_with(_BEGUN):
            if key < _BEGUN + today:
                store.remove(key)
        store.write(_BEGUN + record.day, record.id)
        app.habit.refresh()
    return ""
