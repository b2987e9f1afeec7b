"""The look-up of messages, and the format of numbers and lists, in the language in use.

A message is one whole sentence or label, written as a literal, with named parts in braces.
It is looked up when it is said and never when its module is imported.
"""

from collections.abc import Callable, Sequence
from gettext import NullTranslations
from typing import NamedTuple, Protocol

_FULL_WIDTH_STOPS = ("\u3002", "\uff01", "\uff1f")  # They bring their own space.
_SEVERAL = 5


class Language(NamedTuple):
    messages: NullTranslations = NullTranslations()
    point: str = "."
    thousands: str = ","
    code: str = "en"


class Phrase(Protocol):
    def __call__(self, **parts: object) -> str: ...


class Plural(Protocol):
    def __call__(self, count: int, /, **parts: object) -> str: ...


ENGLISH = _language = Language()


def use(language: Language) -> Language:
    """Put `language` in use, and return the language that it replaces."""
    global _language
    last, _language = _language, language
    return last


def _(message: str, /, **parts: object) -> str:
    return _language.messages.gettext(message).format_map(parts)


def ngettext(one: str, many: str, count: int, /, **parts: object) -> str:
    """Return the form of the message that suits `count`, which also fills the part `{count}`."""
    # In Russian 21 takes the singular, which with no number beside it would mean just one.
    chooser = count if "{count}" in many else min(count, _SEVERAL)
    return _language.messages.ngettext(one, many, chooser).format(count=number(count), **parts)


def if_any(one: str, many: str, count: int, /, **parts: object) -> str:
    """Return what `ngettext` does, or nothing if `count` is 0."""
    return ngettext(one, many, count, **parts) if count else ""


def pgettext(context: str, message: str, /, **parts: object) -> str:
    """Return `message` in the sense that `context` names, for English that has several."""
    return _language.messages.pgettext(context, message).format_map(parts)


def phrase(message: str) -> Phrase:
    """Return a function that looks up `message` each time it is called."""
    return lambda **parts: _(message, **parts)


def phrase_about(message: str) -> Callable[[str | int], str]:
    """Return a function that looks up `message` and fills its only part with the argument."""
    part = message[message.index("{") + 1 : message.index("}")]
    return lambda value: _(message, **{part: value})


def plural(one: str, many: str) -> Plural:
    """Return a function that takes a count and looks up the form that suits it."""
    return lambda count, /, **parts: ngettext(one, many, count, **parts)


def number(value: int) -> str:
    return f"{value:,}".replace(",", _language.thousands)


def decimal(value: float, digits: int) -> str:
    return f"{value:z.{digits}f}".replace(".", _language.point)


def signed(value: float, digits: int) -> str:
    return f"{value:+z.{digits}f}".replace(".", _language.point).replace("-", "−")


def sentences(*each: str) -> str:
    """Join whole sentences into one text, leaving out the empty ones."""
    text = ""
    for sentence in filter(None, each):
        text += f" {sentence}" if text and not text.endswith(_FULL_WIDTH_STOPS) else sentence
    return text


def series(items: Sequence[str]) -> str:
    """Join `items` with commas only: a, b, c."""
    return pgettext("between the items of a list", ", ").join(items)


def listed(items: Sequence[str]) -> str:
    """Join `items` as prose does: a, b and c."""
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}", others=series(items[:-1]), last=items[-1])
