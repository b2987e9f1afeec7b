"""The game's own modules to read: the very text that this page was compiled from."""

from minesweeper.app import commands
from minesweeper.app.activities import GiveUp
from minesweeper.app.core import App
from minesweeper.app.hook import Handlers
from minesweeper.app.page import Page
from minesweeper.app.view import Button, Buttons
from minesweeper.features import python
from minesweeper.features.python import words
from minesweeper.features.python.view import Choices, SourcePanel
from minesweeper.features.python.workshop import Workshop


def read_source(app: App, workshop: Workshop) -> None:
    async def open_reader() -> None:
        try:
            with app.waiting(words.opening()):
                reader = app.mode_at(Source.address) or Source(app, await workshop.sources())
        except OSError:
            raise GiveUp(words.not_downloaded()) from None
        app.enter(reader)

    app.start_opening(open_reader())


class Source(Page):
    name = "source"
    place = python.PLACE
    address = "#source"

    def __init__(self, app: App, sources: dict[str, str]) -> None:
        super().__init__(app)
        self.title, self._sources = words.the_source(), sources
        self._modules = tuple((path, path.removeprefix("minesweeper/")) for path in sources)
        self._path = "minesweeper/api.py"

    @property
    def panel(self) -> SourcePanel:
        return SourcePanel(Choices(self._modules, self._path), self._sources[self._path])

    def buttons(self) -> Buttons:
        return {python.PYTHON: Button()}

    def handlers(self) -> Handlers:
        yield python.CHOOSE_MODULE.to(self._choose)
        yield commands.CANCEL.to(lambda: self.app.run(python.PYTHON))

    def _choose(self, path: str) -> None:
        self._path = path
