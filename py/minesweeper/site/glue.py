"""Takes from Pyodide's JavaScript what serves only compiled extensions, of which the game has none.

The wasm exports some 8,500 names for them, and the script spells out most of those four times and
makes a JavaScript function of each as it starts.
"""

import re
from collections.abc import Iterable

_NAME = re.compile(r"[\w$]+")
_EXPORT_TABLE = re.compile(
    r"var (?P<variables>[\w$,]+);function assignWasmExports\(wasmExports\)\{(?P<statements>[^}]*)\}"
)
_EXPORT = re.compile(r'wasmExports\["([^"]+)"\]')


def used_exports(names: Iterable[str], *scripts: str) -> set[str]:
    """Those that a script mentions outside its table, with or without C's leading underscore."""
    words = {word for script in scripts for word in _NAME.findall(_EXPORT_TABLE.sub("", script))}
    return {name for name in names if name in words or f"_{name}" in words}


def with_only(exports: set[str], script: str) -> str:
    (table,) = _EXPORT_TABLE.finditer(script)
    statements = table["statements"].split(";")
    kept = ";".join(each for each in statements if _EXPORT.findall(each)[0] in exports)
    assigned = set(_NAME.findall(kept))
    variables = ",".join(name for name in table["variables"].split(",") if name in assigned)
    shorter = f"var {variables};function assignWasmExports(wasmExports){{{kept}}}"
    return script[: table.start()] + shorter + script[table.end() :]
