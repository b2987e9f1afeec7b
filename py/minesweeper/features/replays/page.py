"""The library as a place: what is in it, and all that can be done with what is listed."""

from collections.abc import Sequence
from functools import partial

from minesweeper.app import App, Ends, GiveUp, Mode, Page, Place, Work, commands, handles, hooks
from minesweeper.app.commands import Listing
from minesweeper.app.hook import Command, Handlers
from minesweeper.app.ports import DatabaseError, File
from minesweeper.app.storage.library import Library
from minesweeper.features import replays
from minesweeper.features.replays import words
from minesweeper.features.replays.importing import Import
from minesweeper.features.replays.listing import ROWS_A_PAGE, LibraryPanel, laying_out, turned_to
from minesweeper.features.replays.spreadsheet import writing_csv
from minesweeper.formats.bundle import is_bundle
from minesweeper.records import UnreadableError
from minesweeper.records.cards import Card, Filter
from minesweeper.wording import errors, saved_games
from minesweeper.wording.catalogue import sentences


class LibraryPage(Page):
    """The page that lists the replays, and imports, marks and removes them."""

    name = "collection"
    place = Place("stats")
    address = "#replays"
    panel = LibraryPanel(Filter())

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = words.title()
        self._chosen: Sequence[Card] = ()
        self._first, self._latest = 0, Import(app)
        self._is_stale, self._code_page = True, app.code_page

    def begin(self) -> None:
        self._is_stale = True

    def handlers(self) -> Handlers:
        yield replays.FILTER.to(lambda choice: self._filter(*choice.split("=", 1)))
        yield replays.FIND.to(partial(self._filter, "text"))
        yield replays.TURN_PAGE.to(self._turn_page)
        yield replays.CLAIM.to(lambda answer: self._change(self._claim(is_own=answer == "yes")))
        yield replays.REMOVE.to(self._ask_to_remove)
        yield replays.SAVE_CSV.to(lambda: self._change(self._save_csv()))

    @property
    def way_back(self) -> tuple[Command[()], Mode]:
        return commands.TO_THE_LIST, self

    def add(self, files: Listing) -> None:
        """Import these files, after any that are being imported."""
        if self._import in self.app.activities:
            self._latest.waiting.append(files)
        else:
            self._latest = Import(self.app, files)
            self.app.start(self._import(self._latest), Ends.ON_CANCEL)

    async def _import(self, work: Import) -> None:
        app, reason = self.app, ""
        self.panel = self.panel._replace(report="", failures=())
        app.announce(words.importing())
        try:
            with app.waiting(words.importing()) as report:
                await work.run(report)
        except DatabaseError:
            reason = words.no_room_to_import()
        except UnreadableError as error:
            reason = errors.explain(error)
        finally:  # Also when it is cancelled.
            text = sentences(reason, work.report)
            self.panel = self.panel._replace(report=text, failures=words.failures(work.failures))
            self._is_stale = True
        if text and app.mode is self:
            app.announce(text)
        elif text:
            app.tell(sentences(text, words.see_library()))

    def keep_up(self) -> None:
        if self._is_stale or self._code_page != self.app.code_page:
            self._is_stale, self._code_page = False, self.app.code_page
            self.app.start(self._list(), Ends.ON_LEAVING)

    async def _list(self) -> None:
        app, stored = self.app, self.app.the(Library)
        try:
            cards = await stored.lines()
        except DatabaseError:
            raise GiveUp(words.blocked()) from None
        job = laying_out(cards, self.panel.wanted, app.ports.clock.date_text, self._code_page)
        self._chosen, panel = await app.think(job)
        report, failures = self.panel.report, self.panel.failures
        actions = tuple(app.ask(hooks.GAME_ACTION))
        self.panel = panel._replace(report=report, failures=failures, actions=actions)
        self._turn_to(self._first)
        if stored.newer:
            app.tell(saved_games.newer_games(stored.newer))

    def _filter(self, part: str, value: str = "") -> None:
        self.app.annotations.drop_message()
        wanted = self.panel.wanted._replace(**{part: value})
        self.panel = self.panel._replace(wanted=wanted, question="")
        self._first, self._is_stale = 0, True

    def _turn_page(self, step: str) -> None:
        self.app.annotations.drop_message()
        self._turn_to(max(0, self._first + int(step) * ROWS_A_PAGE))

    def _turn_to(self, first: int) -> None:
        self._first = min(first, max(0, len(self._chosen) - 1) // ROWS_A_PAGE * ROWS_A_PAGE)
        date = self.app.ports.clock.date_text
        self.panel = turned_to(self.panel, self._chosen, self._first, date)

    def _ask_to_remove(self, answer: str) -> None:
        was_asked = bool(self.panel.question)
        question = "" if answer else words.ask_to_remove(len(self._chosen))
        self.panel = self.panel._replace(question=question)
        if question:
            self.app.announce(question)
        elif answer == "yes" and was_asked:
            self._change(self._remove())

    def _change(self, work: Work) -> None:
        """Run work on the chosen replays, unless their list is out of date or other work runs."""
        if self._list in self.app.activities or self._changing in self.app.activities:
            work.close()
        else:
            self.app.start(self._changing(work), Ends.NEVER)

    async def _changing(self, work: Work) -> None:
        try:
            await work
        except DatabaseError:
            self._is_stale = True  # Some may have been changed.
            raise GiveUp(words.not_changed()) from None

    async def _claim(self, *, is_own: bool) -> None:
        names = [card.game.id for card in self._chosen]
        count = await self.app.the(Library).claim(names, is_own=is_own)
        self._is_stale = True
        self.app.tell(words.claimed(count, is_own=is_own))

    async def _remove(self) -> None:
        names = [card.game.id for card in self._chosen]
        await self.app.the(Library).remove(names)
        self.panel = self.panel._replace(wanted=Filter(order=self.panel.wanted.order))
        self._is_stale = True
        self.app.tell(words.removed(len(names)))

    async def _save_csv(self) -> None:
        ports = self.app.ports
        data = await self.app.think(writing_csv(self._chosen))
        ports.device.new_file().offer(f"minesweeper-replays-{ports.clock.today()}.csv", data)


@handles(replays.LIBRARY)
def _open(app: App) -> None:
    """Show the library as it was left, so that an import which ran meanwhile has its report."""
    app.enter(app.the(LibraryPage))


@handles(commands.READ_FILES)
def _read_files(app: App, files: Listing) -> None:
    _open(app)
    app.the(LibraryPage).add(files)


@handles(hooks.TAKE_FILE)
async def _take_file(app: App, file: File, _head: bytes) -> bool:
    """Take a bundle anywhere. A replay that comes alone to any other page is only watched."""

    async def alone(_most: int) -> list[File]:
        return [file]

    is_replay = file.name.lower().endswith((".avf", ".rmv", ".evf", ".rawvf", ".txt"))
    is_ours = is_bundle(file.name) or (is_replay and app.mode is app.the(LibraryPage))
    if is_ours:
        _read_files(app, alone)
    return is_ours
