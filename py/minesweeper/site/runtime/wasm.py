"""Reads and writes the sections of a WebAssembly binary. Instructions stay opaque bytes.

The format: https://webassembly.github.io/spec/core/binary/
"""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple, TypeAlias, TypeVar

_HEADER = b"\0asm\1\0\0\0"
I32_CONST, END = b"\x41", b"\x0b"
_Item = TypeVar("_Item")


class Section(IntEnum):
    """The ids of sections, in the order in which a binary must have them."""

    CUSTOM = 0
    TYPE = 1
    IMPORT = 2
    FUNCTION = 3
    TABLE = 4
    MEMORY = 5
    TAG = 13
    GLOBAL = 6
    EXPORT = 7
    ELEMENT = 9
    DATA_COUNT = 12
    CODE = 10
    DATA = 11


class Kind(IntEnum):
    """The kind of thing that is imported or exported."""

    FUNCTION = 0
    TABLE = 1
    MEMORY = 2
    GLOBAL = 3
    TAG = 4


Sections: TypeAlias = dict[Section, bytes]


class Export(NamedTuple):
    name: str
    kind: Kind
    number: int

    def encode(self) -> bytes:
        return sized(self.name.encode()) + bytes([self.kind]) + unsigned(self.number)


class Import(NamedTuple):
    module: str
    name: str
    kind: Kind
    type: bytes

    def encode(self) -> bytes:
        names = sized(self.module.encode()) + sized(self.name.encode())
        return names + bytes([self.kind]) + self.type


class Segment(NamedTuple):
    """Data that is put in memory as the module starts."""

    address: int
    data: bytes

    def encode(self) -> bytes:
        return b"\0" + constant(self.address) + END + sized(self.data)


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.place = data, 0

    def take(self, count: int) -> bytes:
        self.place += count
        return self.data[self.place - count : self.place]

    def number(self) -> int:
        """Read a LEB128 number. A negative one comes out wrong, but is stepped over."""
        value = shift = 0
        while True:
            byte = self.data[self.place]
            self.place += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        return self.take(self.number())

    def expect(self, expected: bytes) -> None:
        if self.take(len(expected)) != expected:
            raise ValueError(f"This WebAssembly has a form that is not known, at {self.place}")

    def signature(self) -> tuple[bytes, bytes]:
        """Read a function's type: its parameters and its results, a byte each."""
        self.expect(b"\x60")
        return self.sized(), self.sized()

    def type_of(self, kind: Kind) -> bytes:
        start = self.place
        self.take({Kind.TABLE: 1, Kind.TAG: 1, Kind.GLOBAL: 1}.get(kind, 0))
        first = self.number()
        if kind in (Kind.TABLE, Kind.MEMORY):
            for _ in range(1 + first):  # The least size, and perhaps the greatest.
                self.number()
        return self.data[start : self.place]

    def global_(self) -> bytes:
        start = self.place
        self.type_of(Kind.GLOBAL)
        self._constant()
        return self.data[start : self.place]

    def import_(self) -> Import:
        module, name, kind = self.sized().decode(), self.sized().decode(), Kind(self.number())
        return Import(module, name, kind, self.type_of(kind))

    def export(self) -> Export:
        return Export(self.sized().decode(), Kind(self.number()), self.number())

    def segment(self) -> Segment:
        self.expect(b"\0")
        return Segment(self._constant(), self.sized())

    def _constant(self) -> int:
        self.expect(I32_CONST)
        value = self.number()
        self.expect(END)
        return value


def read_sections(binary: bytes) -> Sections:
    reader, sections = Reader(binary), {}
    reader.expect(_HEADER)
    while reader.place < len(binary):
        section = Section(reader.number())
        sections[section] = reader.sized()
    return sections


def write_sections(sections: Sections) -> bytes:
    present = (section for section in Section if section in sections)
    return _HEADER + b"".join(bytes([section]) + sized(sections[section]) for section in present)


def items(section: bytes, read: Callable[[Reader], _Item]) -> list[_Item]:
    reader = Reader(section)
    return [read(reader) for _ in range(reader.number())]


def vector(encoded: Iterable[bytes]) -> bytes:
    listed = list(encoded)
    return unsigned(len(listed)) + b"".join(listed)


def extended(section: bytes, *encoded: bytes) -> bytes:
    reader = Reader(section)
    return unsigned(reader.number() + len(encoded)) + section[reader.place :] + b"".join(encoded)


def sized(data: bytes) -> bytes:
    return unsigned(len(data)) + data


def unsigned(value: int) -> bytes:
    return _leb128(value, 0x80)


def constant(value: int) -> bytes:
    """Return the instruction that pushes `value`, which must not be negative."""
    return I32_CONST + _leb128(value, 0x40)  # Its operand is signed.


def _leb128(value: int, last_byte_below: int) -> bytes:
    encoded = bytearray()
    while value >= last_byte_below:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*encoded, value])
