"""The reading over its picture. Once no cell is in doubt, the safe ones are ticked there."""

from collections import Counter
from dataclasses import replace

from minesweeper.app import App, Button, Buttons, Ends, File, Handlers, Page, commands, handles
from minesweeper.app.opening import reading_from
from minesweeper.features import analysis
from minesweeper.features.analysis import overlay
from minesweeper.features.analysis import picture_words as words
from minesweeper.features.analysis.editor import Analysis
from minesweeper.features.analysis.view import Decoder, LookButton, PicturePanel
from minesweeper.pictures.headers import check_picture
from minesweeper.pictures.orientation import turning, without_orientation
from minesweeper.pictures.pixels import Pixels
from minesweeper.pictures.reader import read_picture
from minesweeper.pictures.reading import PictureReading
from minesweeper.records import check_size
from minesweeper.records.crop import Side
from minesweeper.rules import Cell, Face
from minesweeper.solver.answers import ContradictionError
from minesweeper.solver.edges import if_it_ends, sure_odds
from minesweeper.wording import pictures
from minesweeper.wording.analysis import edge_question
from minesweeper.wording.catalogue import sentences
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
    """The page on which the player checks and mends how a screenshot was read."""

    name = "picture"
    place = analysis.PLACE
    address = "#picture"

    def __init__(self, app: App, board: Pixels, reading: PictureReading) -> None:
        super().__init__(app)
        self.title = words.title()
        self._first = self._reading = reading
        self._picked: Cell | None = None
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
        """The panel. A page has no tray, so news of another file takes the place of the status."""
        note = self.app.annotation.note
        return self._panel._replace(status=note.text, size="") if note else self._panel

    def buttons(self) -> Buttons:
        reading = self._reading
        return {
            commands.CLOSE: Button(),
            analysis.USE_PICTURE: Button(words.accept() if reading.doubtful else words.go_on()),
        }

    def handlers(self) -> Handlers:
        yield analysis.PICK_LOOK.to(self._pick)
        yield analysis.MEND.to(self._mend)
        yield analysis.WHOLE_BOARD.to(self._take_answer)
        yield analysis.USE_PICTURE.to(self._go_on)

    def _pick(self, text: str) -> None:
        self.app.annotations.drop_message()
        self._picked = int(text)
        self._show_picked()

    def _mend(self, text: str) -> None:
        if self._picked is not None:
            cells, face = self._reading.like(self._picked), Face(int(text))
            self._take(self._reading.mended(cells, face), words.mended(face, len(cells)))

    def _take_answer(self, answer: str) -> None:
        unframed = self._first.cut or self._first.unsure or frozenset(Side)
        cut = frozenset() if answer == "yes" else unframed
        self._take(replace(self._reading, cut=cut, unsure=frozenset()))

    def _go_on(self) -> None:
        reading = self._reading
        if reading.doubtful:
            self._take(replace(reading, doubtful=frozenset()))
        else:
            self.app.enter(Analysis(self.app, reading.position()))

    def _take(self, reading: PictureReading, news: str = "") -> None:
        self.app.annotations.drop_message()
        self._reading = reading
        self._picked = next((cell for cell in self._samples if cell in reading.doubtful), None)
        self._panel = self._panel._replace(
            paths=overlay.labels(reading),
            size=words.size(reading),
            is_whole=None if reading.unsure else not reading.cut,
        )
        self._show_picked()
        if reading.doubtful:
            self.app.activities.stop(self._tick)
            self._state(words.to_check(len(reading.doubtful)), news)
        else:
            self._panel = self._panel._replace(status=thinking())
            self.app.start(self._tick(news), Ends.ON_LEAVING)

    async def _tick(self, news: str) -> None:
        reading, question = self._reading, ""
        position, think = reading.position(), self.app.think
        try:
            odds = await think(sure_odds(position))
        except ContradictionError as error:
            status, paths = words.clash(), {"clashes": overlay.frames(reading.grid, error.clues)}
        else:
            more = await think(if_it_ends(position, odds))
            status = words.answer(position, odds, more)
            question = edge_question(position, more) if more.safe else ""
            paths = overlay.ticks(reading.grid, odds.safe, more.safe)
        self._panel = self._panel._replace(paths={**self._panel.paths, **paths})
        self._state(status, news, question)

    def _state(self, status: str, news: str, question: str = "") -> None:
        self._panel = self._panel._replace(status=status)
        self.app.announce(sentences(news or self._panel.size, status, question))

    def _show_picked(self) -> None:
        reading, picked = self._reading, self._picked
        cells, counts = [] if picked is None else reading.like(picked), Counter(reading.looks)
        looks = []
        for cell in self._samples:
            face, is_doubtful = Face(reading.faces[cell]), cell in reading.doubtful
            name = words.look_name(face, counts[reading.looks[cell]], is_doubtful=is_doubtful)
            is_picked = picked is not None and reading.looks[cell] == reading.looks[picked]
            looks.append(LookButton(cell, words.face_name(face), name, is_doubtful, is_picked))
        self._panel = self._panel._replace(
            paths={**self._panel.paths, "picked": overlay.frames(reading.grid, cells)},
            prompt=words.prompt(len(cells)),
            face=None if picked is None else reading.faces[picked],
            looks=tuple(looks),
        )
