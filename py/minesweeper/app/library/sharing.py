"""A game's links and files."""

from minesweeper.app.activities import Ends
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.library import daily
from minesweeper.app.library.slow_work import work_on
from minesweeper.app.modes.analysis import Analysis
from minesweeper.app.modes.playing import Playing
from minesweeper.app.modes.replay import Replay
from minesweeper.app.sheets import Challenge, Share
from minesweeper.formats.boards import mine_header, write_mbf
from minesweeper.formats.crop_text import position_as_text
from minesweeper.formats.position_link import position_link
from minesweeper.records import links
from minesweeper.records.record import Origin, Record
from minesweeper.wording import library as words


def on_show(app: App) -> Record | None:
    """The game on the board, unless its mines are still a secret."""
    if isinstance(app.mode, Replay):
        return app.mode.playback.record
    game = app.table.game
    is_given = game.record.origin in (Origin.SHARED, Origin.PRACTICE)
    is_known = game.is_over or (is_given and not game.record.challenge)
    return (
        game.record if isinstance(app.mode, Playing) and is_known and game.record.layout else None
    )


def _open(app: App) -> None:
    app.activities.start("sharing", offer_links(app), Ends.ON_TAKEOVER)


async def offer_links(app: App) -> None:
    share, page = Share(), app.ports.device.address
    if record := on_show(app):
        replay = await work_on(app, words.making_links(), links.packing_replay(record))
        share = Share(
            result=await daily.result(app, record.day) if record.day else "",
            board=page + links.board_link(record),
            replay=page + replay if record.entries else "",
            can_challenge=isinstance(app.mode, Replay) or app.table.game.is_over,
        )
    elif isinstance(app.mode, Analysis):
        position = app.mode.position
        share = Share(position=page + position_link(position), text=position_as_text(position))
    app.open_sheet(share)


def _copy(app: App, name: str) -> None:
    if isinstance(app.sheet, Share | Challenge):
        app.activities.start("copying", _put_on_clipboard(app, app.sheet, name), Ends.WITH_SHEET)


async def _put_on_clipboard(app: App, share: Share | Challenge, name: str) -> None:
    if await app.ports.device.copy(getattr(share, name)):
        app.tell(words.copied())
    else:
        app.open_sheet(share._replace(selected=name))
        app.tell(words.copy_by_hand())


def _save_board(app: App) -> None:
    if (record := on_show(app)) and record.layout:
        app.ports.device.new_file().offer(f"{record.board}.mbf", write_mbf(record.layout))


def _save_position(app: App) -> None:
    position = app.mode.position
    name = f"{mine_header(position)}.mine"
    app.ports.device.new_file().offer(name, position_as_text(position).encode())


COMMANDS: Commands = {
    Command.SHARE: _open,
    Command.COPY: _copy,
    Command.SAVE_BOARD: _save_board,
    Command.SAVE_POSITION: _save_position,
}
