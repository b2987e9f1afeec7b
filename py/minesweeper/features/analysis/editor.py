"""The Solver: any position, edited in place or as text, with its odds and proofs."""

from functools import partial

from minesweeper.app import App, Button, Buttons, Ends, Handlers, Mode, commands, until_ended
from minesweeper.app.events import Cue
from minesweeper.app.pointing import point_out
from minesweeper.coach.analysis import Finding, analyse
from minesweeper.features import analysis
from minesweeper.features.analysis import words
from minesweeper.features.analysis.edits import Edits, line_between, painted, resized
from minesweeper.features.analysis.view import AnalysisPanel, PositionText
from minesweeper.formats.position_text import position_as_text, position_link
from minesweeper.records.crop import Crop, as_crop, with_count, with_cut
from minesweeper.rules import SIDES, Cell, Face, Flag, Grid, Move, Open, Position
from minesweeper.wording import posted
from minesweeper.wording.analysis import edge_question, only_if_it_ends
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.cells import cell_name
from minesweeper.wording.pointing import ByMark, ByPlace
from minesweeper.wording.solving import thinking

_BRUSHES = {str(face.value): face for face in Face if face <= Face.FLAG}
_TYPED = {str(number): Face(number) for number in range(9)}
_TYPED |= {".": Face.BLANK, "f": Face.FLAG, "h": Face.HIDDEN, "?": Face.HIDDEN}


def storage_key(app: App) -> str:
    """Return the key under which the tab keeps its position through a reload."""
    return f"solver.{app.host.place}"


class Analysis(Mode):
    """The mode in which a position is edited, and explained after each change."""

    name = "analysis"
    place = analysis.PLACE
    address = "#solver"
    is_turnable = False  # It is compared with the picture or the text that it came from.
    is_typed_on = shares_position = True

    def __init__(
        self, app: App, position: Position, remark: str = "", *, is_example: bool = False
    ) -> None:
        """Edit `position`. Until that is changed, `remark` follows each answer."""
        self.app, self.title = app, words.title()
        last = app.last(Analysis, self.address)
        self._edits: Edits = Edits(position, last._edits if last else None)
        self._remark = remark
        self._panel = AnalysisPanel(None, *_fields(position))
        self._draft: tuple[Position, str] | None = None
        """What was typed as text and not yet taken, and the position that it began from."""
        self._stroke: list[Cell] = []
        """The cells that the pointer has been on since it came down."""
        self._strokes = 0
        self._stored = position if is_example else None

    def begin(self) -> None:
        self._explain(reveal=True)

    @property
    def position(self) -> Position:
        return self._edits.position

    @property
    def panel(self) -> AnalysisPanel:
        crop = as_crop(self.position)
        if crop.cut or crop.left_out:
            return self._panel._replace(mines="", takes_count=False)
        return self._panel

    @property
    def is_painted_on(self) -> bool:
        return self._panel.brush is not None

    def buttons(self) -> Buttons:
        offered = [commands.UNDO, analysis.EDIT_TEXT, analysis.CLEAR, commands.CLOSE]
        offered += [analysis.ANALYSE] if self.app.game.has_opened else []
        return dict.fromkeys(offered, Button())

    def handlers(self) -> Handlers:
        # In a game these two go by the mouse. Here every key acts at the cursor.
        yield commands.OPEN.to(lambda _: self.play(Open(self.app.cursor)))
        yield commands.FLAG.to(lambda _: self.play(Flag(self.app.cursor)))
        yield commands.UNDO.to(self._undo)
        yield analysis.BRUSH.to(self._choose_brush)
        yield analysis.WIDTH.to(partial(self._take_side, "width"))
        yield analysis.HEIGHT.to(partial(self._take_side, "height"))
        yield analysis.MINE_COUNT.to(self._take_mines)
        yield analysis.WHOLE_BOARD.to(self._take_answer)
        yield analysis.CLEAR.to(self._clear)
        yield analysis.EDIT_TEXT.to(self._edit_text)
        yield analysis.DRAFT.to(self._keep_draft)
        yield analysis.TAKE_TEXT.to(lambda text: self.app.run(commands.READ_TEXT, text))

    def keep_up(self) -> None:
        if self.position is not self._stored and not self._stroke:
            self._stored = self.position
            self.app.ports.tab_store.write(storage_key(self.app), position_link(self.position))

    def play(self, move: Move) -> None:
        self.app.move_cursor(move.cell)
        if isinstance(move, Flag):
            self._paint(Face.HIDDEN if self.position.face(move.cell) is Face.FLAG else Face.FLAG)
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

    def _choose_brush(self, brush: str) -> None:
        self._panel = self._panel._replace(brush=_BRUSHES.get(brush))

    def _edit_text(self) -> None:
        position, text = self._draft or (None, "")
        is_draft = position is self.position
        self.app.open_sheet(PositionText(text if is_draft else position_as_text(self.position)))

    def _keep_draft(self, text: str) -> None:
        self._draft = self.position, text

    def _take_side(self, name: str, text: str) -> None:
        panel = self._panel
        self._panel = panel._replace(width=text) if name == "width" else panel._replace(height=text)
        if not 1 <= (side := _whole_number(text) or 0) <= SIDES[-1]:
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
        if (mines := _whole_number(text)) is None and text.strip():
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
        self._panel = self._panel._replace(question="")
        self.app.tell(sentence)

    def _undo(self) -> None:
        grid = self.position.grid
        if self._edits.undo():
            self._remark = ""
            self._panel = AnalysisPanel(self._panel.brush, *_fields(self.position))
            self._keep_cursor(grid)
            self._explain(first=words.undone())
        else:
            self.app.announce(words.nothing_to_undo())

    def _clear(self) -> None:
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
            job = analyse(self.position, app.cursor, about_cursor=about_cursor)
            found = await app.think(job, report)
        more = found.if_it_ends
        is_asking = found.asked is None or found.asked in more.safe | more.mines
        question = edge_question(self.position, more) if is_asking else ""
        self._panel = self._panel._replace(question=question)
        sentence = partial(self._sentence, found)
        answer = point_out(app, found.marks, sentence, found.odds, reveal=reveal, follows=follows)
        apart = {"safe-if-whole": more.safe, "mine-if-whole": more.mines}
        marks = {**answer.marks, **{name: cells for name, cells in apart.items() if cells}}
        with app.annotating(answer._replace(marks=marks)):
            await until_ended()

    def _sentence(self, found: Finding, point: ByPlace) -> str:
        crop, more = as_crop(self.position), found.if_it_ends
        goes_on = crop.cut or (crop.unsure and found.odds and not more.is_possible)
        return sentences(
            words.analysis(found, point),
            self._remark,
            posted.part_of_board(crop.grid) if goes_on else "",
            posted.left_out(len(crop.left_out)),
            only_if_it_ends(more, point) if found.asked is None else "",
            # For the eye, the question stands beside its buttons.
            "" if isinstance(point, ByMark) else self._panel.question,
        )


def _fields(position: Position) -> tuple[str, str, str]:
    mines = "" if position.mines is None else str(position.mines)
    return str(position.grid.width), str(position.grid.height), mines


def _whole_number(text: str) -> int | None:
    return int(text) if text.strip().isdecimal() and len(text.strip()) < 6 else None
