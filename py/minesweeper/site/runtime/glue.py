"""Takes from Pyodide's JavaScript what serves only compiled extensions, of which the game has none.

For them the wasm exports some 8,500 names, and the script has all of Emscripten's library: WebGL,
SDL, OpenAL and more. Both go by words: a name stays if anything that stays mentions it. The
patterns fit the pinned script alone, and the build fails on one that they do not fit.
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
    r"(?P<head>.*?)(?P<library>var GLctx;.*?)(?P<set_up>registerWasmPlugin\(\);FS\..*?)"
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
# The loader compiles a module with garbage-collected types as it is imported. With these changes
# it waits to be called, and heeds the setting `avoidsWasmGc`, which web/runtime.js gives it.
_OPTIONAL_GC = {
    "}}();async function K(){let e=await ge;": "}};async function K(t0){let e=!t0&&await ge();",
    "function Ie(e){": "function Ie(e,t0){",
    ",i=K();": ",i=K(t0);",
    "Ie(e.indexURL)": "Ie(e.indexURL,e.avoidsWasmGc)",
}


def with_optional_gc(loader: str) -> str:
    """Returns the loader, changed so that a browser can be spared WebAssembly's collected types."""
    for old, new in _OPTIONAL_GC.items():
        before, after = loader.split(old)
        loader = before + new + after
    return loader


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


def without_unused_library(script: str, loader: str, imported: Collection[str]) -> str:
    """`imported` is what the wasm asks of the script."""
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


def _declarations(library: str, names: Collection[str]) -> dict[str, str]:
    """The text from each of these names' declarations to the next."""
    starts: dict[str, int] = {}
    for match in _DECLARATION.finditer(library):
        if match[1] in names:
            starts.setdefault(match[1], match.start())  # A second one is a local variable.
    spans = pairwise([*starts.values(), len(library)])
    return {name: library[start:end] for name, (start, end) in zip(starts, spans, strict=True)}


def _reached(pieces: dict[str, str], root: str) -> set[str]:
    words, texts = set[str](), [root]
    while texts:
        new = set(_NAME.findall(texts.pop())) - words - _ONLY_NAMED
        words |= new
        texts += [pieces[name] for name in new & pieces.keys()]
    return words
