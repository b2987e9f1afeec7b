"""What goes in which half of the pinned Pyodide. docs/start.md says how to renew it."""

from functools import cache
from pathlib import Path

from minesweeper.site.runtime import glue
from minesweeper.site.runtime.split import Whole, split

CORE, REST = "pyodide.asm.wasm", "rest.wasm"
HOT_FUNCTIONS = Path(__file__).with_name("hot_functions.txt")

# No stub guards data. These are constant tables that only code in the rest can come to read.
COLD_DATA = {
    "expat and the CJK codecs": range(795_728, 1_391_136),
    "unicodedata, but for its docstrings": range(1_396_144, 2_077_568),
    "the frozen modules that SETTINGS turns off": range(2_432_864, 2_714_600),
    "liblzma, SQLite and Zstandard": range(2_715_008, 2_783_264),
    "crypt": range(2_803_408, 2_816_496),
    "iconv": range(2_823_040, 2_948_640),
    "C++'s printing of floats": range(3_017_216, 3_122_144),
}
# The packs have the same modules at half the size, without their docstrings.
SETTINGS = {"env": {"PYTHON_FROZEN_MODULES": "off"}}
# Emscripten finds these by other means than their names in its script.
_ALSO_EXPORTED = {"memory", "__indirect_function_table"}


def hot_functions() -> frozenset[int]:
    lines = HOT_FUNCTIONS.read_text("utf-8").splitlines()
    return frozenset(int(word) for line in lines if line[:1] != "#" for word in line.split())


def split_runtime(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files that take the place of stock Pyodide's scripts and wasm."""
    stock = (files[name] for name in ("pyodide.mjs", "pyodide.asm.mjs", CORE))
    return dict(_split_runtime(*stock, hot_functions()))


@cache
def _split_runtime(
    loader: bytes, script: bytes, binary: bytes, hot: frozenset[int]
) -> dict[str, bytes]:
    whole = Whole(binary)
    names = [export.name for export in whole.exports]
    imported = {entry.name for entry in whole.imports}
    lean = glue.without_unused_library(script.decode(), loader.decode(), imported)
    exports = glue.used_exports(names, loader.decode(), lean) | _ALSO_EXPORTED
    core, rest = split(whole, hot, list(COLD_DATA.values()), exports)
    trimmed = glue.with_only(exports, lean).encode()
    guarded = glue.with_optional_gc(loader.decode()).encode()
    return {"pyodide.mjs": guarded, "pyodide.asm.mjs": trimmed, CORE: core, REST: rest}
