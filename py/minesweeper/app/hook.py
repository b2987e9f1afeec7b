"""Hooks and commands: typed names for work that some other module does."""

from collections.abc import Callable, Coroutine, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeAlias, TypeVar, TypeVarTuple, get_args

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class Hook(Generic[Answer, *Arguments]):
    """A question that the core asks, and that any feature may answer.

    `Hook[bool, File]` is answered by a function `(app: App, file: File) -> bool`.
    """


@dataclass(eq=False)
class Command(Hook[None, *Arguments]):
    """Something that a key or a control asks for. `Command[str]` comes with the control's value."""

    name: str
    """The `data-command` attribute of its controls."""
    _: KW_ONLY
    reads_board: bool = False
    """A paused game refuses such a command, for it would give the board away."""
    needs_game: bool = False
    """A lesson, a replay or a page refuses such a command, unless it handles it itself."""
    acts_on_game: bool = False
    """While a link opens, such a command is refused, as is one that `needs_game`."""
    leaves_game: bool = False
    """A compact embed ignores such a command, even if it comes by a key or a paste."""
    repeats: bool = False
    """A held key gives such a command again and again."""
    keeps_focus: bool = False
    """The key of any other command moves the focus to the board."""

    def __post_init__(self) -> None:
        if COMMANDS.setdefault(self.name, self) is not self:
            raise ValueError(f"Two commands are called {self.name}")

    def to(self, handler: Callable[[*Arguments], None]) -> "tuple[AnyCommand, Any]":
        """Pair this command with a mode's own handler, for `Mode.handlers`."""
        return self, handler

    @property
    def types(self) -> tuple[object, ...]:
        """The types of its arguments."""
        return get_args(vars(self)["__orig_class__"])


Async: TypeAlias = Coroutine[Any, Any, Answer]
"""The answer of a hook whose handlers are `async def`."""
AnyHook: TypeAlias = Hook[Any, *tuple[Any, ...]]
AnyCommand: TypeAlias = Command[*tuple[Any, ...]]
Handlers: TypeAlias = Iterable[tuple[AnyCommand, Any]]

COMMANDS: dict[str, AnyCommand] = {}
"""The commands of all modules that have been imported, by name."""
HANDLERS: dict[str, dict[AnyHook, Any]] = {}
"""The handlers of all modules that have been imported, by module. `handles` fills it."""
