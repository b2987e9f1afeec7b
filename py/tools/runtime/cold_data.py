"""Finds the constant tables that go in the rest, and the functions that must stay with them.

No stub guards data. The linker keeps each library's tables together, in the order of its code, so
the addresses that a library's functions name mark out its tables. Code can come to such a table in
two ways: it names the address, or it follows a pointer in the library's other data.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from minesweeper.site.runtime.halves import frozen_modules
from minesweeper.site.runtime.instructions import named_in
from minesweeper.site.runtime.split import Whole
from minesweeper.site.runtime.wasm import Kind

_LIBRARIES = {
    "expat, the CJK codecs and unicodedata": ("PyInit_pyexpat", "PyInit_unicodedata"),
    "liblzma, SQLite and Zstandard": ("lzma_version_number", "ZDICT_addEntropyTablesFromBuffer"),
    "crypt": ("__crypt_blowfish", "__crypt_sha512"),
    "iconv": ("iconv_open", "iconv_close"),
    "C++'s printing of floats": (".*__from_chars_floating_point_decimal.*", ".*__mulShiftAll.*"),
}
"""The libraries that ordinary play does without, each with its first and last exported function."""

_CODECS = ("cn", "hk", "iso2022", "jp", "kr", "tw")
_MODULES = ["pyexpat", "_elementtree", "_multibytecodec", "_lzma", "_sqlite3", "_zstd"]
GATES = {f"PyInit_{name}" for name in _MODULES + [f"_codecs_{name}" for name in _CODECS]}
"""The ways into modules whose own data points into cold tables. Importing one brings the rest."""

_PLAIN_NUMBERS = {
    *(999_999, 1_000_000),  # Microseconds.
    *(0x10FFFF, 0x110000),  # The end of Unicode.
    *(0xFFC00, 0xE2080),  # For surrogates and UTF-8.
    *(0xFFFFF, 0x100000, 0x101000, 0x120000, 0x281520),  # Masks, flags and sizes.
    *(983_040, 1_000_003, 1_664_525, 2_531_011),  # For hashes and random numbers.
}
"""Constants of hot functions that only look like addresses of cold tables."""

_TABLE_ALIGNMENT = 16
_NEARBY_FUNCTIONS = 200
_FEWEST_BYTES = 4096
_DOCSTRING = re.compile(rb"(?<=\0)[\n -~]{8,}\0")


def find_cold_data(whole: Whole) -> dict[str, list[range]]:
    """Return the spans of memory that go in the rest, by what they hold."""
    memory = whole.memory()
    tables, pointers = _tables(whole, len(memory)), set(memoryview(memory).cast("I"))
    found = {"the frozen modules that SETTINGS turns off": [_unused_frozen_modules(whole)]}
    for library, (first, last) in _LIBRARIES.items():
        span = _widest_run(tables, _functions_from(whole, first, last))
        found[library] = list(_without_docstrings(span, memory, pointers))
        if not found[library]:
            raise LookupError(f"No large tables were found for {library}.")
    return found


def unfit_for_the_core(
    whole: Whole, functions: Iterable[int], cold_data: Collection[range]
) -> dict[int, str | list[int]]:
    """Return those `functions` that can come to `cold_data`, each with its gate or addresses."""

    def cold_addresses(function: int) -> list[int]:
        named = named_in(whole.bodies[function]).addresses - _PLAIN_NUMBERS
        return sorted(each for span in cold_data for each in named if each in span)

    gates = {export.number: export.name for export in whole.exports if export.name in GATES}
    return {f: reason for f in functions if (reason := gates.get(f) or cold_addresses(f))}


def _functions_from(whole: Whole, first: str, last: str) -> range:
    """Return the functions from the export `first` up to the export that follows `last`."""
    start, end = (whole.exported(Kind.FUNCTION, name) for name in (first, last))
    exported = (export.number for export in whole.exports if export.kind is Kind.FUNCTION)
    return range(start, min(number for number in exported if number > end))


def _tables(whole: Whole, data_end: int) -> list[tuple[int, int]]:
    """Return the address of each table, in order, with the first function that names it."""
    namers: dict[int, int] = {}
    for function, body in whole.bodies.items():
        for address in named_in(body).addresses:
            if address % _TABLE_ALIGNMENT == 0 and address < data_end:
                namers.setdefault(address, function)
    named = sorted(namers.items())
    # A true table lies beside one that nearby code names. A number that looks like one does not.
    return [
        (address, function)
        for before, (address, function), after in zip(named, named[1:], named[2:], strict=False)
        if min(abs(function - before[1]), abs(function - after[1])) < _NEARBY_FUNCTIONS
    ]


def _widest_run(tables: list[tuple[int, int]], functions: range) -> range:
    """Return the widest span with tables of these `functions` alone, less the last of them."""
    runs = (list(run) for is_own, run in groupby(tables, lambda t: t[1] in functions) if is_own)
    # Nothing says where the last table ends.
    return max((range(run[0][0], run[-1][0]) for run in runs), key=len, default=range(0))


def _without_docstrings(span: range, memory: bytearray, pointers: set[int]) -> Iterator[range]:
    """Yield the large parts of `span` that hold no docstring, which an import would read."""
    texts = (_DOCSTRING.match(memory, address) for address in sorted(pointers) if address in span)
    start = span.start
    for stop, next_start in [*(text.span() for text in texts if text), (span.stop, span.stop)]:
        if stop - start >= _FEWEST_BYTES:
            yield range(start, stop)
        start = next_start


def _unused_frozen_modules(whole: Whole) -> range:
    """Return the span with the code of every frozen module but those that importing needs."""
    tables = ("_PyImport_FrozenStdlib", "_PyImport_FrozenTest")
    unused = [span for table in tables for span in frozen_modules(whole, table)]
    found = range(min(span.start for span in unused), max(span.stop for span in unused))
    if any(span.start in found for span in frozen_modules(whole, "_PyImport_FrozenBootstrap")):
        raise LookupError("The frozen modules that Python needs lie among those that it does not.")
    return found
