"""Finds the texts in Pyodide's data that the core has no use for. They read as empty without it."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator

from minesweeper.site.runtime.wasm import Reader, Segment

_LITERAL = re.compile(rb"[^\0]{8,}\0")
_PROSE = re.compile(rb"(?<=\0)[\t\n -~]{15,}(?=\0)")
_ARRAY_ALIGNMENT = 16
_HAS_DOCSTRING = 0x4000000


def docstrings(memory: bytearray, start: int, named: Collection[int]) -> Iterator[range]:
    """Yield the arrays of prose from `start` on that data points to and no code has `named`."""
    pointers = _words(memory, start)
    for text in _PROSE.finditer(memory, start):
        place = text.start()
        is_array = place % _ARRAY_ALIGNMENT == 0 and place in pointers
        if is_array and b" " in text[0] and place not in named:
            yield range(*text.span())


def unnamed_literals(memory: bytearray, literals: Segment, named: set[int]) -> Iterator[range]:
    """Yield the C `literals` that are not `named`, and that no data points to.

    The linker lets a literal be the end of a longer one, so any address within one keeps it.
    """
    end = literals.address + len(literals.data)
    kept = [*sorted(place for place in named | _words(memory, end) if place < end), end]
    for text in _LITERAL.finditer(memory, literals.address, end):
        if kept[bisect_left(kept, text.start())] >= text.end():
            yield range(*text.span())


def comments_in_code(memory: bytearray, address: int) -> list[range]:
    """Return the docstrings and line tables of the marshalled module at `address`."""
    reader = Reader(bytes(memory))
    reader.place = address
    found: list[range] = []

    def number(size: int) -> int:
        return int.from_bytes(reader.take(size), "little", signed=size > 1)

    def text(size: int) -> list[range]:
        length = len(reader.take(size))
        return [range(reader.place - length, reader.place)]

    def value() -> list[range]:
        """Step over a value, and return its text, or that of its first item."""
        match chr(number(1) & 0x7F):
            case "N" | "T" | "F" | ".":
                return []
            case "i" | "r" | "g" | "l" as kind:
                reader.take({"i": 4, "r": 4, "g": 8}.get(kind) or 2 * abs(number(4)))
                return []
            case "z" | "Z" | "s" | "a" | "A" | "u" | "t" as kind:
                return text(number(1 if kind in "zZ" else 4))
            case ")" | "(" | ">" | ":" as kind:
                count = 3 if kind == ":" else number(1 if kind == ")" else 4)
                return next(iter([value() for _ in range(count)]), [])
            case "c":
                *_, flags = [number(4) for _ in range(5)]
                _, first_constant, *_ = [value() for _ in range(8)]
                _, lines, _ = number(4), value(), value()
                found.extend(lines + (first_constant if flags & _HAS_DOCSTRING else []))
                return []
        raise ValueError(f"This marshalled code has a form that is not known, at {reader.place}")

    value()
    return found


def _words(memory: bytearray, start: int) -> set[int]:
    return set(memoryview(memory).cast("I")[start // 4 :])
