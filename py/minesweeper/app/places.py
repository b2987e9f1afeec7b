"""The places of the game, their addresses, and the ways between them."""

from typing import TYPE_CHECKING

from minesweeper.app.commands import Command, Commands
from minesweeper.app.modes.playing import Playing
from minesweeper.app.view import Place
from minesweeper.play.round import Round, Stage
from minesweeper.records.record import Record
from minesweeper.wording import speech
from minesweeper.wording.catalogue import sentences

if TYPE_CHECKING:
    from minesweeper.app.core import App

_LESSON = "#lesson="
_LINKS = ("#board=", "#replay=", "#daily=", "#position=")
_OPENERS = {
    "#daily": Command.DAILY,
    "#calendar": Command.CALENDAR,
    "#learn": Command.LEARN,
    "#drill": Command.LEARN,
    "#solver": Command.SOLVER,
    "#picture": Command.SOLVER,
    "#python": Command.PYTHON,
    "#source": Command.PYTHON,
    "#stats": Command.STATISTICS,
    "#replays": Command.COLLECTION,
}
_GONE_BACK_TO = ("#drill", "#review", "#source", "#picture")


def is_link(fragment: str) -> bool:
    """Whether it brings something to play, as against naming a place."""
    return fragment.startswith((*_LINKS, _LESSON))


def is_ours(fragment: str) -> bool:
    return is_link(fragment) or fragment in (*_OPENERS, *_GONE_BACK_TO)


def back_to_game(app: "App") -> None:
    if not (isinstance(app.mode, Playing) or app.host.is_only_a_lesson):
        app.enter(Playing(app))
        is_paused = app.table.game.stage is Stage.PAUSED
        app.say(sentences(speech.back_at_game(), speech.paused() * is_paused))


def _go(app: "App", name: str) -> None:
    _follow(app, "" if name == Place.PLAY.value else f"#{name}")


def _follow(app: "App", address: str) -> None:
    for name in ("command", "opening"):  # A place that was asked for, and has not come yet.
        app.activities.stop(name)
    if address == app.mode.address:
        app.open_sheet(None)
    elif address.startswith(_LINKS):
        app.run(Command.READ_TEXT, address)
    elif address.startswith(_LESSON):
        app.run(Command.LESSON, address.removeprefix(_LESSON))
    elif address in _GONE_BACK_TO and address in app.bookmarks:
        app.enter(app.bookmarks[address])
    elif address in _OPENERS:
        app.run(_OPENERS[address])
    elif app.table.game.record.day:
        app.table.visit(_own_game(app), app.now_ms())
        app.enter(Playing(app))
        app.say(speech.back_at_game())
    else:
        back_to_game(app)


def _own_game(app: "App") -> Round:
    """The one that the daily board took the place of."""
    left, table = app.bookmarks.get(""), app.table
    if isinstance(left, Playing):
        game = left.game
        if game in table.kept or game.is_over or not (game.has_opened or game.is_void):
            return game
    waiting = [game for game in table.kept if not game.record.day]
    return waiting[-1] if waiting else Round(Record(table.choice[0], logic=table.choice[1]))


COMMANDS: Commands = {Command.GO: _go, Command.ADDRESS: _follow, Command.CLOSE: back_to_game}
