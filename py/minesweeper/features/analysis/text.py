"""The sheet in which a position is pasted, or edited as text."""

from minesweeper.app import App, Handlers, commands
from minesweeper.features import analysis
from minesweeper.features.analysis.view import PositionText


class TextSheet:
    """Opens the sheet, and keeps what was typed in it and not yet taken."""

    def __init__(self, app: App) -> None:
        self._app, self._began_as = app, ""
        self._drafts: dict[str, str] = {}
        """What each text that the sheet has opened with was changed to."""

    def handlers(self) -> Handlers:
        yield analysis.PASTE.to(lambda: self.open(""))
        yield analysis.DRAFT.to(self._keep)
        yield analysis.TAKE_TEXT.to(lambda text: self._app.run(commands.READ_TEXT, text))

    def open(self, text: str) -> None:
        self._began_as = text
        self._app.open_sheet(PositionText(self._drafts.get(text, text)))

    def _keep(self, draft: str) -> None:
        self._drafts[self._began_as] = draft
