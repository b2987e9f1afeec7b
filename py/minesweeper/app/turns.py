"""The part of `App` that knows no game: turns, activities, messages and downloads."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Protocol

from minesweeper.app.activities import Activities, Ends, GiveUp, Work
from minesweeper.app.annotations import Annotations
from minesweeper.app.events import Event, Said
from minesweeper.app.feature import Download
from minesweeper.app.ports import OnProgress, Ports, Worker
from minesweeper.app.sheets import Plain, Sheet, leading_to
from minesweeper.app.view import Annotation, Note, Notice
from minesweeper.jobs import Job, Result
from minesweeper.wording import speech, storage
from minesweeper.wording.catalogue import Language, use

_AFTER_THE_PAINT_MS, _A_WHILE_MS = 100, 250
_FIRST_PAUSE_MS, _LONGEST_PAUSE_MS = 2_000, 60_000


class Display(Protocol):
    """What the turns are published to."""

    def show(self, events: list[Event], /) -> None:
        """Show the whole view, and act on the events."""

    def show_board(self, events: list[Event], /) -> None:
        """Show only the board and the counter, and call `catch_up` once they are painted.

        The same events then come to `show`.
        """


class Turns(ABC):
    """Gathers all that changes in one turn, and publishes it once."""

    def __init__(self, ports: Ports) -> None:
        self.ports = ports
        self.now_ms, self.think = ports.clock.now_ms, ports.solver.think
        self.activities = Activities(self.turn, self.tell)
        self.start = self.activities.start
        self.annotations = Annotations()
        self.annotating = self.annotations.holding
        self.arriving_at = ""
        """The address that is being opened. Until it is, the board takes no move."""
        self.notice: Notice | None = None
        self.sheet: Sheet | None = None
        self.sheets_below: tuple[Sheet, ...] = ()
        """The sheets that led to the open one, which Back returns to."""
        self.sheet_note = ""
        self._display: Display | None = None
        self._events: list[Event] = []
        self._last_words: list[Language] = []
        self._is_stale = self._board_goes_first = self._solver_is_warm = False

    def turn(self) -> AbstractContextManager[None]:
        """Return a context whose changes, however many, are saved and published once."""
        return self

    def catch_up(self) -> None:
        """Publish whatever has waited for the paint."""
        if not self._last_words:
            self._last_words.append(use(self.ports.languages.words))
            self.__exit__()

    def __enter__(self) -> None:
        if self._events:
            self.catch_up()  # They must be shown with the state in which they happened.
        self._last_words.append(use(self.ports.languages.words))
        self._is_stale = True

    def __exit__(self, *_: object) -> None:
        board_goes_first, self._board_goes_first = self._board_goes_first, False
        try:
            # Showing a view can bring more input, such as a change of focus.
            while len(self._last_words) == 1 and self._is_stale and self._display:
                self._finish_turn(is_hurried=board_goes_first)
                if board_goes_first:
                    self._display.show_board(self._events)
                    break
                events, self._events, self._is_stale = self._events, [], False
                self._display.show(events)
        finally:
            use(self._last_words.pop())

    @abstractmethod
    def _finish_turn(self, *, is_hurried: bool) -> None:
        """Bring the state up to date and save it. After a hurried call comes another."""

    @property
    def is_in_turn(self) -> bool:
        """True while a turn is being taken or shown."""
        return bool(self._last_words)

    @property
    def is_closed(self) -> bool:
        return self._display is None

    # Telling the player.

    def emit(self, event: Event) -> None:
        with self.turn():
            self._events.append(event)

    def announce(self, text: str, *, follows: bool = False) -> None:
        """Say `text` to a screen reader alone. If it `follows`, it cuts nothing off."""
        self.emit(Said(text, follows))

    def annotate(self, annotation: Annotation) -> None:
        """Show marks or a note, silently, until the player acts or is shown something else."""
        self.annotations.post(annotation)

    def tell(self, text: str) -> None:
        """Show `text` and announce it, in the sheet if one is open."""
        with self.turn():
            if self.sheet:
                self.sheet_note = text
            else:
                self.annotate(Annotation.of(text))
                self.announce(text)

    def show_notice(self, notice: Notice | None) -> None:
        """Show a banner that stays until it is dismissed, or with None take it away."""
        self.notice = notice
        if notice:
            self.announce(notice.text, follows=True)

    def open_sheet(self, sheet: Sheet | None) -> None:
        """Open a sheet, or with None close it. One that is open already only gets new content."""
        self.sheets_below = leading_to(sheet, (*self.sheets_below, self.sheet))
        if type(sheet) is not type(self.sheet) or isinstance(sheet, Plain):
            self.activities.end(Ends.WITH_SHEET)
            self.sheet_note = ""
        self.sheet = sheet

    def take_over(self) -> None:
        """Stop whatever was being done or said for the player, who now acts."""
        self.activities.end(Ends.ON_MOVE)
        self.annotations.drop_message()

    # For activities.

    def start_opening(self, work: Work) -> None:
        """Run work that will put something on the board, in place of any other such work."""
        self.start(self._opening(work), Ends.ON_TAKEOVER)

    async def _opening(self, work: Work) -> None:
        await work

    @contextmanager
    def waiting(self, text: str) -> Iterator[OnProgress]:
        """Show `text` with Cancel, and give the function to which to report the fraction done."""

        def report(fraction: float) -> None:
            note = Note(text, is_waiting=True, progress=round(fraction, 2))
            if note != layer.annotation.note:
                with self.turn():
                    layer.annotation = Annotation(note)

        with self.annotating(Annotation(Note(text, is_waiting=True))) as layer:
            yield report

    async def work_on(self, text: str, job: Job[Result]) -> Result:
        """Run a job with a note and Cancel. If it lasts, any sheet closes to let them be seen."""
        began_ms, sheet = self.now_ms(), self.sheet

        def report(fraction: float) -> None:
            show(fraction)
            if sheet and self.sheet is sheet and self.now_ms() - began_ms > _A_WHILE_MS:
                with self.turn():
                    self.open_sheet(None)
                    self.announce(text)

        with self.waiting(text) as show:
            return await self.think(job, report)

    # Downloads. Python that calls into the rest of its WebAssembly too soon blocks the page.

    def has(self, download: Download) -> bool:
        """Say whether a download, and all before it, has come."""
        port = self.ports.download
        return download is Download.FIRST or (
            port.is_done and (download is Download.LATER or port.has_rest)
        )

    async def download(self, download: Download = Download.LATER, *, aloud: bool = True) -> None:
        """Wait for a download. Give up if `later.pack` fails, but keep trying for the rest."""
        if download is not Download.FIRST and not self.ports.download.is_done:
            if aloud:
                self.announce(self._waiting_text())
            with self.waiting(self._waiting_text()) if aloud else nullcontext():
                if not await self.ports.download.finish():
                    raise GiveUp(await self.why_missing() if aloud else "")
        if not self.has(download):
            await self._keep_trying(self.ports.download.fetch_rest)

    async def why_missing(self) -> str:
        """Return what to tell the player of a file of the game that did not come."""
        return storage.OBSTACLES.get(await self.ports.download.obstacle(), storage.not_downloaded)()

    def warm_up_solver(self) -> None:
        """Start the solver's worker soon, so that the first question need not wait for it."""
        if not self._solver_is_warm:
            self._solver_is_warm = True
            self.start(self._warm_up(), Ends.NEVER)

    async def _warm_up(self) -> None:
        await self.ports.clock.sleep(_AFTER_THE_PAINT_MS)
        await self.download(aloud=False)
        self.ports.provide(Worker).warm_up()

    async def _keep_trying(self, fetch: Callable[[], Awaitable[bool]]) -> None:
        self.open_sheet(None)  # It would hide the message.
        self.announce(self._waiting_text())
        with self.waiting(self._waiting_text()):
            if await fetch():
                return
        self.announce(storage.still_trying())
        with self.waiting(storage.still_trying()):
            pause_ms = _FIRST_PAUSE_MS
            while not (obstacle := await self.ports.download.obstacle()):
                await self.ports.clock.sleep(pause_ms)
                if await fetch():
                    return
                pause_ms = min(2 * pause_ms, _LONGEST_PAUSE_MS)
        raise GiveUp(storage.OBSTACLES[obstacle]())

    def _waiting_text(self) -> str:
        return speech.still_opening() if self.arriving_at else storage.downloading()
