"""Opens a screenshot: reads its board, and goes to the page that answers it."""

from minesweeper.app import App, File, handles
from minesweeper.app.opening import reading_from
from minesweeper.features import analysis
from minesweeper.features.analysis import series
from minesweeper.features.analysis.checking import Checking
from minesweeper.features.analysis.editor import Analysis
from minesweeper.features.analysis.screenshot import Screenshot
from minesweeper.features.analysis.view import Decoder
from minesweeper.pictures.counter.total import with_counter
from minesweeper.pictures.headers import check_picture
from minesweeper.pictures.orientation import turning, without_orientation
from minesweeper.pictures.reader import read_picture
from minesweeper.records import check_size
from minesweeper.wording import pictures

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
        with app.waiting(pictures.reading()):
            if app.mode.address == Analysis.address and app.mode.has_board:
                series.keep_count(app, app.mode.position)
            start = await app.think(series.starting(app, reading))
            reading = await app.think(with_counter(pixels, start.reading))
            board = await app.think(pixels.cropping(reading.box, _MOST_PIXELS_SHOWN))
    app.enter(Checking(app, board, Screenshot(app, start._replace(reading=reading))))
