"""Steps through instructions, to find the addresses and the functions that they name."""

from typing import NamedTuple

from minesweeper.site.runtime.wasm import Reader

_BR_TABLE, _CALL, _CALL_INDIRECT, _TYPED_SELECT = 0x0E, 0x10, 0x11, 0x1C
_I32_CONST, _PREFIX = 0x41, 0xFC
_LOADS_AND_STORES = range(0x28, 0x3F)
_FLOAT_BYTES = {0x43: 4, 0x44: 8}
_OPERANDS = {
    **dict.fromkeys([0x00, 0x01, 0x05, 0x0B, 0x0F, 0x19, 0x1A, 0x1B, 0xD1, *range(0x45, 0xC5)], 0),
    **dict.fromkeys([0x02, 0x03, 0x04, 0x06, 0x07, 0x08, 0x09, 0x0C, 0x0D, 0x18], 1),
    **dict.fromkeys([*range(0x20, 0x27), 0x3F, 0x40, 0x42, 0xD0], 1),
}
# Those that name a segment or take a function's identity are left out, and so raise KeyError:
# they would mean something else in a half than in the whole.
_PREFIXED_OPERANDS = {**dict.fromkeys(range(8), 0), 10: 2, 11: 1, 14: 2, 15: 1, 16: 1, 17: 1}


class Named(NamedTuple):
    addresses: set[int]
    """Every constant and every offset of a load or store, which include the addresses."""
    functions: set[int]
    pointer_calls: list[slice]
    """Where each `call_indirect` lies."""


def after_locals(body: bytes) -> Reader:
    """Return a reader that stands at the first instruction of a function's body."""
    reader = Reader(body)
    for _ in range(2 * reader.number()):
        reader.number()
    return reader


def named_in(body: bytes) -> Named:
    """Return what a function's body names."""
    reader, found, called, pointer_calls = after_locals(body), set(), set(), []
    while reader.place < len(body):
        (code,) = reader.take(1)
        skipped = 0
        if code == _I32_CONST:
            value = reader.number()
            if not body[reader.place - 1] & 0x40:  # The sign.
                found.add(value)
        elif code in _LOADS_AND_STORES:
            reader.number()
            found.add(reader.number())
        elif code == _CALL:
            called.add(reader.number())
        elif code == _CALL_INDIRECT:
            start, _type, _table = reader.place - 1, reader.number(), reader.number()
            pointer_calls.append(slice(start, reader.place))
        elif code in _FLOAT_BYTES:
            reader.take(_FLOAT_BYTES[code])
        elif code in (_BR_TABLE, _TYPED_SELECT):
            skipped = reader.number() + (code == _BR_TABLE)
        else:
            skipped = _PREFIXED_OPERANDS[reader.number()] if code == _PREFIX else _OPERANDS[code]
        for _ in range(skipped):
            reader.number()
    return Named(found, called, pointer_calls)
