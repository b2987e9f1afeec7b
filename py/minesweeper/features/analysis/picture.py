"""A screenshot with its answer drawn on it, once no cell of its reading is in doubt."""

from collections import Counter
from dataclasses import replace

from minesweeper.app import App, Ends, File, Handlers, Page, commands, handles
from minesweeper.app.events import Cue
from minesweeper.app.opening import reading_from
from minesweeper.coach.analysis import analyse
from minesweeper.features import analysis
from minesweeper.features.analysis import overlay, picture_words, words
from minesweeper.features.analysis.editor import Analysis, is_waiting
from minesweeper.features.analysis.view import Answer, Decoder, Headline, LookButton, PicturePanel
from minesweeper.pictures.headers import check_picture
from minesweeper.pictures.orientation import turning, without_orientation
from minesweeper.pictures.pixels import Pixels
from minesweeper.pictures.reader import read_picture
from minesweeper.pictures.reading import PictureReading
from minesweeper.records import check_size
from minesweeper.records.crop import Side
from minesweeper.rules import Cell, Face
from minesweeper.wording import pictures
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.pointing import ByMark, ByPlace
from minesweeper.wording.solving import thinking

_MOST_PIXELS_SHOWN = 3_000_000


handles(analysis.READ_PICTURE)(lambda app, file: app.start_opening(_open(app, file)))


async def _open(app: App, file: File) -> None:
    with reading_from(file):
        check_size(file.size)
        check_picture(data := await file.read(0, file.size))
        data, orientation = without_orientation(data)
        with app.waiting(pictures.reading()):
            stored = await app.ports.provide(Decoder).decode(data)
            pixels = await app.think(turning(stored, orientation))
        reading = await app.work_on(pictures.reading(), read_picture(pixels))
        board = await app.think(pixels.cropping(reading.box, _MOST_PIXELS_SHOWN))
    app.enter(Checking(app, board, reading))


class Checking(Page):
    """The page that answers a screenshot, and on which its reading is checked and mended."""

    name = "picture"
    place = analysis.PLACE
    address = "#picture"

    def __init__(self, app: App, board: Pixels, reading: PictureReading) -> None:
        super().__init__(app)
        self.title = words.title()
        self._first = self._reading = reading
        self._picked: Cell | None = None
        self._is_editing = False
        """True from Edit to Done. A doubtful cell is asked about without that."""
        self._panel = PicturePanel(board, reading.grid)
        # Their order is fixed here, so that no button moves when a look is mended.
        firsts = {look: cell for cell, look in reversed(list(enumerate(reading.looks)))}
        firsts |= {reading.looks[cell]: cell for cell in reading.doubtful}
        self._samples = sorted(
            firsts.values(), key=lambda cell: (cell not in reading.doubtful, reading.faces[cell])
        )

    def begin(self) -> None:
        self._take(self._reading)

    @property
    def panel(self) -> PicturePanel:
        """The panel. A page has no tray, so news of another file takes the place of the answer."""
        panel = self._panel._replace(is_editing=self._is_editing or bool(self._reading.doubtful))
        if note := self.app.annotation.note:
            return panel._replace(answer=Answer(), reason=note.text)
        if panel.is_editing:
            count = 0 if self._picked is None else len(self._reading.like(self._picked))
            return panel._replace(reason=picture_words.prompt(count))
        return panel

    def handlers(self) -> Handlers:
        yield analysis.PICK_LOOK.to(self._pick)
        yield analysis.MEND.to(self._mend)
        if self._is_editing and not (self._reading.doubtful or is_waiting(self.app)):
            yield commands.CANCEL.to(self._finish_editing)
        yield analysis.EDIT.to(self._edit)
        yield analysis.DONE.to(self._finish_editing)
        yield analysis.WHOLE_BOARD.to(self._take_answer)
        yield analysis.USE_PICTURE.to(self._go_on)
        yield analysis.ADD_COUNT.to(self._ask_for_count)

    def _edit(self) -> None:
        self._is_editing = True
        self.app.annotations.drop_message()
        self.app.emit(Cue.FOCUS_BOARD)
        self.app.announce(self.panel.reason)

    def _finish_editing(self) -> None:
        self._is_editing = False
        self._take(replace(self._reading, doubtful=frozenset()))

    def _pick(self, text: str) -> None:
        if self.panel.is_editing:
            self.app.annotations.drop_message()
            self._picked = int(text)
            self._show_picked()

    def _mend(self, text: str) -> None:
        if self._picked is not None:
            cells, face = self._reading.like(self._picked), Face(int(text))
            self._take(self._reading.mended(cells, face), picture_words.mended(face, len(cells)))

    def _take_answer(self, answer: str) -> None:
        unframed = self._first.cut or self._first.unsure or frozenset(Side)
        cut = frozenset() if answer == "yes" else unframed
        self._take(replace(self._reading, cut=cut, unsure=frozenset()))

    def _go_on(self) -> None:
        self.app.enter(Analysis(self.app, self._reading.position()))

    def _ask_for_count(self) -> None:
        self.app.enter(Analysis(self.app, self._reading.position()), takes_focus=False)
        self.app.run(analysis.ADD_COUNT)

    def _take(self, reading: PictureReading, news: str = "") -> None:
        app = self.app
        app.annotations.drop_message()
        self._reading = reading
        self._picked = next((cell for cell in self._samples if cell in reading.doubtful), None)
        self._panel = self._panel._replace(
            paths=overlay.labels(reading), is_whole=None if reading.unsure else not reading.cut
        )
        self._show_picked()
        if reading.doubtful:
            app.activities.stop(self._answer)
            doubt = Answer(Headline(picture_words.to_check(len(reading.doubtful)), "doubt"))
            self._panel = self._panel._replace(answer=doubt)
            app.announce(sentences(news, words.spoken(doubt, self.panel.reason)))
            return
        if not self._is_editing:  # The button that had the focus goes.
            app.emit(Cue.FOCUS_BOARD)
        self._panel = self._panel._replace(answer=Answer(), reason=thinking())
        app.start(self._answer(news), Ends.ON_LEAVING)

    async def _answer(self, news: str) -> None:
        position = self._reading.position()
        found = await self.app.think(analyse(position, position.grid.centre))
        answer = words.answer(found, position)
        advice = picture_words.misread() if found.contradiction else ""
        self._panel = self._panel._replace(
            paths={**self._panel.paths, **overlay.answer(position.grid, found)},
            answer=answer,
            reason=sentences(words.reason(found, ByMark(position)), advice),
        )
        spoken = words.spoken(answer, words.reason(found, ByPlace(position)))
        self.app.announce(sentences(news, spoken, advice))

    def _show_picked(self) -> None:
        reading, picked = self._reading, self._picked
        cells, counts = [] if picked is None else reading.like(picked), Counter(reading.looks)
        looks = []
        for cell in self._samples:
            face, is_doubtful = Face(reading.faces[cell]), cell in reading.doubtful
            count = counts[reading.looks[cell]]
            name = picture_words.look_name(face, count, is_doubtful=is_doubtful)
            is_picked = picked is not None and reading.looks[cell] == reading.looks[picked]
            looks.append(LookButton(cell, face, name, is_doubtful, is_picked))
        self._panel = self._panel._replace(
            paths={**self._panel.paths, "picked": overlay.frames(reading.grid, cells)},
            face=None if picked is None else reading.faces[picked],
            looks=tuple(looks),
        )
