"""Runs inside stock Pyodide under Node: installs the game, and compiles it and the library."""

import ast
import gc
import importlib
import importlib.util
import marshal
import re
import sys
import sysconfig
import zipfile
from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from types import CodeType

from lowering import lower, without_twins
from marshalling import dumps
from shaking import shake
from stand_ins import ABRIDGED, REPLACED, STAND_INS

BUILD = Path("/build")
PACKAGES = Path(sysconfig.get_path("purelib"))
LIBRARY = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
# Python needs these before it can read a pack.
_BEFORE_PACKS = (
    *("encodings", "encodings.aliases", "encodings.utf_8", "codecs"),
    *("site", "sitecustomize"),
)
_LEAN = ("dataclasses", "typing")
# The wasm has these, whatever the settings.
_FROZEN = ("importlib._bootstrap", "importlib._bootstrap_external", "zipimport")
_CALLED_BY_OUR_SCRIPTS = ("mount", "close", "import_all", "finish_pack")
_UNCHECKED_HASH_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


async def install() -> list[str]:
    """Install the game with micropip, and return the names of its modules."""
    gc.disable()  # It would go over every syntax tree again and again.
    with zipfile.ZipFile(next(BUILD.glob("micropip-*.whl"))) as wheel:
        wheel.extractall(PACKAGES)
    importlib.invalidate_caches()
    micropip = importlib.import_module("micropip")
    await micropip.install(f"emfs:{next(BUILD.glob('minesweeper-*.whl'))}")
    return [name for name in sources() if name.startswith("minesweeper")]


@cache
def sources() -> dict[str, tuple[str, bytes]]:
    """Return the path and the source of every module that could be packed, by its name."""
    files = {name: LIBRARY.read(name) for name in LIBRARY.namelist() if name.endswith(".py")}
    for path in sorted(PACKAGES.glob("minesweeper/**/*.py")):
        files[path.relative_to(PACKAGES).as_posix()] = path.read_bytes()
    for name, source in STAND_INS.items():
        files[f"{name.replace('.', '/')}.py"] = source.encode()
    files |= {f"{name}.py": (BUILD / f"lean_{name}.py").read_bytes() for name in _LEAN}
    files["sitecustomize.py"] = (BUILD / "sitecustomize.py").read_bytes()
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (path, source)
        for path, source in files.items()
    }


@cache
def parsed(name: str, abridges: bool) -> ast.Module:
    """Return a module as it is to be packed, in its short form if that `abridges` it."""
    source: bytes = ABRIDGED[name].encode() if abridges else sources()[name][1]
    tree, real = ast.parse(source), sys.modules.get(name)
    for new in ast.parse(REPLACED.get(name, "")).body:
        tree.body[[*map(_defined, tree.body)].index(_defined(new))] = new
    if real and name not in _LEAN and not abridges:
        without_twins(tree, real)
    lower(tree, real)
    return tree


def _defined(node: ast.stmt) -> object:
    return (
        ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else getattr(node, "name", "")
    )


def compiled(name: str, tree: ast.Module) -> CodeType:
    """Return code without docstrings or asserts. Only ours has line numbers."""
    code = compile(tree, sources()[name][0], "exec", dont_inherit=True, optimize=2)
    return code if name.startswith("minesweeper") else without_lines(code)


def without_lines(code: CodeType) -> CodeType:
    inner = (without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    # Each byte says that 16 bytes of code have no place. `traceback` fails on an empty table.
    nowhere = b"\xff" * (len(code.co_code) // 16 + 1)
    return code.replace(co_linetable=nowhere, co_firstlineno=1, co_consts=tuple(inner))


@cache
def whole(name: str, abridges: bool) -> bytes:
    return marshal.dumps(compiled(name, parsed(name, abridges)))


def packable(modules: Iterable[str]) -> list[str]:
    return sorted(sources().keys() & {*modules} - {*_FROZEN})


def pack(
    codes: dict[str, bytes], *, abridges: bool, tails: dict[str, bytes] | None = None
) -> bytes:
    """Return a pack of these modules, and of the `tails` of earlier ones."""
    entries = {
        name: (sources()[name][0].endswith("/__init__.py"), abridges and name in ABRIDGED, code)
        for name, code in codes.items()
        if name not in _BEFORE_PACKS
    }
    return marshal.dumps((entries, tails or {}), 2)  # Later versions mark shared objects.


def write_library(name: str, codes: dict[str, bytes]) -> None:
    """Write a zip with these modules, to take the place of Pyodide's python_stdlib.zip."""
    with zipfile.ZipFile(BUILD / name, "w") as archive:
        for module in _BEFORE_PACKS:
            entry = zipfile.ZipInfo(f"{sources()[module][0]}c")
            archive.writestr(entry, _UNCHECKED_HASH_PYC + codes[module])
        archive.writestr(zipfile.ZipInfo("pack"), pack(codes, abridges=True))


def write_trial(game: Iterable[str], extra: Iterable[str]) -> list[str]:
    """Write packs of all that stock Pyodide loads for these modules, and return the abridged."""
    for name in (*game, *extra, *ABRIDGED):
        importlib.import_module(name)
    names = packable([*sys.modules, *STAND_INS, *_BEFORE_PACKS])
    write_library("trial.zip", {name: whole(name, name in ABRIDGED) for name in names})
    later = {name: whole(name, False) for name in ABRIDGED}
    (BUILD / "trial.bin").write_bytes(pack(later, abridges=False))
    return list(ABRIDGED)


def named_outside() -> Callable[[str], bool]:
    """Return a test of whether C, JavaScript or a frozen module may ask for a name."""
    texts = [(BUILD / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")]
    texts += [sources()[name][1] for name in _FROZEN]
    found = re.findall(rb"[.'\"](\w+)", b"".join(texts))
    words = {*_CALLED_BY_OUR_SCRIPTS, *map(bytes.decode, found)}
    # The linker stores a text that ends another only once.
    pieces = set((BUILD / "pyodide.asm.wasm").read_bytes().split(b"\0"))
    ends = sorted(piece[:-50:-1] for piece in pieces)

    def is_named(name: str) -> bool:
        end = name.encode()[::-1]
        return name in words or ends[bisect_left(ends, end)].startswith(end)

    return is_named


def write_packs(python: Iterable[str], first: Iterable[str], every: Iterable[str]) -> None:
    """Write the packs, given the modules that are loaded after each."""
    trees = {name: parsed(name, name in ABRIDGED) for name in packable(first)}
    cut_off = shake(trees, {*ABRIDGED, *STAND_INS, *_LEAN, "sitecustomize"}, named_outside())
    heads = {name: dumps(compiled(name, tree)) for name, tree in trees.items()}
    write_library("python.zip", {name: heads.pop(name) for name in packable(python)})
    (BUILD / "first.bin").write_bytes(pack(heads, abridges=True))
    later = {name: whole(name, False) for name in packable({*every} - {*trees} | {*ABRIDGED})}
    tails = {name: marshal.dumps(compiled(name, tree)) for name, tree in cut_off.items()}
    (BUILD / "later.bin").write_bytes(pack(later, abridges=False, tails=tails))
