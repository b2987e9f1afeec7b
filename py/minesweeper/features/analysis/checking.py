"""A screenshot with its answer drawn on it, once no cell of its reading is in doubt."""

from dataclasses import replace

from minesweeper.app import App, Ends, Handlers, Page, commands
from minesweeper.app.events import Cue
from minesweeper.coach.analysis import analyse
from minesweeper.features import analysis
from minesweeper.features.analysis import looks, overlay, picture_words, words
from minesweeper.features.analysis.editor import Analysis, is_waiting
from minesweeper.features.analysis.screenshot import Screenshot
from minesweeper.features.analysis.view import Answer, Headline, PicturePanel
from minesweeper.pictures.pixels import Pixels
from minesweeper.rules import Cell, Face
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.pointing import ByMark, ByPlace
from minesweeper.wording.solving import thinking


class Checking(Page):
    """The page that answers a screenshot, and on which its reading is checked and mended."""

    name = "picture"
    place = analysis.PLACE
    address = "#picture"

    def __init__(self, app: App, board: Pixels, shot: Screenshot) -> None:
        super().__init__(app)
        self.title, self._shot = words.title(), shot
        self._picked: Cell | None = None
        self._is_editing = False
        """True from Edit to Done. A doubtful cell is asked about without that."""
        self._samples = looks.samples(shot.reading)  # Once, so that a mend moves no button.
        last = app.last(Checking, self.address)
        is_zoomed = bool(last and shot.is_of_a_known_game and last.panel.is_zoomed)
        self._panel: PicturePanel = PicturePanel(board, shot.reading.grid, is_zoomed=is_zoomed)

    def begin(self) -> None:
        mines = self._shot.position.mines
        self._panel = self._panel._replace(count_requests=0)
        self._refresh("" if mines is None else picture_words.count_kept(mines))

    @property
    def panel(self) -> PicturePanel:
        """The panel. A page has no tray, so news of another file takes the place of the answer."""
        shot, reading = self._shot, self._shot.reading
        panel = self._panel._replace(
            is_editing=self._is_editing or bool(reading.doubtful),
            is_whole=shot.is_whole,
            mines="" if reading.cut else shot.typed_count,
        )
        if not reading.cut and (count := shot.offered_count):
            say = picture_words.use_counter if reading.counted else picture_words.use_again
            panel = panel._replace(offer=say(count))
        if note := self.app.annotation.note:
            return panel._replace(answer=Answer(), reason=note.text)
        if panel.is_editing:
            count = 0 if self._picked is None else len(reading.like(self._picked))
            return panel._replace(reason=picture_words.prompt(count))
        return panel

    def handlers(self) -> Handlers:
        yield analysis.PICK_LOOK.to(self._pick)
        yield analysis.MEND.to(self._mend)
        if self._is_editing and not (self._shot.reading.doubtful or is_waiting(self.app)):
            yield commands.CANCEL.to(self._finish_editing)
        yield analysis.EDIT.to(self._edit)
        yield analysis.DONE.to(self._finish_editing)
        yield analysis.WHOLE_BOARD.to(self._take_answer)
        yield analysis.USE_PICTURE.to(self._go_on)
        yield analysis.ADD_COUNT.to(self._ask_for_count)
        yield analysis.MINE_COUNT.to(self._take_mines)
        yield analysis.USE_COUNTER.to(self._use_counter)
        yield analysis.ZOOM_PICTURE.to(self._zoom)

    def _edit(self) -> None:
        self._is_editing = True
        self.app.annotations.drop_message()
        self.app.emit(Cue.FOCUS_BOARD)
        self.app.announce(self.panel.reason)

    def _finish_editing(self) -> None:
        self._is_editing = False
        self._shot.reading = replace(self._shot.reading, doubtful=frozenset())
        self._refresh()

    def _pick(self, text: str) -> None:
        if self.panel.is_editing:
            self.app.annotations.drop_message()
            self._picked = int(text)
            self._show_picked()
        else:
            self._zoom(text)

    def _zoom(self, text: str) -> None:
        """Zoom in or out, on the cell that was tapped or else on the one that matters now."""
        centre = int(text) if text else self._panel.centre
        self._panel = self._panel._replace(is_zoomed=not self._panel.is_zoomed, centre=centre)

    def _mend(self, text: str) -> None:
        if self._picked is not None:
            cells, face = self._shot.reading.like(self._picked), Face(int(text))
            self._shot.reading = self._shot.reading.mended(cells, face)
            self._refresh(picture_words.mended(face, len(cells)))

    def _take_answer(self, answer: str) -> None:
        self._shot.settle_sides(is_whole=answer == "yes")
        self._refresh()

    def _go_on(self) -> None:
        self.app.enter(Analysis(self.app, self._shot.position))

    def _ask_for_count(self) -> None:
        self._panel = self._panel._replace(count_requests=self._panel.count_requests + 1)

    def _take_mines(self, text: str) -> None:
        self._shot.typed_count = text
        self._refresh(keeps_focus=True)
        if text.strip() and self._shot.mines is None:
            self.app.activities.stop(self._answer)
            self.app.tell(words.mines_are_a_number())

    def _use_counter(self) -> None:
        self._shot.typed_count = str(self._shot.offered_count or self._shot.typed_count)
        self.app.emit(Cue.FOCUS_BOARD)  # Its button goes.
        self._refresh(keeps_focus=True)

    def _refresh(self, news: str = "", *, keeps_focus: bool = False) -> None:
        """Show the screenshot as it now stands, and ask about its doubts or else answer it."""
        app, reading = self.app, self._shot.reading
        app.annotations.drop_message()
        self._shot.keep()
        # What was just mended stays picked, so that a slip is one tap to put right.
        stays = self._picked if self._is_editing else None
        self._picked = next((cell for cell in self._samples if cell in reading.doubtful), stays)
        self._panel = self._panel._replace(paths=overlay.labels(reading))
        self._show_picked()
        if reading.doubtful:
            app.activities.stop(self._answer)
            doubt = Answer(Headline(picture_words.to_check(len(reading.doubtful)), "doubt"))
            self._panel = self._panel._replace(answer=doubt)
            app.announce(sentences(news, words.spoken(doubt, self.panel.reason)))
            return
        if not (self._is_editing or keeps_focus):  # The button that had the focus goes.
            app.emit(Cue.FOCUS_BOARD)
        self._panel = self._panel._replace(answer=Answer(), reason=thinking())
        app.start(self._answer(news), Ends.ON_LEAVING)

    async def _answer(self, news: str) -> None:
        position = self._shot.position
        found = await self.app.think(analyse(position, position.grid.centre))
        answer = words.answer(found, position)
        clash, advice = found.contradiction, ""
        if clash:
            advice = picture_words.misread() if clash.clues else picture_words.miscounted()
        self._panel = self._panel._replace(
            paths={**self._panel.paths, **overlay.answer(position.grid, found)},
            answer=answer,
            reason=sentences(words.reason(found, ByMark(position)), advice),
        )
        if not self._is_editing and (named := found.marks.safe or found.marks.cells):
            self._panel = self._panel._replace(centre=named[0])
        spoken = words.spoken(answer, words.reason(found, ByPlace(position)))
        self.app.announce(sentences(news, spoken, advice))
        if not clash:
            await self._shot.keep_looks()

    def _show_picked(self) -> None:
        reading, picked = self._shot.reading, self._picked
        cells = [] if picked is None else reading.like(picked)
        self._panel = self._panel._replace(
            paths={**self._panel.paths, "picked": overlay.frames(reading.grid, cells)},
            face=None if picked is None else reading.faces[picked],
            looks=looks.buttons(reading, self._samples, picked),
            centre=self._panel.centre if picked is None else picked,
        )
