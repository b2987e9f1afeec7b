"""The ways between the places of the game: by their buttons, by an address, and by Back."""

from minesweeper.app import commands
from minesweeper.app.core import App, handles
from minesweeper.app.events import Cue
from minesweeper.app.hook import AnyCommand
from minesweeper.app.view import PLAY
from minesweeper.play.round import Round, Stage
from minesweeper.records.record import undealt
from minesweeper.wording import speech
from minesweeper.wording.catalogue import sentences


def is_at(app: App, address: str) -> bool:
    """Say whether what `address` leads to is on show."""
    return address == app.mode.address and not any(each.has_moved_on() for each in app.companions)


@handles(commands.CLOSE)
def _close(app: App) -> None:
    app.emit(Cue.WENT_BACK)
    _back_to_game(app)


def _back_to_game(app: App) -> None:
    if not (app.mode.game or app.host.is_only_a_lesson):
        app.show_game()
        is_paused = app.game.stage is Stage.PAUSED
        app.announce(sentences(speech.back_at_game(), speech.paused() if is_paused else ""))


@handles(commands.GO)
def _go(app: App, name: str) -> None:
    app.stop_going()
    address = "" if name == PLAY.name else f"#{name}"
    if opener := _opener(app, address):
        app.run_control(*opener)
    else:
        _return_to(app, address)


@handles(commands.ADDRESS)
def _follow(app: App, address: str) -> None:
    """Follow an address that came from outside the game, such as a link or the browser's Back."""
    app.stop_going()
    if opener := _opener(app, address):
        app.arrive(address, *opener)
    else:
        _return_to(app, address)


def _opener(app: App, address: str) -> tuple[AnyCommand, str] | None:
    """Return the command that opens `address` and its value, unless what it names is at hand."""
    features = app.features
    if is_at(app, address) or (address in features.resumes and app.mode_at(address)):
        return None
    for start, command in features.links.items():
        if address.startswith(start):
            return command, address
    return (features.places[address], "") if address in features.places else None


def _return_to(app: App, address: str) -> None:
    if is_at(app, address):
        app.open_sheet(None)
    elif address in app.features.resumes and (left := app.mode_at(address)):
        app.enter(left)
    elif app.game.record.day:
        app.replace_game(_own_game(app), keeps_last=True)
        app.show_game()
        app.announce(speech.back_at_game())
    else:
        _back_to_game(app)


def _own_game(app: App) -> Round:
    """Return the game that a day's board took the place of, or else a new one."""
    if (left := app.mode_at("")) and (game := left.game) and not game.record.day:
        is_unplayed = not (game.has_opened or game.is_void)
        if game in app.waiting_games or game.is_over or is_unplayed:
            return game
    waiting = [game for game in app.waiting_games if not game.record.day]
    return waiting[-1] if waiting else Round(undealt(*app.next_board))
