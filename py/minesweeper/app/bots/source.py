"""The game's own modules to read: the very text that this page was compiled from."""

from minesweeper.app.activities import Ends, Setback
from minesweeper.app.bots.panels import Choices, SourcePanel
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.modes.page import Page
from minesweeper.app.ports import Workshop
from minesweeper.app.view import Button, Buttons, Place
from minesweeper.wording import python_place as words


def read_source(app: App, workshop: Workshop) -> None:
    async def open_reader() -> None:
        try:
            with app.waiting(words.opening()):
                reader = app.bookmarks.get(Source.address) or Source(app, await workshop.sources())
        except OSError:
            raise Setback(words.not_downloaded()) from None
        app.enter(reader)

    app.activities.start("opening", open_reader(), Ends.ON_TAKEOVER)


class Source(Page):
    name = "source"
    place = Place.PYTHON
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
        return {Command.PYTHON: Button()}

    def commands(self) -> Commands:
        return {
            Command.CHOOSE_MODULE: self._choose,
            Command.CANCEL: lambda: self.app.run(Command.PYTHON),
        }

    def _choose(self, path: str) -> None:
        self._path = path
