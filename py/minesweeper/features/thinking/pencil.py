"""The pencil: taking it in hand, making marks, and wiping them. All is kept in the stance."""

from minesweeper.app import App, commands, handles
from minesweeper.features import thinking
from minesweeper.features.thinking import words
from minesweeper.features.thinking.light import Light
from minesweeper.features.thinking.supposing import MINE, SAFE, Supposition
from minesweeper.play.round import Stage
from minesweeper.rules import Cell, Chord, Face, Flag, Move
from minesweeper.wording import speech
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.cells import place
from minesweeper.wording.pointing import ByPlace

_NEXT = {"": MINE, MINE: SAFE, SAFE: ""}


def is_at_hand(app: App) -> bool:
    """Say whether the player has a pencil here. A compact embed has no room for its buttons."""
    return thinking.is_on(app, thinking.PENCIL) and app.mode.is_played and not app.host.is_compact


def is_paused(app: App) -> bool:
    return bool(app.mode.game and app.mode.game.stage is Stage.PAUSED)


@handles(thinking.TAKE_PENCIL)
def _take_or_put_down(app: App) -> None:
    if not thinking.is_on(app, thinking.PENCIL):
        app.tell(words.pencil_is_off())
    elif not is_at_hand(app):
        app.announce(words.no_pencil_here())
    elif app.stance.pencil:
        app.annotations.drop_message()
        app.change_stance(app.stance._replace(pencil=""))
        app.announce(sentences(words.put_down(), speech.mode(flags=app.stance.flag_mode)))
    else:
        app.take_over()  # A hint, or the adviser, would go on to open cells.
        app.change_stance(app.stance._replace(pencil=MINE if app.stance.flag_mode else SAFE))
        app.announce(words.taken(app.stance, app.settings, touch=app.screen.is_touch))


@handles(thinking.TURN_PENCIL)
def turn(app: App, kind: str) -> None:
    """Choose what a tap supposes, or without a `kind` change to the other."""
    if app.stance.pencil:
        kind = kind if kind in (SAFE, MINE) else SAFE if app.stance.pencil == MINE else MINE
        app.change_stance(app.stance._replace(pencil=kind))
        app.announce(words.uses(kind, touch=app.screen.is_touch))


@handles(thinking.WIPE)
def _wipe(app: App) -> None:
    if is_at_hand(app):
        app.the(Light).held = []
        app.annotations.drop_message()
        app.announce(words.wiped() if app.stance.supposed else words.nothing_to_wipe())
        app.change_stance(app.stance._replace(supposed=""))


@handles(commands.SUPPOSE)
def _suppose(app: App, move: Move) -> None:
    """Suppose safe what `move` would open, and a mine what it would flag. A number lights up."""
    position = app.mode.position
    if not is_at_hand(app) or is_paused(app):
        return
    if position.face(move.cell).is_open and thinking.is_on(app, thinking.LIGHT):
        app.move_cursor(move.cell)
        app.the(Light).hold(move.cell)
    elif not isinstance(move, Chord):
        kind = MINE if isinstance(move, Flag) else SAFE
        is_there = Supposition.read(app.stance.supposed, position).kind_at(move.cell) == kind
        _mark(app, move.cell, "" if is_there else kind)


def cycle(app: App, cell: Cell) -> None:
    """Change a cell's mark from none to mine to safe, with or without the pencil in hand."""
    _mark(app, cell, _NEXT[Supposition.read(app.stance.supposed, app.mode.position).kind_at(cell)])


def _mark(app: App, cell: Cell, kind: str) -> None:
    position = app.mode.position
    app.move_cursor(cell)
    if position.face(cell) is not Face.HIDDEN:
        app.announce(words.only_hidden_cells())
        return
    before = Supposition.read(app.stance.supposed, position)
    after = before.having(cell, kind)
    app.annotations.drop_message()
    app.change_stance(app.stance._replace(supposed=after.text))
    broken = words.broken(ByPlace(position, app.facing), after.breaks(position))
    mended = words.mended() if any(before.breaks(position)) else ""
    app.announce(sentences(words.MADE[kind](place(app.facing, cell)), broken or mended))
