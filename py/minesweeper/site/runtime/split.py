"""Cuts Pyodide's WebAssembly into a core, which ordinary play needs, and a rest.

No instruction is rewritten, for both halves keep every index. A function that lives in the other
half is a stub, which calls it through a new table, the links. Slot 0 of the links is a function of
web/rest.js that returns once the rest is there, and the core's stubs call that first. The rest
imports the core's memory, tables, tags and variables, and fills in its own links and data.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

from minesweeper.site.runtime import wasm
from minesweeper.site.runtime.wasm import Export, Import, Kind, Reader, Section, Sections, Segment

_CALL_INDIRECT, _LOCAL_GET, _FUNCREF, _NO_LOCALS = b"\x11", b"\x20", b"\x70", b"\0"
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


def split(
    whole: Whole, hot: Collection[int], cold_data: Sequence[range], exports: Collection[str]
) -> tuple[bytes, bytes]:
    """Return a core, with the `hot` functions and these `exports`, and a rest, with `cold_data`."""
    links = _Links(whole, hot)
    shared = _shared(whole, links)
    pieces = [piece for segment in whole.data for piece in _cut(segment, cold_data)]
    common = {Section.TYPE: links.types, Section.FUNCTION: whole.sections[Section.FUNCTION]}

    core = whole.sections | common
    core[Section.TABLE] = wasm.extended(core[Section.TABLE], links.table_type)
    kept = [export for export in whole.exports if export.name in exports]
    core[Section.EXPORT] = wasm.vector(export.encode() for export in [*kept, *shared])
    core[Section.ELEMENT] = wasm.extended(core[Section.ELEMENT], links.filling(links.hot))
    core[Section.CODE] = links.code(links.hot, before_a_call=links.need_the_rest)
    core[Section.DATA] = wasm.vector(piece.encode() for piece, is_cold in pieces if not is_cold)
    del core[Section.DATA_COUNT]  # Without it, code that names a segment would not compile.

    rest: Sections = dict(common)
    borrowed = [Import("core", export.name, export.kind, kind) for export, kind in shared.items()]
    rest[Section.IMPORT] = wasm.vector(entry.encode() for entry in whole.imports + borrowed)
    rest[Section.GLOBAL] = wasm.vector(whole.globals[len(_variables(whole)) :])
    rest[Section.ELEMENT] = wasm.vector([links.filling(links.cold)])
    rest[Section.CODE] = links.code(links.cold)
    rest[Section.DATA] = wasm.vector(piece.encode() for piece, is_cold in pieces if is_cold)
    return wasm.write_sections(core), wasm.write_sections(rest)


class _Links:
    """The table through which each half calls the functions of the other."""

    def __init__(self, whole: Whole, hot: Collection[int]) -> None:
        self._bodies, sections = whole.bodies, whole.sections
        self.hot = [function for function in whole.bodies if function in hot]
        self.cold = [function for function in whole.bodies if function not in hot]
        self._slots = {function: slot for slot, function in enumerate(self.hot + self.cold, 1)}
        types = wasm.items(sections[Section.FUNCTION], Reader.number)
        self._type_of = dict(zip(whole.bodies, types, strict=True))
        self._parameter_counts = wasm.items(sections[Section.TYPE], Reader.parameter_count)
        self.table = Reader(sections[Section.TABLE]).number()
        self.table_type = _FUNCREF + b"\0" + wasm.unsigned(len(self._slots) + 1)
        self.types = wasm.extended(sections[Section.TYPE], _NO_PARAMETERS_OR_RESULTS)
        self.need_the_rest = self._call(0, len(self._parameter_counts))

    def filling(self, functions: list[int]) -> bytes:
        """Return the element segment that puts these `functions` in their slots."""
        place = wasm.unsigned(self.table) + wasm.constant(self._slots[functions[0]]) + wasm.END
        return b"\2" + place + b"\0" + wasm.vector(map(wasm.unsigned, functions))

    def code(self, own: Iterable[int], before_a_call: bytes = b"") -> bytes:
        """Return a code section with the `own` functions, and a stub for every other."""
        bodies = {function: self._bodies[function] for function in own}
        return wasm.vector(
            wasm.sized(bodies.get(function) or self._stub(function, before_a_call))
            for function in self._bodies
        )

    def _stub(self, function: int, before_the_call: bytes) -> bytes:
        its_type = self._type_of[function]
        count = self._parameter_counts[its_type]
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


def _cut(segment: Segment, cold_data: Sequence[range]) -> Iterator[tuple[Segment, bool]]:
    """Yield the pieces of a `segment`, each with whether it lies in `cold_data`."""
    start, end = segment.address, segment.address + len(segment.data)
    edges = (edge for span in cold_data for edge in (span.start, span.stop) if start < edge < end)
    for stop in sorted({*edges, end}):
        data = segment.data[start - segment.address : stop - segment.address]
        yield Segment(start, data), any(start in span for span in cold_data)
        start = stop
