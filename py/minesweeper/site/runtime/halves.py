"""The two halves of the pinned Pyodide, and their scripts. See docs/contributors/start.md."""

import struct
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from minesweeper.site.runtime import PINS, glue, texts, wasm
from minesweeper.site.runtime.instructions import named_in
from minesweeper.site.runtime.relays import with_relays
from minesweeper.site.runtime.split import Whole, split

CORE, REST = "pyodide.asm.wasm", "rest.wasm"
HOT_FUNCTIONS = Path(__file__).with_name("hot_functions.txt")
COLD_DATA = [
    range(*map(int, span.split("-"))) for each in PINS["cold_data"].values() for span in each
]
"""The addresses of the constant tables that only code in the rest can come to read."""

# The packs have the same modules at half the size, without their docstrings.
SETTINGS = {"env": {"PYTHON_FROZEN_MODULES": "off"}}
# Emscripten finds these by other means than their names in its script.
_ALSO_EXPORTED = {"memory", "__indirect_function_table"}
_FROZEN_MODULE = struct.Struct("<4I")  # Its name, code, size, and whether it is a package.


def hot_functions() -> frozenset[int]:
    """Return the indices of the functions that go in the core."""
    lines = HOT_FUNCTIONS.read_text("utf-8").splitlines()
    return frozenset(int(word) for line in lines if line[:1] != "#" for word in line.split())


def split_runtime(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return the files that take the place of stock Pyodide's scripts and wasm."""
    stock = (files[name] for name in ("pyodide.mjs", "pyodide.asm.mjs", CORE))
    return dict(_split_runtime(*stock, hot_functions()))


def lean_script(loader: bytes, script: bytes, whole: Whole) -> tuple[bytes, set[str]]:
    """Return the `script` without what serves only extensions, and the exports that it uses."""
    imported = {entry.name for entry in whole.imports}
    lean = glue.with_shortcuts(script.decode())
    lean = glue.without_unused_library(lean, loader.decode(), imported)
    names = (export.name for export in whole.exports)
    exports = glue.used_exports(names, loader.decode(), lean) | _ALSO_EXPORTED
    return glue.with_only(exports, lean).encode(), exports


def frozen_modules(whole: Whole, table: str) -> Iterator[range]:
    """Yield where the code lies of each module in CPython's `table` of frozen ones."""
    memory = whole.memory()
    (entry,) = struct.unpack_from("<I", memory, whole.address_of(table))
    while (module := _FROZEN_MODULE.unpack_from(memory, entry))[0]:
        yield range(module[1], module[1] + module[2])
        entry += _FROZEN_MODULE.size


def cold_texts(whole: Whole, named: set[int]) -> Iterator[range]:
    """Yield the texts that go in the rest, given the addresses that the core's code has `named`."""
    memory, literals = whole.memory(), whole.data[0]
    for module in frozen_modules(whole, "_PyImport_FrozenBootstrap"):
        yield from texts.comments_in_code(memory, module.start)
    for span in COLD_DATA:
        memory[span.start : span.stop] = bytes(len(span))
    yield from texts.docstrings(memory, literals.address + len(literals.data), named)
    yield from texts.unnamed_literals(memory, literals, named)


@cache
def _split_runtime(
    loader: bytes, script: bytes, binary: bytes, hot: frozenset[int]
) -> dict[str, bytes]:
    whole = Whole(binary)
    lean, exports = lean_script(loader, script, whole)
    scripts = {"pyodide.mjs": glue.LOADER_PREFIX + loader, "pyodide.asm.mjs": lean}
    named = {function: named_in(whole.bodies[function]) for function in hot}
    addresses = {address for each in named.values() for address in each.addresses}
    called = {function for each in named.values() for function in each.functions}
    core, rest = split(whole, hot, called, [*COLD_DATA, *cold_texts(whole, addresses)], exports)
    calls = {function: each.pointer_calls for function, each in named.items()}
    core = with_relays(core, min(whole.bodies), calls)
    return scripts | {CORE: wasm.write_sections(core), REST: wasm.write_sections(rest)}
