"""Takes from Pyodide's JavaScript what serves only compiled extensions, of which the game has none.

For them the wasm exports some 8,500 names, and the script has all of Emscripten's library: WebGL,
SDL, OpenAL and more. Both go by words: a name stays if anything that stays mentions it. A script
that the patterns do not fit raises ValueError.
"""

import re
from collections.abc import Collection, Iterable
from itertools import pairwise

_NAME = re.compile(r"[\w$]+")
_EXPORT_TABLE = re.compile(
    r"var (?P<variables>[\w$,]+);function assignWasmExports\(wasmExports\)\{(?P<statements>[^}]*)\}"
)
_EXPORT = re.compile(r'wasmExports\["([^"]+)"\]')
_PARTS = re.compile(
    r"\A(?P<head>.*?)(?P<library>var GLctx;.*?)(?P<set_up>registerWasmPlugin\(\);FS\..*?)"
    r"for\(let i=0;i<32;\+\+i\)tempFixedLengthArray.*?queueNewAudioData\?\.\(\)\);"  # For graphics.
    r'(?P<options>.*?)(?P<offers>Module\["ERRNO_CODES"\]=.*?)(?P<body>var ASM_CONSTS=.*?)'
    r"var wasmImports=\{(?P<imports>[^}]*)\}(?P<tail>.*)",
    re.DOTALL,
)
_OFFER = re.compile(r'Module\["([\w$]+)"\]=[\w$]+;')
_DECLARATION = re.compile(r"(?:^|(?<=[;}]))(?:var|function|class) ([\w$]+)")
# The wasm imports these only to hand them to an extension that asks.
_GRAPHICS = "emscripten_gl"
# A test of whether one is there, and a message, would keep most of the others.
_ONLY_NAMED = {"Browser", "SDL"}
_SHORTCUTS = {
    # To run this line of source, Python's compiler would have to be in the core.
    'API.rawRun("import _pyodide_core")': (
        '[!_PyImport_ImportModule(stringToNewUTF8("_pyodide_core")),""]'
    ),
    # This wraps every function in the table, so that an extension's pointers to them are the same.
    "updateTableMap(0,wasmTable.length)": "",
}
# web/runtime.js brings the wasm, the library and a marker of errors. With these two names shadowed,
# the loader fetches nothing itself, and makes no marker, which has garbage-collected types.
LOADER_PREFIX = b"const fetch=async()=>new Response,WebAssembly={compile(){},instantiate(){}};"


def used_exports(names: Iterable[str], *scripts: str) -> set[str]:
    """Return the `names` that a script mentions outside its table, with or without C's `_`."""
    words = {word for script in scripts for word in _NAME.findall(_EXPORT_TABLE.sub("", script))}
    return {name for name in names if name in words or f"_{name}" in words}


def with_only(exports: set[str], script: str) -> str:
    """Return the `script` with only these `exports` left in its table of them."""
    (table,) = _EXPORT_TABLE.finditer(script)
    statements = table["statements"].split(";")
    kept = ";".join(each for each in statements if _EXPORT.findall(each)[0] in exports)
    assigned = set(_NAME.findall(kept))
    variables = ",".join(name for name in table["variables"].split(",") if name in assigned)
    shorter = f"var {variables};function assignWasmExports(wasmExports){{{kept}}}"
    return script[: table.start()] + shorter + script[table.end() :]


def without_unused_library(script: str, loader: str, imported: Collection[str]) -> str:
    """Return the `script` with only the library that it, the `loader` or the wasm asks for."""
    (parts,) = _PARTS.finditer(script)
    entries = {entry.split(":")[0]: entry for entry in parts["imports"].split(",")}
    imports = ",".join(
        f"{name}:__abort_js" if name.startswith(_GRAPHICS) else entry
        for name, entry in entries.items()
        if name in imported
    )
    before, after = parts["set_up"] + parts["options"], parts["body"]
    after += f"var wasmImports={{{imports}}}{parts['tail']}"
    offers = {match[1]: match[0] for match in _OFFER.finditer(parts["offers"])}
    pieces = _declarations(parts["library"], offers)
    used = _reached(pieces, loader + parts["head"] + before + _EXPORT_TABLE.sub("", after))
    library, offered = ("".join(of[name] for name in of if name in used) for of in (pieces, offers))
    return parts["head"] + library + before + offered + after


def with_shortcuts(script: str) -> str:
    """Return the `script` without the steps of its start that the game can do without."""
    for step, shortcut in _SHORTCUTS.items():
        before, after = script.split(step)
        script = before + shortcut + after
    return script


def _declarations(library: str, names: Collection[str]) -> dict[str, str]:
    """Return, for each of `names`, the text from its declaration to the next one's."""
    starts: dict[str, int] = {}
    for match in _DECLARATION.finditer(library):
        if match[1] in names:
            starts.setdefault(match[1], match.start())  # A second one is a local variable.
    spans = pairwise([*starts.values(), len(library)])
    return {name: library[start:end] for name, (start, end) in zip(starts, spans, strict=True)}


def _reached(pieces: dict[str, str], root: str) -> set[str]:
    """Return the words of `root`, and of every piece that is named by those, at any remove."""
    words, texts = set[str](), [root]
    while texts:
        new = set(_NAME.findall(texts.pop())) - words - _ONLY_NAMED
        words |= new
        texts += [pieces[name] for name in new & pieces.keys()]
    return words
