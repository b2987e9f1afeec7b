"""All that the application needs of the world. The browser and the tests each supply it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from minesweeper.jobs import Job, Result
from minesweeper.play.saves import Store
from minesweeper.wording.catalogue import Language

if TYPE_CHECKING:
    from minesweeper.solver.messages import Answer, Question

Shelf: TypeAlias = Literal["games", "summaries", "damaged", "replays", "cards", "totals"]
Changes: TypeAlias = Mapping[Shelf, Mapping[str, str | None]]
"""The texts to write, by shelf and key. None deletes one."""
DayPart: TypeAlias = Literal["day", "weekday", "month"]
_Port = TypeVar("_Port")
OnProgress: TypeAlias = Callable[[float], object]


class DatabaseError(Exception):
    """The browser's storage is blocked or full."""


class SolverError(Exception):
    """The solver could not be run, through no fault of the question."""


class Clock(Protocol):
    def now_ms(self) -> float:
        """Return a time that never runs backwards, from any origin."""

    def date_ms(self) -> int: ...

    def today(self) -> date:
        """Return the date by the player's own calendar."""

    def ms_to_midnight(self) -> float: ...
    def day_text(self, day: date, part: DayPart) -> str: ...
    def date_text(self, date_ms: int, in_utc: bool = False, /) -> str: ...
    def sleep(self, delay_ms: float) -> Awaitable[object]: ...


class Database(Protocol):
    """Shelves of texts by key. Any call may raise `DatabaseError`."""

    async def count(self, shelf: Shelf) -> int: ...
    async def keys(self, shelf: Shelf) -> list[str]: ...
    async def read(self, shelf: Shelf, keys: Sequence[str]) -> list[str | None]: ...

    async def lines(self, shelf: Shelf) -> list[str]:
        """Return the lines of all the texts, which come far sooner than the texts one by one."""

    async def write(self, changes: Changes) -> None:
        """Make all of the changes, or none."""


class Locks(Protocol):
    """Names that the tabs of a site can see each other hold."""

    def hold(self, name: str) -> None: ...
    def release(self) -> None: ...
    async def held(self) -> set[str]: ...


class Worker(Protocol):
    """The solver in a Web Worker. `Ports.provide` gives it, for its code comes later."""

    def warm_up(self) -> None: ...

    async def ask(
        self, question: "Question[Answer]", progress: OnProgress | None = None, /
    ) -> "Answer":
        """Return the worker's answer, or raise the question's own `ValueError` or `SolverError`."""


class Solver(Protocol):
    async def think(self, job: Job[Result], progress: OnProgress | None = None) -> Result:
        """Run a job in slices on this thread, so that it need not wait for a worker to start."""

    async def load(self, module: str) -> None:
        """Import a module and all that it needs in slices too, unless that has been done."""


class Download(Protocol):
    """The code that the first move can do without."""

    @property
    def is_done(self) -> bool: ...

    async def finish(self) -> bool:
        """Wait for `later.pack`, and say whether it has come. Calling again tries again."""

    @property
    def has_rest(self) -> bool:
        """True if the rest of Python's WebAssembly is there too."""

    async def fetch_rest(self) -> bool:
        """Wait for the rest, and say whether it has come. Calling again tries again."""

    async def obstacle(self) -> str:
        """Return why trying again cannot bring a file: "replaced" or "policy". "" if it may."""


class Languages(Protocol):
    @property
    def words(self) -> Language:
        """The language of this game. Another game on the page may have its own."""

    async def fetch(self, code: str) -> bool: ...

    def restart(self) -> None:
        """Load the page again, in the language that is now stored."""


class File(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def path(self) -> str:
        """Its name, after any folders that it came in."""

    @property
    def size(self) -> int: ...

    async def read(self, start: int, stop: int) -> bytes:
        """Return a part of the file, or raise `OSError` if it cannot be read."""


class NewFile(Protocol):
    def write(self, data: bytes) -> None: ...

    def offer(self, name: str, head: bytes = b"") -> None:
        """Hand it to the player, with `head` before all that was written."""


class Device(Protocol):
    @property
    def address(self) -> str:
        """The address of the page, without its fragment."""

    @property
    def is_installed(self) -> bool: ...

    def ask_to_keep_storage(self) -> None: ...
    def new_file(self) -> NewFile: ...
    async def copy(self, text: str) -> bool: ...

    async def share(self, text: str) -> bool:
        """Offer `text` by the device's share sheet, and say whether it has one."""


class Provider(Protocol):
    def __call__(self, port: Callable[[], _Port], /) -> _Port:
        """Return the adapter of a port that is a feature's own, given its `Protocol` class."""


class Ports(NamedTuple):
    clock: Clock
    store: Store
    tab_store: Store
    """A store that is the tab's own, and lasts through a reload."""
    database: Database
    locks: Locks
    solver: Solver
    download: Download
    device: Device
    random: Random
    provide: Provider
    languages: Languages
