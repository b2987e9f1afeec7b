"""Writes code in `marshal`'s format, but in a way that gzip makes more of."""

import marshal
import struct
from collections.abc import Iterable, Iterator
from io import BytesIO
from types import CodeType
from typing import Any

_LINE_ONLY, _NO_LINE, _MOST_UNITS = 0xE8, 0xF8, 8  # See CPython's InternalDocs/code_objects.md.


def dumps(thing: Any) -> bytes:
    """Return `thing` marshalled with no references, whose numbers would differ in each module."""
    if isinstance(thing, str) and thing.isascii() and len(thing) < 256:
        return b"z%c%b" % (len(thing), thing.encode())
    if isinstance(thing, CodeType):
        code = thing
        counts = code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount
        return (
            struct.pack("<c5i", b"c", *counts, code.co_stacksize, code.co_flags)
            + _each([code.co_code, code.co_consts, code.co_names, *_locals(code)])
            + _each([code.co_filename, code.co_name, code.co_name])
            + struct.pack("<i", code.co_firstlineno)
            + _each([bytes(_lines(code)), code.co_exceptiontable])
        )
    if isinstance(thing, tuple) and len(thing) < 256:
        return b")" + bytes([len(thing)]) + _each(thing)
    if isinstance(thing, tuple | frozenset):
        items = thing if isinstance(thing, tuple) else sorted(thing, key=repr)
        return struct.pack("<ci", b"(" if items is thing else b">", len(thing)) + _each(items)
    if isinstance(thing, slice):
        return b":" + _each([thing.start, thing.stop, thing.step])
    return marshal.dumps(thing, 2)


def _each(things: Iterable[object]) -> bytes:
    return b"".join(map(dumps, things))


def _locals(code: CodeType) -> tuple[object, object]:
    """Return the names and the kinds of the local variables, which only `marshal` shows."""
    stream = BytesIO(marshal.dumps(code.replace(co_consts=()), 2))
    stream.seek(struct.calcsize("<c5i"))
    *_, names, kinds = (marshal.load(stream) for _ in range(5))
    return names, kinds


def _lines(code: CodeType) -> Iterator[int]:
    """Yield a table of line numbers. The compiler's has an entry for each instruction."""
    last = code.co_firstlineno
    for start, end, line in code.co_lines():
        for left in range((end - start) // 2, 0, -_MOST_UNITS):
            yield (_NO_LINE if line is None else _LINE_ONLY) + min(left, _MOST_UNITS) - 1
            if line is not None:
                step, last = abs(line - last) * 2 + (line < last), line
                while step >= 64:
                    yield 64 + step % 64
                    step //= 64
                yield step
