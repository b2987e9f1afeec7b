"""Moves finished games to the archive, and sees to it that the browser keeps them."""

from contextlib import suppress

from minesweeper.app import hooks
from minesweeper.app.activities import GiveUp
from minesweeper.app.core import App, handles
from minesweeper.app.ports import DatabaseError
from minesweeper.app.storage.archive import Archive, GoneError
from minesweeper.app.storage.counting import TotalsKeeper, read_every_game
from minesweeper.app.view import Notice
from minesweeper.play.settings import Settings
from minesweeper.records import Origin, Record, UnreadableError
from minesweeper.records.merging import making_copy
from minesweeper.records.names import name_player
from minesweeper.records.record_text import writing_record
from minesweeper.records.summary import Summary
from minesweeper.records.totals import Totals
from minesweeper.wording import errors
from minesweeper.wording import saved_games as words

_GAMES_WORTH_KEEPING = 10
_ASKED, _ASKED_INSTALLED = "asked-to-persist", "asked-to-persist-installed"


@handles(hooks.FILE_GAMES)
async def _file_all(app: App) -> None:
    while await file_games(app):
        await _look_after_games(app)
        if not app.tab.finished:
            break


async def file_games(app: App) -> bool:
    """Move finished games to the archive. Return False if it refused, and they stay saved."""
    think, waiting = app.think, app.tab.finished
    while waiting:
        text = await think(writing_record(record := waiting[0]))
        game = await think(making_copy(record, text, is_finished=True))
        try:
            await app.the(Archive).add(game)
            if record.origin is Origin.DAILY:
                await _read_totals(app)  # While it is saved: a closed tab then loses no result.
        except DatabaseError:
            app.saver.report_refusal()
            return False
        app.tab.saves.remove(record.id)
        waiting[:] = [other for other in waiting if other is not record]
    return True


async def finished_totals(app: App) -> Totals:
    """Return the totals of what `finished_games` gives, without reading every game."""
    await file_games(app)
    return await _read_totals(app)


@handles(hooks.READ_GAMES)
async def readable_totals(app: App) -> Totals:
    """Return what `finished_totals` does, or empty totals where storage is blocked."""
    with suppress(DatabaseError):
        return await finished_totals(app)
    return Totals()


async def finished_games(app: App) -> list[Summary]:
    """Return the player's finished games and own replays, oldest first, with the very latest.

    A replay of one of the archive's games is left out. May raise `DatabaseError`.
    """
    await file_games(app)
    return (await read_every_game(app))[0]


async def readable_games(app: App) -> list[Summary]:
    """Return what `finished_games` does, or none where storage is blocked."""
    with suppress(DatabaseError):
        return await finished_games(app)
    return []


async def stored_game(app: App, name: str) -> Record:
    try:
        record = await app.the(Archive).game(name)
    except GoneError:
        app.mode.refresh()  # Its list is out of date.
        raise GiveUp(words.game_was_removed()) from None
    except UnreadableError as error:
        raise GiveUp(errors.cannot_open_game(error)) from None
    except DatabaseError:
        raise GiveUp(words.no_archive()) from None
    name_player(record, app.code_page)
    return record


async def _read_totals(app: App) -> Totals:
    await app.load(hooks.GAMES_READ)
    totals = await app.the(TotalsKeeper).read()
    if totals.wins:  # They may have come in a backup.
        app.change_setting(Settings.has_won, True)
    app.ask(hooks.GAMES_READ, totals.dated)
    return totals


async def _look_after_games(app: App) -> None:
    with suppress(DatabaseError):
        count = await app.ports.database.count("summaries")
        _ask_to_keep(app, count)
        # Safari clears the data of a site that has not been visited for a week.
        is_due = count >= _GAMES_WORTH_KEEPING and app.game.is_over
        store = app.ports.store
        if is_due and not app.ports.device.is_installed and not store.read("suggested-backup"):
            store.write("suggested-backup", "on")
            text = words.suggest_backup if app.host.is_full_page else words.suggest_backup_alone
            app.show_notice(Notice(text(), offers_backup=True))


def _ask_to_keep(app: App, count: int) -> None:
    """Ask the browser to keep our storage. It grants that to a site that is used or installed.

    So it is asked for each time that the number of games has tripled, and once when installed.
    """
    store, device = app.ports.store, app.ports.device
    last = store.read(_ASKED)
    has_tripled = count >= 3 * (int(last) if last.isdecimal() and len(last) < 9 else 1)
    is_due = has_tripled and store.write(_ASKED, str(count))
    is_newly_installed = device.is_installed and not store.read(_ASKED_INSTALLED)
    if is_due or (is_newly_installed and store.write(_ASKED_INSTALLED, "on")):
        device.ask_to_keep_storage()
