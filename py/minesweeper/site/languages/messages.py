"""The messages in the source, and the check that a catalogue has each of them right."""

import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir

from minesweeper import features
from minesweeper.site.languages.markup import TAG, messages_in

KEYWORDS = {
    **dict.fromkeys(["_", "phrase", "phrase_about"], (1,)),
    **dict.fromkeys(["ngettext", "if_any", "plural"], (1, 2)),
    "pgettext": ((1, "c"), 2),
}
_PACKAGE = Path(__file__).resolve().parents[2]
WITH_WORDS = [("wording/**.py", "python"), ("features/**.py", "python")]
_OF_A_FEATURE = re.compile(r"features/(\w+)")
_PART = re.compile(r"\{\w*\}?|\}")


def source_messages(sources: Path) -> Catalog:
    """Return every message, located by file alone so that moving a line changes no catalogue."""
    found = Catalog()
    for path in [*sorted((sources / "web").rglob("*.html")), sources / "index.html"]:
        for text, sense in messages_in(path.read_text("utf-8")):
            found.add(text, locations=[(path.relative_to(sources).as_posix(), 0)], context=sense)
    for name, _, forms, _, sense in extract_from_dir(_PACKAGE, WITH_WORDS, keywords=KEYWORDS):
        found.add(forms, locations=[(name, 0)], context=sense)
    return found


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    wanted, had = _by_key(source), _by_key(catalogue)
    yield from (f"stale: {key}" for key in had.keys() - wanted.keys() if _files(had[key]))
    for key, message in wanted.items():
        if key not in had or had[key].fuzzy or not all(_forms(had[key].string)):
            yield f"missing: {key}"
        elif _files(had[key]) != _files(message):
            yield f"has moved: {key}"
        elif message.pluralizable and len(_forms(had[key].string)) != catalogue.num_plurals:
            yield f"needs {catalogue.num_plurals} forms: {key}"
        elif not all(_has_the_parts(form, message) for form in _forms(had[key].string)):
            yield f"wrong parts or tags: {key}"


def _has_the_parts(translation: str, message: Message) -> bool:
    """Return whether a translation has the same parts and tags as its message."""
    # A form may spell its number out, as in "a mine", so `{count}` is free to come or go.
    original, free = _forms(message.id)[-1], {"{count}"} if message.pluralizable else set()
    differing = {*_PART.findall(translation)} ^ {*_PART.findall(original)}
    return differing <= free and sorted(TAG.findall(translation)) == sorted(TAG.findall(original))


def _by_key(catalogue: Catalog) -> dict[str, Message]:
    return {
        " | ".join(filter(None, [message.context, *_forms(message.id)])): message
        for message in catalogue
        if message.id
    }


def _files(message: Message) -> set[str]:
    """Return where a message stands, leaving out any feature that has been taken away."""
    names = {name: _OF_A_FEATURE.search(name) for name, _ in message.locations}
    return {name for name, feature in names.items() if not feature or feature[1] in features.NAMES}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)
