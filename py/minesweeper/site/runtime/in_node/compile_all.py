"""Runs inside stock Pyodide under Node: installs the game, and compiles it and the library."""

import ast
import importlib
import importlib.util
import marshal
import sys
import sysconfig
import zipfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import CodeType

from stand_ins import ABRIDGED, STAND_INS  # type: ignore[import-not-found]

BUILD = Path("/build")
PACKAGES = Path(sysconfig.get_path("purelib"))
LIBRARY = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
# Python needs these before it can read a pack.
_BEFORE_PACKS = (
    *("encodings", "encodings.aliases", "encodings.utf_8", "codecs"),
    *("abc", "_collections_abc", "io", "site"),
)
# Nothing reads the annotations of their functions, each of which would be compiled as a function.
_ANNOTATED = ("minesweeper/", "_pyodide/", "pyodide/")
_READ_BY_DATACLASSES = ("ClassVar", "InitVar", "KW_ONLY")
# The wasm has these, whatever the settings.
_FROZEN = ("importlib._bootstrap", "importlib._bootstrap_external", "zipimport")
_UNCHECKED_HASH_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


async def install() -> list[str]:
    """Install the game with micropip, and return the names of its modules."""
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
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (path, source)
        for path, source in files.items()
    }


@cache
def compiled(path: str, source: bytes) -> bytes:
    """Return a module's marshalled code, without docstrings, asserts or unread annotations."""
    tree = ast.parse(source)
    is_ours = path.startswith("minesweeper")
    for node in ast.walk(tree) if path.startswith(_ANNOTATED) else ():
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and is_ours:
            if not ast.unparse(node.annotation).startswith(_READ_BY_DATACLASSES):
                node.annotation = ast.copy_location(ast.Constant(None), node)
        elif isinstance(node, ast.ClassDef) and is_ours:
            # A dataclass with no docstring makes one up, which needs all of `inspect`.
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    return marshal.dumps(code if is_ours else without_lines(code))


def without_lines(code: CodeType) -> CodeType:
    """Return code without its tables of line numbers, which only our own tracebacks need."""
    inner = (without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_linetable=b"", co_consts=tuple(inner))


def pack(modules: Iterable[str], *, abridges: bool) -> bytes:
    """Return a pack of these `modules`, with the short forms in `ABRIDGED` if it `abridges`."""
    entries = {}
    for name in sorted(sources().keys() & set(modules) - {*_BEFORE_PACKS, *_FROZEN}):
        path, source = sources()[name]
        is_abridged = abridges and name in ABRIDGED
        code = compiled(path, ABRIDGED[name].encode() if is_abridged else source)
        entries[name] = path.endswith("/__init__.py"), is_abridged, code
    return marshal.dumps(entries, 2)  # Later versions mark shared objects, which would vary.


def write_library(name: str, modules: Iterable[str]) -> None:
    """Write a zip with these `modules`, to take the place of Pyodide's python_stdlib.zip."""
    files = dict(sources()[name] for name in _BEFORE_PACKS)
    files["sitecustomize.py"] = (BUILD / "sitecustomize.py").read_bytes()
    with zipfile.ZipFile(BUILD / name, "w") as archive:
        for path, source in files.items():
            archive.writestr(
                zipfile.ZipInfo(f"{path}c"), _UNCHECKED_HASH_PYC + compiled(path, source)
            )
        archive.writestr(zipfile.ZipInfo("pack"), pack(modules, abridges=True))


def write_trial(game: Iterable[str], extra: Iterable[str]) -> list[str]:
    """Write packs of all that stock Pyodide loads for these modules, and return the abridged."""
    for name in (*game, *extra, *ABRIDGED):
        importlib.import_module(name)
    write_library("trial.zip", {*sys.modules, *STAND_INS})
    (BUILD / "trial.bin").write_bytes(pack(ABRIDGED, abridges=False))
    return list(ABRIDGED)


def write_packs(python: Iterable[str], first: Iterable[str], every: Iterable[str]) -> None:
    """Write the packs, given the modules that are loaded after each."""
    write_library("python.zip", python)
    (BUILD / "first.bin").write_bytes(pack(set(first) - set(python), abridges=True))
    later = set(every) - set(first) | ABRIDGED.keys()
    (BUILD / "later.bin").write_bytes(pack(later, abridges=False))
