"""The player's settings, and the text in which each is stored."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, Self, TypeVar, cast, overload

from minesweeper.play.keys import StoredKeys
from minesweeper.records.names import CODE_PAGES

Value = TypeVar("Value", bound=bool | int | str)
CELL_SIZES = range(14, 81)


@dataclass(eq=False, repr=False)
class Setting(Generic[Value]):
    """One setting. Its `key` is its name in the store, and that of its field in the markup."""

    key: str
    default: Value
    allowed: Container[Value] = ()
    """The values that a number or a text may have."""

    def parse(self, text: str) -> Value:
        """Return the value that has this text, or the default if no allowed value has."""
        if isinstance(self.default, bool):
            return cast(Value, {"on": True, "off": False}.get(text, self.default))
        value = int(text) if text.isdecimal() and len(text) < 9 else text
        return cast(Value, value) if value in self.allowed else self.default

    @overload
    def __get__(self, settings: None, _: type, /) -> Self: ...
    @overload
    def __get__(self, settings: "Settings", _: type, /) -> Value: ...
    def __get__(self, settings: "Settings | None", _: type, /) -> "Self | Value":
        return self.default if settings else self


class Settings:
    """The value of every setting: the core's as attributes, a feature's as `settings[ITS]`."""

    theme = Setting("theme", "auto", ("auto", "light", "dark", "classic"))
    sound = Setting("sound", True)
    volume = Setting("volume", 70, range(101))
    tones = Setting("tones", False)
    long_press = Setting("long-press", 400, range(150, 1001))
    """The time that makes a press long, in milliseconds."""
    question_marks = Setting("question-marks", False)
    hide_clock = Setting("hide-clock", False)
    dim_finished = Setting("dim-finished", False)
    flag_by_number = Setting("flag-by-number", False)
    page_keys = Setting("page-keys", True)
    open_key = Setting("open-key", "Space: ", StoredKeys())
    flag_key = Setting("flag-key", "KeyF:f", StoredKeys())
    speed_tools = Setting("speed-tools", False)
    """The switch for a player who plays for speed, to whom several features offer more."""
    classic_start = Setting("classic-start", False)
    has_won = Setting("has-won", False)
    """False for a newcomer, who is shown how to play."""
    code_page = Setting("code-page", "auto", CODE_PAGES)
    """The encoding of names in replays that state none. `auto` follows the game's language."""
    cell_size = Setting("cell-size", 0, CELL_SIZES)
    """The size of a cell in CSS pixels. 0 fits the board to the screen."""

    def __init__(self, **values: object) -> None:
        vars(self).update(values)

    @classmethod
    def read(cls, settings: Iterable[Setting[Any]], text_of: Callable[[str], str]) -> Self:
        return cls(**{_name(each.key): each.parse(text_of(each.key)) for each in settings})

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return cast(Value, self.__dict__.get(_name(setting.key), setting.default))

    @property
    def starts_classic(self) -> bool:
        return self.speed_tools and self.classic_start

    @property
    def keys(self) -> tuple[str, str]:
        """The keys that open and flag. If two tabs or devices chose one for both, the usual two."""
        if self.open_key.partition(":")[0] == self.flag_key.partition(":")[0]:
            return Settings.open_key.default, Settings.flag_key.default
        return self.open_key, self.flag_key

    def text(self, key: str) -> str:
        """Return the text in which a setting's value is stored."""
        value = getattr(self, _name(key))
        return ("on" if value else "off") if isinstance(value, bool) else str(value)

    def having(self, setting: Setting[Value], value: Value) -> "Settings":
        """Return these settings with one changed."""
        return Settings(**vars(self) | {_name(setting.key): value})


CORE_SETTINGS = [each for each in vars(Settings).values() if isinstance(each, Setting)]


@cache
def _name(key: str) -> str:
    return key.replace("-", "_")
