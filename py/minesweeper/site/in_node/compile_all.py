"""Runs inside Pyodide under Node: installs the game, and byte-compiles it with what it needs.

Writes first.zip, which takes the place of Pyodide's standard library and is enough for the first
move, and later.zip with the rest.
"""

import importlib
import importlib.util
import marshal
import sys
import sysconfig
import zipfile
from pathlib import Path

BUILD = Path("/build")
# What is imported only at the moment of use. First: to read a zip, and to show a traceback.
FIRST = ["minesweeper.browser.element", "encodings.cp437", "linecache", "tokenize", "ast"]
CODECS = ["ascii", "cp1252", "gb18030", "latin_1", "utf_8_sig"]
CODECS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
# The library tries these as it starts, and does without them.
OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")
_UNCHECKED_HASH_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


async def main() -> None:
    needed = set(sys.modules)  # What Pyodide itself starts with.
    packages = Path(sysconfig.get_path("purelib")).resolve()
    await install(packages)
    game = sorted((packages / "minesweeper").rglob("*.py"))
    # micropip's own imports must not count, so they are forgotten first.
    for name in sys.modules.keys() - needed:
        parent, _, child = name.rpartition(".")
        if parent in needed:
            vars(sys.modules[parent]).pop(child, None)
        del sys.modules[name]
    first = sources_after_importing(FIRST, packages)
    names = (".".join(path.relative_to(packages).with_suffix("").parts) for path in game)
    rest = [name.removesuffix(".__init__") for name in names]
    every = sources_after_importing([*rest, *(f"encodings.{name}" for name in CODECS)], packages)
    write_compiled(BUILD / "first.zip", first)
    write_compiled(BUILD / "later.zip", {name: every[name] for name in every.keys() - first.keys()})


async def install(packages: Path) -> None:
    with zipfile.ZipFile(next(BUILD.glob("micropip-*.whl"))) as wheel:
        wheel.extractall(packages)
    importlib.invalidate_caches()
    micropip = importlib.import_module("micropip")
    await micropip.install(f"emfs:{next(BUILD.glob('minesweeper-*.whl'))}")


def sources_after_importing(modules: list[str], packages: Path) -> dict[str, bytes]:
    """Of all that is then loaded. Frozen and built-in modules are inside the interpreter."""
    for module in modules:
        importlib.import_module(module)
    library = next(path for path in sys.path if path.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    sources = {}
    for spec in filter(None, specs):
        for folder in (f"{library}/", f"{packages}/"):
            name = (spec.origin or "").removeprefix(folder)
            if name != (spec.origin or "") and not name.startswith(OPTIONAL):
                sources[name] = spec.loader.get_data(spec.origin)
    return sources


def write_compiled(path: Path, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items()):
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), _UNCHECKED_HASH_PYC + marshal.dumps(code))
