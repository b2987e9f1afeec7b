"""The Solver: any position, with its answer. It is edited in place or as text."""

from functools import partial

from minesweeper.app import App, Button, Buttons, Ends, Handlers, Mode, commands, until_ended
from minesweeper.app.events import Cue
from minesweeper.app.pointing import point_out
from minesweeper.app.view import Note
from minesweeper.coach.analysis import Finding, analyse
from minesweeper.features import analysis
from minesweeper.features.analysis import words
from minesweeper.features.analysis.edits import Edits, line_between, painted, resized
from minesweeper.features.analysis.text import TextSheet
from minesweeper.features.analysis.view import AnalysisPanel, Answer, MoreEdits
from minesweeper.formats.position_text import position_as_text, position_link
from minesweeper.records.crop import Crop, as_crop, with_count, with_cut
from minesweeper.rules import SIDES, Cell, Face, Flag, Grid, Move, Open, Position
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.cells import cell_name
from minesweeper.wording.pointing import ByMark, ByPlace
from minesweeper.wording.solving import thinking

_BRUSHES = {str(face.value): face for face in Face if face <= Face.FLAG}
_LARGE_AREA = 10_000
_TYPED = {str(number): Face(number) for number in range(9)}
_TYPED |= {".": Face.BLANK, "f": Face.FLAG, "h": Face.HIDDEN, "?": Face.HIDDEN}


def storage_key(app: App) -> str:
    """Return the key under which the tab keeps its position through a reload."""
    return f"solver.{app.host.place}"


def is_waiting(app: App) -> bool:
    """Say whether there is a wait for Escape to cancel, before it may mean Done."""
    note = app.annotation.note
    return bool(note and note.is_waiting)


class Analysis(Mode):
    """The mode in which a position is explained. A tap or click changes it only in Edit."""

    name = "analysis"
    place = analysis.PLACE
    address = "#solver"
    is_turnable = False  # It is compared with the picture or the text that it came from.
    is_typed_on = shares_position = True

    def __init__(self, app: App, position: Position, remark: str = "") -> None:
        """Explain `position`. Until that is changed, `remark` follows each answer."""
        self.app, self.title = app, words.title()
        last = app.last(Analysis, self.address)
        # The start page has the same address, and no board.
        self._edits: Edits = Edits(position, last._edits if last and last.has_board else None)
        self._remark = remark
        self._panel = AnalysisPanel(None, *_fields(position))
        self._text = TextSheet(app)
        self._reason: Note | None = None
        """The note to which the panel's answer belongs."""
        self._stroke: list[Cell] = []
        """The cells that the pointer has been on since it came down."""
        self._strokes = 0
        self._stored: Position | None = None

    def begin(self) -> None:
        self._panel, self._stored = self._panel._replace(count_requests=0), None
        self._explain(reveal=True)

    @property
    def position(self) -> Position:
        return self._edits.position

    @property
    def panel(self) -> AnalysisPanel:
        app, crop = self.app, as_crop(self.position)
        panel = self._panel._replace(follows_picture=bool(app.mode_at("#picture")))
        if app.annotation.note is not self._reason:
            panel = panel._replace(answer=Answer())
        return panel._replace(mines="", takes_count=False) if crop.cut or crop.left_out else panel

    @property
    def is_painted_on(self) -> bool:
        return self._panel.brush is not None

    def buttons(self) -> Buttons:
        editing = [commands.UNDO, analysis.MORE, analysis.DONE]
        offered = [commands.CLOSE, *(editing if self._panel.is_editing else [analysis.EDIT])]
        return dict.fromkeys(offered, Button())

    def handlers(self) -> Handlers:
        # In a game these two go by the mouse. Here every key acts at the cursor.
        yield commands.OPEN.to(lambda _: self.play(Open(self.app.cursor)))
        yield commands.FLAG.to(lambda _: self._toggle_flag())
        yield commands.UNDO.to(self._undo)
        yield analysis.EDIT.to(self._edit)
        yield analysis.ADD_COUNT.to(self._ask_for_count)
        yield analysis.DONE.to(self._finish_editing)
        if self._panel.is_editing and not is_waiting(self.app):
            yield commands.CANCEL.to(self._finish_editing)
        yield analysis.MORE.to(lambda: self.app.open_sheet(MoreEdits(self.app.game.has_opened)))
        yield analysis.BRUSH.to(self._choose_brush)
        yield analysis.WIDTH.to(partial(self._take_side, "width"))
        yield analysis.HEIGHT.to(partial(self._take_side, "height"))
        yield analysis.MINE_COUNT.to(self._take_mines)
        yield analysis.WHOLE_BOARD.to(self._take_answer)
        yield analysis.CLEAR.to(self._clear)
        yield analysis.EDIT_TEXT.to(lambda: self._text.open(position_as_text(self.position)))
        yield from self._text.handlers()

    def keep_up(self) -> None:
        if self.position is not self._stored and not self._stroke:
            self._stored = self.position
            self.app.ports.tab_store.write(storage_key(self.app), position_link(self.position))

    def play(self, move: Move) -> None:
        self.app.move_cursor(move.cell)
        if isinstance(move, Flag) and self._panel.is_editing:
            self._toggle_flag()
        elif self._panel.brush is None:
            self._explain(about_cursor=True, reveal=True)
        elif len(self._stroke) < 2:
            self._paint(self._panel.brush)

    def press(self, pending: Move | None) -> None:
        """Paint a stroke from its second cell on: until then it may be a long press or a pinch."""
        stroke, grid, face = self._stroke, self.position.grid, self._panel.brush
        if face is None or not isinstance(pending, Open) or pending.cell >= grid.area:
            self._stroke, self._strokes = [], self._strokes + 1
            if len(stroke) > 1:
                self._explain()
            return
        stroke.append(pending.cell)
        if len(stroke) > 1 and stroke[-2] < grid.area:
            cells = line_between(grid, *stroke[-2:])
            self._change(painted(self.position, cells, face), self._strokes)
            self.app.move_cursor(pending.cell)
            self.app.activities.stop(self._answer)

    def take_key(self, key: str) -> bool:
        app, last = self.app, self.position.grid.area - 1
        if key.lower() in _TYPED:
            self._paint(_TYPED[key.lower()])
            app.move_cursor(min(app.cursor + 1, last))
        elif key in ("Backspace", "Delete"):
            # Typing stops on the last cell, so that one goes before the cursor steps back.
            is_at_end = app.cursor == last and self.position.face(last) is not Face.HIDDEN
            app.move_cursor(max(0, app.cursor - (key == "Backspace" and not is_at_end)))
            self._paint(Face.HIDDEN)
        elif key == "Undo":
            self._undo()
        else:
            return False
        app.move_cursor(app.cursor, reveal=True)
        app.emit(Cue.FOCUS_BOARD)
        return True

    def _edit(self) -> None:
        self._panel = self._panel._replace(is_editing=True)
        self.app.announce(words.editing())

    def _ask_for_count(self) -> None:
        requests = self._panel.count_requests + 1
        self._panel = self._panel._replace(is_editing=True, count_requests=requests)

    def _finish_editing(self) -> None:
        self._show_fields(None, is_editing=False)
        self._explain(reveal=True)

    def _show_fields(self, brush: Face | None, *, is_editing: bool) -> None:
        """Put the position's own figures in the fields, whatever was typed there."""
        width, height, mines = _fields(self.position)
        self._panel = self._panel._replace(
            brush=brush, width=width, height=height, mines=mines, is_editing=is_editing
        )

    def _choose_brush(self, text: str) -> None:
        """Take up a brush, or put down the one in hand."""
        if self._panel.is_editing:
            brush = _BRUSHES.get(text)
            self._panel = self._panel._replace(brush=None if brush is self._panel.brush else brush)

    def _toggle_flag(self) -> None:
        self._paint(Face.HIDDEN if self.position.face(self.app.cursor) is Face.FLAG else Face.FLAG)

    def _take_side(self, name: str, text: str) -> None:
        panel = self._panel
        self._panel = panel._replace(width=text) if name == "width" else panel._replace(height=text)
        if not 1 <= (side := whole_number(text) or 0) <= SIDES[-1]:
            self._refuse(words.sides_are_numbers(SIDES[-1]))
            return
        # On the way to 16 the field holds 1, which must not cut the rest off for good.
        whole, grid = self._edits.before("size"), self.position.grid
        grid = Grid(side, grid.height) if name == "width" else Grid(grid.width, side)
        self._change(resized(whole, grid), "size")
        self._explain()

    def _take_mines(self, text: str) -> None:
        if not self.panel.takes_count:
            return
        self._panel = self._panel._replace(mines=text)
        if (mines := whole_number(text)) is None and text.strip():
            self._refuse(words.mines_are_a_number())
            return
        # A count says that the board is whole, and to rub it out again takes that back.
        before = self._edits.before("mines")
        self._change(with_count(before, mines), "mines")
        if mines is not None and as_crop(before).unsure:
            self._remark = words.count_makes_it_whole()
        self._explain()

    def _take_answer(self, answer: str) -> None:
        crop = as_crop(self.position)
        if crop.unsure:
            self._change(with_cut(crop, crop.cut if answer == "yes" else crop.open_sides))
            self._explain(reveal=True)

    def _refuse(self, sentence: str) -> None:
        self.app.activities.stop(self._answer)
        self.app.tell(sentence)

    def _undo(self) -> None:
        grid = self.position.grid
        if self._edits.undo():
            self._remark = ""
            self._show_fields(self._panel.brush, is_editing=self._panel.is_editing)
            self._keep_cursor(grid)
            self._explain(first=words.undone())
        else:
            self.app.announce(words.nothing_to_undo())

    def _clear(self) -> None:
        self.app.open_sheet(None)
        grid, mines = self.position.grid, self.position.mines
        if isinstance(self.position, Crop):
            self._panel = self._panel._replace(mines="")
        self._change(Position(grid, mines, bytes([Face.HIDDEN]) * grid.area))
        self.app.move_cursor(0, reveal=True)
        self._explain()

    def _paint(self, face: Face) -> None:
        app = self.app
        self._change(painted(self.position, [app.cursor], face))
        self._explain(first=cell_name(self.position, app.facing, app.cursor))

    def _change(self, position: Position, run: object = None) -> None:
        grid = self.position.grid
        if self._edits.change(position, run):
            self._remark = ""
            self._keep_cursor(grid)

    def _keep_cursor(self, old: Grid) -> None:
        self.app.move_cursor(self.app.facing.nearest(*old.xy(self.app.cursor)))

    def _explain(
        self, *, about_cursor: bool = False, reveal: bool = False, first: str = ""
    ) -> None:
        """Work out the answer, to be spoken after `first`. Only with `reveal` may it scroll."""
        self.app.annotations.drop_message()
        if first:
            self.app.announce(first)
        answer = self._answer(about_cursor, reveal=reveal, follows=bool(first))
        self.app.start(answer, Ends.ON_LEAVING)

    async def _answer(self, about_cursor: bool, *, reveal: bool, follows: bool) -> None:
        app = self.app
        with app.waiting(thinking()) as report:
            if self.position.grid.area > _LARGE_AREA:  # To draw it is enough for one task.
                await app.ports.clock.sleep(0)
            job = analyse(self.position, app.cursor, about_cursor=about_cursor)
            found = await app.think(job, report)
        more = found.if_it_ends
        sentence = partial(self._sentence, found)
        answer = point_out(app, found.marks, sentence, found.odds, reveal=reveal, follows=follows)
        self._panel = self._panel._replace(answer=words.answer(found, self.position))
        self._reason = answer.note
        apart = {"safe-if-whole": more.safe, "mine-if-whole": more.mines}
        marks = {**answer.marks, **{name: cells for name, cells in apart.items() if cells}}
        with app.annotating(answer._replace(marks=marks)):
            await until_ended()

    def _sentence(self, found: Finding, point: ByPlace) -> str:
        reason = sentences(words.reason(found, point), self._remark)
        # For the eye, the headline stands above the reason, and the question beside its buttons.
        if isinstance(point, ByMark):
            return reason
        return words.spoken(words.answer(found, self.position), reason)


def _fields(position: Position) -> tuple[str, str, str]:
    mines = "" if position.mines is None else str(position.mines)
    return str(position.grid.width), str(position.grid.height), mines


def whole_number(text: str) -> int | None:
    """Return the number that was typed in a field, or None if it is not one."""
    return int(text) if text.strip().isdecimal() and len(text.strip()) < 6 else None
