"""The ways into the Solver."""

from minesweeper.app import App, File, handles, hooks
from minesweeper.features import analysis
from minesweeper.features.analysis.editor import Analysis, storage_key
from minesweeper.features.analysis.start import Start
from minesweeper.formats.position_text import read_position_link
from minesweeper.pictures.headers import is_picture
from minesweeper.records import Cause, Record, UnreadableError
from minesweeper.rules import Position, Shape
from minesweeper.wording import errors


@handles(analysis.SOLVER)
def _open(app: App) -> None:
    """Open the Solver as it was left. The player's game must be asked for, as that is help."""
    if left := app.mode_at(Analysis.address):
        app.enter(left)
        return
    try:
        kept = read_position_link(app.ports.tab_store.read(storage_key(app)))
    except UnreadableError:  # The tab has none from before a reload.
        app.enter(Start(app))
    else:
        app.enter(Analysis(app, kept))


@handles(analysis.ANALYSE)
def _analyse_game(app: App) -> None:
    if app.game.board.shape is not Shape.SQUARE:
        app.tell(errors.explain(UnreadableError(Cause.SQUARES_ONLY)))
        return
    if app.game.is_under_way:
        app.note_help()
    app.enter(Analysis(app, app.game.position.as_played()))


@handles(hooks.TAKE_CONTENT)
async def _take_position(app: App, content: Record | Position, remark: str) -> bool:
    if isinstance(content, Position):
        app.enter(Analysis(app, content, remark))
    return isinstance(content, Position)


@handles(hooks.TAKE_FILE)
async def _take_picture(app: App, file: File, head: bytes) -> bool:
    if is_picture(head):
        app.run(analysis.READ_PICTURE, file)
    return is_picture(head)
