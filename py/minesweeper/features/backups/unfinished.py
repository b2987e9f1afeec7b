"""Notices at the start that a page was closed while it restored a backup."""

from minesweeper.app import App, Ends, handles, hooks
from minesweeper.features import backups


@handles(hooks.STARTED)
def _look(app: App) -> None:
    if app.ports.store.keys_with(backups.LOG_PREFIX) and not app.host.is_compact:
        app.start(_tell(app), Ends.NEVER)


async def _tell(app: App) -> None:
    await app.download(aloud=False)
    if await app.ports.download.fetch_rest():
        await app.call(backups.TELL_OF_CLOSED_TABS)
