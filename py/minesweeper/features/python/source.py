"""The game's own modules to read: the very text that this page was compiled from."""

from minesweeper.app import App, Button, Buttons, Command, Handlers, Mode, Page, commands
from minesweeper.features import python
from minesweeper.features.python import words
from minesweeper.features.python.view import Choices, SourcePanel
from minesweeper.features.python.workshop import Workshop, fetched


async def read_source(app: App, workshop: Workshop) -> None:
    """Show the page of the source, as it was left if it has been open before."""
    app.enter(app.mode_at(Source.address) or Source(app, await fetched(app, workshop.sources())))


class Source(Page):
    """The page that shows one module at a time."""

    name = "source"
    place = python.PLACE
    address = "#source"
    way_back: tuple[Command[()], Mode] | None = None

    def __init__(self, app: App, sources: dict[str, str]) -> None:
        super().__init__(app)
        self.title, self._sources = words.the_source(), sources
        self._modules = tuple((path, path.removeprefix("minesweeper/")) for path in sources)
        self._path, self.way_back = "minesweeper/api/__init__.py", app.mode.way_back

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
