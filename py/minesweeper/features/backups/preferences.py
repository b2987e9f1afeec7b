"""The player's choices in a backup. A device takes those that it has not made itself."""

from minesweeper.app.core import App
from minesweeper.app.playing.boards import follow_stored_choice

LANGUAGE = "language"


def for_backup(app: App) -> dict[str, str]:
    keys = [*app.features.settings, *app.features.stored]
    return {key: text for key in keys if (text := app.ports.store.read(key))}


def adopt(app: App, values: dict[str, str]) -> set[str]:
    """Take a backup's choices, and return the keys of those that were new here."""
    store, settings = app.ports.store, app.features.settings
    # An empty language is a choice too: the browser's own.
    new = {key for key in [*settings, *app.features.stored] if values.get(key)}
    new.difference_update(store.keys_with(""))
    for key in sorted(new):
        if key in settings:
            app.change_setting(settings[key], settings[key].parse(values[key]))
        elif not store.write(key, values[key]):
            new.remove(key)
    if new & {"board", "fill", "no-guess"}:
        follow_stored_choice(app)
    return new
