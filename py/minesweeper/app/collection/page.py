"""The library as a place: what is in it, and all that can be done with what is listed."""

from collections.abc import Awaitable, Sequence
from functools import partial

from minesweeper.app.activities import Ends, Setback, Work
from minesweeper.app.collection.importing import Importer, Intake, Listing
from minesweeper.app.collection.listing import ROWS_A_PAGE, laying_out, turned_to
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.library.filing import stored_game
from minesweeper.app.modes.page import Page
from minesweeper.app.modes.panels import CollectionPanel
from minesweeper.app.modes.replay import watch
from minesweeper.app.names import code_page
from minesweeper.app.ports import DatabaseError, File
from minesweeper.app.view import Place
from minesweeper.formats.bundle import is_bundle
from minesweeper.jobs import Result
from minesweeper.records.cards import Card, Filter
from minesweeper.records.errors import UnreadableError
from minesweeper.records.spreadsheet import writing_csv
from minesweeper.wording import collection as words
from minesweeper.wording import errors, library
from minesweeper.wording.catalogue import sentences


class CollectionPage(Page):
    name = "collection"
    place = Place.STATS
    address = "#replays"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = words.title()
        self._wanted, self._first = Filter(), 0
        self._chosen: Sequence[Card] = ()
        self._intake: Intake | None = None
        self._panel = CollectionPanel(self._wanted)
        self._is_stale, self._code_page = True, code_page(app)

    def begin(self) -> None:
        self._is_stale = True

    @property
    def panel(self) -> CollectionPanel:
        return self._panel

    def commands(self) -> Commands:
        return {
            Command.FILTER: lambda choice: self._filter(*choice.split("=", 1)),
            Command.FIND: partial(self._filter, "text"),
            Command.MORE_GAMES: self._turn_page,
            Command.WATCH_GAME: self._watch_game,
            Command.CLAIM: lambda answer: self._change(self._claim(is_own=answer == "yes")),
            Command.REMOVE: self._ask_to_remove,
            Command.SAVE_CSV: lambda: self._change(self._save_csv()),
        }

    def add(self, files: Listing) -> None:
        if "importing" not in self.app.activities or not self._intake:
            self._intake = Intake()
            self._intake.waiting.append(files)
            self._panel = self._panel._replace(report="", failures=())
            self.app.activities.start("importing", self._import(self._intake), Ends.ON_CANCEL)
        else:
            self._intake.waiting.append(files)

    async def _import(self, intake: Intake) -> None:
        app, reason = self.app, ""
        app.say(words.importing())
        try:
            with app.waiting(words.importing()) as report:
                await Importer(app, intake).run(report)
        except DatabaseError:
            reason = library.no_room_to_import()
        except UnreadableError as error:
            reason = errors.explain(error)
        finally:  # Also when it is cancelled.
            text = sentences(reason, intake.report)
            self._panel = self._panel._replace(
                report=text, failures=words.failures(intake.failures)
            )
            self._is_stale = True
        if text and app.mode is self:
            app.say(text)
        elif text:
            app.tell(sentences(text, words.see_library()))

    def keep_up(self) -> None:
        if self._is_stale or self._code_page != code_page(self.app):
            self._is_stale, self._code_page = False, code_page(self.app)
            self.app.activities.start("listing", self._list(), Ends.ON_LEAVING)

    async def _list(self) -> None:
        app, collection = self.app, self.app.archive.collection
        try:
            cards = await collection.cards()
        except DatabaseError:
            raise Setback(words.blocked()) from None
        job = laying_out(cards, self._wanted, app.ports.clock.date_text, self._code_page)
        self._chosen, panel = await app.ports.solver.think(job)
        self._wanted = panel.wanted
        self._panel = panel._replace(report=self._panel.report, failures=self._panel.failures)
        self._turn_to(self._first)
        if collection.newer:
            app.tell(library.newer_games(collection.newer))

    def _filter(self, part: str, value: str = "") -> None:
        self.app.annotations.drop_message()
        self._wanted, self._first = self._wanted._replace(**{part: value}), 0
        self._panel = self._panel._replace(wanted=self._wanted, question="")
        self._is_stale = True

    def _turn_page(self, step: str) -> None:
        self.app.annotations.drop_message()
        self._turn_to(max(0, self._first + int(step) * ROWS_A_PAGE))

    def _turn_to(self, first: int) -> None:
        self._first = min(first, max(0, len(self._chosen) - 1) // ROWS_A_PAGE * ROWS_A_PAGE)
        date = self.app.ports.clock.date_text
        self._panel = turned_to(self._panel, self._chosen, self._first, date)

    def _watch_game(self, name: str) -> None:
        async def fetch_and_watch() -> None:
            await watch(self.app, await stored_game(self.app, name))

        self.app.activities.start("opening", fetch_and_watch(), Ends.ON_TAKEOVER)

    def _ask_to_remove(self, answer: str = "") -> None:
        was_asked = bool(self._panel.question)
        question = "" if answer else words.ask_to_remove(len(self._chosen))
        self._panel = self._panel._replace(question=question)
        if question:
            self.app.say(question)
        elif answer == "yes" and was_asked:
            self._change(self._remove())

    def _change(self, work: Work) -> None:
        """One at a time, and only of a list that is up to date with its filter."""
        if "listing" in self.app.activities or "changing" in self.app.activities:
            work.close()
        else:
            self.app.activities.start("changing", work, Ends.NEVER)

    async def _claim(self, *, is_own: bool) -> None:
        names = [card.game.id for card in self._chosen]
        count = await self._store(self.app.archive.collection.claim(names, is_own=is_own))
        self.app.tell(words.claimed(count, is_own=is_own))

    async def _remove(self) -> None:
        names = [card.game.id for card in self._chosen]
        await self._store(self.app.archive.collection.remove(names))
        self._wanted = Filter(order=self._wanted.order)
        self.app.tell(words.removed(len(names)))

    async def _store(self, change: Awaitable[Result]) -> Result:
        try:
            return await change
        except DatabaseError:
            raise Setback(words.not_changed()) from None
        finally:
            self._is_stale = True

    async def _save_csv(self) -> None:
        ports = self.app.ports
        data = await ports.solver.think(writing_csv(self._chosen))
        ports.device.new_file().offer(f"minesweeper-replays-{ports.clock.today()}.csv", data)


def _open(app: App) -> CollectionPage:
    """As it was left, so that an import which ran meanwhile has its report there."""
    page = (
        app.mode
        if isinstance(app.mode, CollectionPage)
        else app.bookmarks.get(CollectionPage.address)
    )
    page = page if isinstance(page, CollectionPage) else CollectionPage(app)
    app.enter(page)
    return page


def _read_files(app: App, files: Listing) -> None:
    _open(app).add(files)


def belongs_in_library(app: App, file: File) -> bool:
    """Anywhere else, a replay that comes alone is only watched."""
    is_replay = file.name.lower().endswith((".avf", ".rmv", ".evf", ".rawvf", ".txt"))
    return is_bundle(file.name) or (is_replay and isinstance(app.mode, CollectionPage))


def add_file(app: App, file: File) -> None:
    async def alone() -> list[File]:
        return [file]

    _read_files(app, alone)


COMMANDS: Commands = {Command.COLLECTION: _open, Command.READ_FILES: _read_files}
