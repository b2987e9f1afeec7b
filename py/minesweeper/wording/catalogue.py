"""Every message passes through here, so that a language is only a catalogue.

A message is one whole sentence or label, written as a literal, with named parts in braces.
It is looked up when it is said and never when its module is imported.
"""

from collections.abc import Callable, Sequence
from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str, /, **parts: object) -> str:
    return _catalogue.gettext(message).format_map(parts)


def ngettext(one: str, many: str, count: int, /, **parts: object) -> str:
    """`count` picks the form, and is also the part `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=number(count), **parts)


def pgettext(context: str, message: str, /, **parts: object) -> str:
    """For a short message that English uses in more than one sense."""
    return _catalogue.pgettext(context, message).format_map(parts)


def phrase(message: str) -> Callable[[], str]:
    """A message with no parts, as a function that says it."""
    return lambda: _(message)


def number(value: int) -> str:
    return f"{value:,}"


def sentences(*each: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, each))


def series(items: Sequence[str]) -> str:
    """Items with only commas between them."""
    return pgettext("between the items of a list", ", ").join(items)


def listed(items: Sequence[str]) -> str:
    """Items as prose lists them: a, b and c."""
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}", others=series(items[:-1]), last=items[-1])
