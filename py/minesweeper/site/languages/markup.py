"""The finder of the messages in HTML, which also puts their translations in.

A message is a run of text with any links and emphasis inside it, or an attribute that is read out.
Its tags are shown bare to a translator. `translate="no"` keeps an element out, and `data-sense`
tells two messages of the same spelling apart.
"""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import groupby
from typing import TypeAlias

Translate: TypeAlias = Callable[[str, str | None], str]
"""A function that returns the translation of a message in a given sense."""

_INLINE = ("a", "code", "em", "kbd", "strong")
TAG = re.compile(rf"(</?(?:{'|'.join(_INLINE)}|button)>)")
_VOID = ("br", "hr", "img", "input", "link", "meta")
_SPOKEN = re.compile(r'((?:\s(?:aria-label|title|placeholder|alt)|"description" content)=")([^"]*)')
_WORD = re.compile(r"[A-Za-z]{2}")
_SPACE = " \n"


@dataclass
class _Element:
    tag: str = ""
    start: str = ""
    attributes: dict[str, str | None] = field(default_factory=dict)
    children: list["_Element | str"] = field(default_factory=list)
    end: str = ""


class _Tree(HTMLParser):
    """A parser for our own markup, in which every element is closed."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.open = [_Element()]
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = _Element(tag, self.get_starttag_text() or "", dict(attrs))
        self.open[-1].children.append(element)
        if tag not in _VOID and not element.start.endswith("/>"):
            self.open.append(element)

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag: str) -> None:
        self.open.pop().end = f"</{tag}>"

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def translated(markup: str, translate: Translate) -> str:
    return _element(_Tree(markup).open[0], translate, None)


def messages_in(markup: str) -> list[tuple[str, str | None]]:
    found: list[tuple[str, str | None]] = []

    def note(message: str, sense: str | None) -> str:
        found.append((message, sense))
        return message

    translated(markup, note)
    return found


def _element(element: _Element, translate: Translate, sense: str | None) -> str:
    sense = element.attributes.get("data-sense", sense)
    if element.attributes.get("translate") == "no":
        translate = _untranslated

    def attribute(found: re.Match[str]) -> str:
        text = html.unescape(found[2])
        return found[1] + html.escape(translate(text, sense)) if _WORD.search(text) else found[0]

    runs = (list(run) for _, run in groupby(element.children, _is_in_a_sentence))
    content = "".join(piece for run in runs for piece in _run(run, translate, sense))
    return _SPOKEN.sub(attribute, element.start) + content + element.end


def _is_in_a_sentence(node: _Element | str) -> bool:
    if isinstance(node, str):
        return True
    is_inline = node.tag in _INLINE or node.attributes.get("class") == "link"
    return is_inline and all(isinstance(child, str) for child in node.children)


def _run(nodes: list[_Element | str], translate: Translate, sense: str | None) -> Iterator[str]:
    if not any(isinstance(node, str) and _WORD.search(node) for node in nodes):
        for node in nodes:
            if isinstance(node, str):
                yield html.escape(node, quote=False)
            else:
                yield _element(node, translate, sense)
        return
    text = "".join(map(_bare, nodes))
    starts = [node for node in nodes if isinstance(node, _Element)]
    yield " " if text[0] in _SPACE else ""
    for piece in TAG.split(translate(re.sub(f"[{_SPACE}]+", " ", text.strip(_SPACE)), sense)):
        if start := next((each for each in starts if piece == f"<{each.tag}>"), None):
            starts.remove(start)
            yield start.start
        else:
            yield piece if TAG.fullmatch(piece) else html.escape(piece, quote=False)
    yield " " if text[-1] in _SPACE else ""


def _bare(node: _Element | str) -> str:
    if isinstance(node, str):
        return node
    return f"<{node.tag}>{''.join(map(_bare, node.children))}{node.end}"


def _untranslated(message: str, _sense: str | None) -> str:
    return message
