"""Cuts Pyodide's WebAssembly into a core, which ordinary play needs, and a rest.

Both halves keep every index, so this rewrites no instruction. A function that lives in the other
half is a stub, which calls it through a new table, the links. Slot 0 of the links is a function of
web/rest.js that returns once the rest is there, and the core's stubs call that first. The rest
imports the core's memory, tables, tags and variables, and fills in its own links and data.
"""

import re
from collections.abc import Collection, Iterable

from minesweeper.site.runtime import wasm
from minesweeper.site.runtime.wasm import Export, Import, Kind, Reader, Section, Sections, Segment

_CALL_INDIRECT, _LOCAL_GET, _FUNCREF, _NO_LOCALS = b"\x11", b"\x20", b"\x70", b"\0"
NEVER_CALLED = b"\0\0" + wasm.END
"""The body of a function of the rest that nothing in the core can call."""
_NO_PARAMETERS_OR_RESULTS = b"\x60\0\0"
_DEFINED_IN = {Kind.TABLE: Section.TABLE, Kind.MEMORY: Section.MEMORY, Kind.TAG: Section.TAG}


class Whole:
    """A module that imports only functions and globals, as Pyodide's does."""

    def __init__(self, binary: bytes) -> None:
        self.sections = wasm.read_sections(binary)
        self.imports = wasm.items(self.sections[Section.IMPORT], Reader.import_)
        self.exports = wasm.items(self.sections.get(Section.EXPORT, b"\0"), Reader.export)
        self.globals = wasm.items(self.sections[Section.GLOBAL], Reader.global_)
        self.data = wasm.items(self.sections[Section.DATA], Reader.segment)
        bodies = wasm.items(self.sections[Section.CODE], Reader.sized)
        self.bodies = dict(enumerate(bodies, self.imported(Kind.FUNCTION)))

    def imported(self, kind: Kind) -> int:
        return sum(entry.kind is kind for entry in self.imports)

    def exported(self, kind: Kind, pattern: str) -> int:
        """Return the index of the first export of this `kind` whose name fits the `pattern`."""
        for export in self.exports:
            if export.kind is kind and re.fullmatch(pattern, export.name):
                return export.number
        raise LookupError(f"The wasm does not export {pattern}.")

    def address_of(self, name: str) -> int:
        """Return the address of the exported variable `name`."""
        definition = self.globals[self.exported(Kind.GLOBAL, name) - self.imported(Kind.GLOBAL)]
        return Reader(definition[3:]).number()

    def pointed_at(self) -> dict[int, int]:
        """Return the functions that C can call by pointer, by that pointer."""
        reader = Reader(self.sections[Section.ELEMENT])
        reader.expect(b"\1\0" + wasm.I32_CONST)
        first = reader.number()
        reader.expect(wasm.END)
        return dict(enumerate(wasm.items(reader.data[reader.place :], Reader.number), first))

    def memory(self) -> bytearray:
        """Return the memory as the data leaves it."""
        image = bytearray(max(address + len(data) for address, data in self.data) // 4 * 4 + 4)
        for address, data in self.data:
            image[address : address + len(data)] = data
        return image


def split(
    whole: Whole,
    hot: Collection[int],
    called: set[int],
    cold_data: Iterable[range],
    exports: Collection[str],
) -> tuple[Sections, Sections]:
    """Return a core, with the `hot` functions and these `exports`, and a rest, with `cold_data`.

    `called` are the functions that the hot ones call.
    """
    links = _Links(whole, hot)
    shared = _shared(whole, links)
    hot_pieces, cold_pieces = _cut(whole, cold_data)
    common = {Section.TYPE: links.types, Section.FUNCTION: whole.sections[Section.FUNCTION]}

    core = whole.sections | common
    core[Section.TABLE] = wasm.extended(core[Section.TABLE], links.table_type)
    kept = [export for export in whole.exports if export.name in exports]
    core[Section.EXPORT] = wasm.vector(export.encode() for export in [*kept, *shared])
    core[Section.ELEMENT] = wasm.extended(core[Section.ELEMENT], links.filling(links.hot))
    ways_in = {*whole.pointed_at().values(), *(e.number for e in kept if e.kind is Kind.FUNCTION)}
    core[Section.CODE] = links.code(links.hot, called | ways_in, links.need_the_rest)
    core[Section.DATA] = wasm.vector(piece.encode() for piece in hot_pieces)
    del core[Section.DATA_COUNT]  # Without it, code that names a segment would not compile.

    rest: Sections = dict(common)
    borrowed = [Import("core", export.name, export.kind, kind) for export, kind in shared.items()]
    rest[Section.IMPORT] = wasm.vector(entry.encode() for entry in whole.imports + borrowed)
    rest[Section.GLOBAL] = wasm.vector(whole.globals[len(_variables(whole)) :])
    rest[Section.ELEMENT] = wasm.vector([links.filling(links.cold)])
    rest[Section.CODE] = links.code(links.cold, set(hot))
    rest[Section.DATA] = wasm.vector(piece.encode() for piece in cold_pieces)
    return core, rest


class _Links:
    """The table through which each half calls the functions of the other."""

    def __init__(self, whole: Whole, hot: Collection[int]) -> None:
        self._bodies, sections = whole.bodies, whole.sections
        self.hot = [function for function in whole.bodies if function in hot]
        self.cold = [function for function in whole.bodies if function not in hot]
        self._slots = {function: slot for slot, function in enumerate(self.hot + self.cold, 1)}
        types = wasm.items(sections[Section.FUNCTION], Reader.number)
        self._type_of = dict(zip(whole.bodies, types, strict=True))
        self._signatures = wasm.items(sections[Section.TYPE], Reader.signature)
        self.table = Reader(sections[Section.TABLE]).number()
        self.table_type = _FUNCREF + b"\0" + wasm.unsigned(len(self._slots) + 1)
        self.types = wasm.extended(sections[Section.TYPE], _NO_PARAMETERS_OR_RESULTS)
        self.need_the_rest = self._call(0, len(self._signatures))

    def filling(self, functions: list[int]) -> bytes:
        """Return the element segment that puts these `functions` in their slots."""
        place = wasm.unsigned(self.table) + wasm.constant(self._slots[functions[0]]) + wasm.END
        return b"\2" + place + b"\0" + wasm.vector(map(wasm.unsigned, functions))

    def code(self, own: Iterable[int], called: set[int], before_a_call: bytes = b"") -> bytes:
        """Return a code section with the `own` functions, and stubs for the others `called`."""
        bodies = {each: self._stub(each, before_a_call) for each in called & self._bodies.keys()}
        bodies |= {function: self._bodies[function] for function in own}
        return wasm.vector(wasm.sized(bodies.get(each, NEVER_CALLED)) for each in self._bodies)

    def _stub(self, function: int, before_the_call: bytes) -> bytes:
        its_type = self._type_of[function]
        count = len(self._signatures[its_type][0])
        arguments = b"".join(_LOCAL_GET + wasm.unsigned(number) for number in range(count))
        call = self._call(self._slots[function], its_type)
        return _NO_LOCALS + before_the_call + arguments + call + wasm.END

    def _call(self, slot: int, its_type: int) -> bytes:
        operands = wasm.unsigned(its_type) + wasm.unsigned(self.table)
        return wasm.constant(slot) + _CALL_INDIRECT + operands


def _shared(whole: Whole, links: _Links) -> dict[Export, bytes]:
    """Return the exports that the core lends to the rest, each with its type."""
    shared = {}
    for kind, section in _DEFINED_IN.items():
        reader = Reader(whole.sections[section])
        for number in range(reader.number()):
            shared[Export(f"{kind.name} {number}", kind, number)] = reader.type_of(kind)
    shared[Export("LINKS", Kind.TABLE, links.table)] = links.table_type
    for number, variable in enumerate(_variables(whole), whole.imported(Kind.GLOBAL)):
        shared[Export(f"GLOBAL {number}", Kind.GLOBAL, number)] = variable[:2]
    return shared


def _variables(whole: Whole) -> list[bytes]:
    """Return the globals up to the last that can change. The rest copies those after it."""
    last = max(number for number, entry in enumerate(whole.globals) if entry[1])
    return whole.globals[: last + 1]


def _cut(whole: Whole, cold_data: Iterable[range]) -> tuple[list[Segment], list[Segment]]:
    """Return the core's data, with zeroes for `cold_data`, and the rest's, which fills those in."""
    memory = whole.memory()
    is_cold = bytearray(len(memory))
    for span in cold_data:
        memory[span.start : span.stop] = bytes(len(span))
        is_cold[span.start : span.stop] = b"\1" * len(span)
    hot, cold = [], []
    for address, data in whole.data:
        end = address + len(data)
        if kept := bytes(memory[address:end]).lstrip(b"\0"):
            hot.append(Segment(end - len(kept), kept.rstrip(b"\0")))
        for run in re.finditer(b"\1+", is_cold[address:end]):
            cold.append(Segment(address + run.start(), data[run.start() : run.end()]))
    return hot, cold
