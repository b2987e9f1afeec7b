"""A feature's manifest, and the index of all manifests."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum, auto
from importlib import import_module
from types import MappingProxyType
from typing import Any, NamedTuple

from minesweeper.app.hook import HANDLERS, AnyCommand, AnyHook, Command
from minesweeper.app.mode import Mode
from minesweeper.play.settings import Setting, Settings

_NONE: Mapping[str, Any] = MappingProxyType({})


class Feature(NamedTuple):
    """All that the core and the build know of a feature before any of its other modules loads."""

    package: str
    """The name of its package, to which those of its modules are relative."""
    at_start: Sequence[str] = ()
    """The modules that the first move needs. Each byte of them delays it."""
    words_at_start: Sequence[str] = ()
    """The modules of messages that those import, whose translations must also come first."""
    later: Mapping[str, Sequence[AnyHook]] = _NONE
    """What each module handles once `later.pack` is there. See docs/contributors/start.md."""
    last: Mapping[str, Sequence[AnyHook]] = _NONE
    """What each module handles that also waits for the rest of the WebAssembly: the safe choice."""
    adapters: Sequence[str] = ("panel",)
    """The modules that draw its panels and provide its ports. Each loads when one is needed."""
    adapters_at_start: Sequence[str] = ()
    seldom_used: Sequence[str] = ()
    """The large modules that stay out of the snapshot, which every later start has to read."""
    wakes: Callable[[Mode, Settings], bool] | None = None
    """A test of whether its companion is wanted yet. Once made, the companion stays."""
    places: Mapping[str, AnyCommand] = _NONE
    """The command that opens each address, such as `#stats`."""
    resumes: Sequence[str] = ()
    """The addresses that lead back to a mode as it was left, if there is one."""
    links: Mapping[str, Command[str]] = _NONE
    """The command that takes a whole link, by the link's beginning, such as `#board=`."""
    keys: Mapping[str, AnyCommand] = _NONE
    """The command of each key, by `KeyboardEvent.key` in lower case."""
    after_a_game: Sequence[AnyCommand] = ()
    """The buttons that it offers when a game is over."""
    settings: Sequence[Setting[Any]] = ()
    stored: Sequence[str] = ()
    """The keys in the store that a backup carries, and gives to a device that lacks them."""

    def modules(self, names: Iterable[str]) -> list[str]:
        """Return the full names of some of its modules."""
        return [f"{self.package}.{name}" for name in names]


class Download(IntEnum):
    """The three downloads, in the order in which they come."""

    FIRST = auto()
    LATER = auto()
    LAST = auto()


class Handler(NamedTuple):
    """Where a hook's handler lies, and what must have come before it can run."""

    feature: Feature
    module: str
    needs: Download

    def load(self, hook: AnyHook) -> Any:
        """Return the function, having imported its module if need be."""
        if self.module not in HANDLERS:
            import_module(self.module)
        if hook not in HANDLERS.get(self.module, ()):
            raise LookupError(f"{self.module} lacks the `@handles` that its manifest lists")
        return HANDLERS[self.module][hook]


class Features:
    """The manifests, indexed. Making it imports the modules that the first move needs."""

    def __init__(self, *features: Feature) -> None:
        self.all = features
        self.handlers: dict[AnyHook, list[Handler]] = {}
        for each in features:
            first = {name: _handled_in(f"{each.package}.{name}") for name in each.at_start}
            for needs, modules in zip(Download, (first, each.later, each.last), strict=True):
                for module, hooks in zip(each.modules(modules), modules.values(), strict=True):
                    for hook in hooks:
                        self.handlers.setdefault(hook, []).append(Handler(each, module, needs))
        self.places = {at: opener for each in features for at, opener in each.places.items()}
        self.resumes = [address for each in features for address in each.resumes]
        self.links = {start: taker for each in features for start, taker in each.links.items()}
        self.keys = {key: command for each in features for key, command in each.keys.items()}
        self.after_a_game = [command for each in features for command in each.after_a_game]
        self.settings = {setting.key: setting for each in features for setting in each.settings}
        self.stored = [key for each in features for key in each.stored]

    def needs(self, hook: AnyHook) -> Download:
        """Return the download after which all of a hook's handlers can run."""
        return max([Download.FIRST, *(each.needs for each in self.handlers.get(hook, ()))])

    def is_loaded(self, hook: AnyHook) -> bool:
        """Say whether the modules of all of a hook's handlers have been imported."""
        return all(each.module in HANDLERS for each in self.handlers.get(hook, ()))

    def is_link(self, fragment: str) -> bool:
        """Say whether an address brings something to play, as against naming a place."""
        return fragment.startswith(tuple(self.links))

    def is_address(self, fragment: str) -> bool:
        """Say whether a fragment is the game's, as against one of the page around it."""
        return self.is_link(fragment) or fragment in self.places or fragment in self.resumes


def _handled_in(module: str) -> list[AnyHook]:
    import_module(module)
    return list(HANDLERS.get(module, ()))
