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

BUILD = Path("/build")
PACKAGES = Path(sysconfig.get_path("purelib"))
LIBRARY = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
# Python needs these before it can read a pack.
_BEFORE_PACKS = (
    *("encodings", "encodings.aliases", "encodings.utf_8", "codecs", "site", "_sitebuiltins"),
    *("os", "abc", "stat", "_collections_abc", "posixpath", "genericpath", "io"),
)
# The wasm has these, whatever the settings.
_FROZEN = ("importlib._bootstrap", "importlib._bootstrap_external", "zipimport")
_UNCHECKED_HASH_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


async def install() -> list[str]:
    """Returns the game's modules."""
    with zipfile.ZipFile(next(BUILD.glob("micropip-*.whl"))) as wheel:
        wheel.extractall(PACKAGES)
    importlib.invalidate_caches()
    micropip = importlib.import_module("micropip")
    await micropip.install(f"emfs:{next(BUILD.glob('minesweeper-*.whl'))}")
    return [name for name in sources() if name.startswith("minesweeper")]


@cache
def sources() -> dict[str, tuple[str, bytes]]:
    """By module: the path and the source of all that could be packed."""
    files = {name: LIBRARY.read(name) for name in LIBRARY.namelist() if name.endswith(".py")}
    for path in sorted(PACKAGES.glob("minesweeper/**/*.py")):
        files[path.relative_to(PACKAGES).as_posix()] = path.read_bytes()
    for name, source in importlib.import_module("stand_ins").STAND_INS.items():
        files[f"{name.replace('.', '/')}.py"] = source.encode()
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (path, source)
        for path, source in files.items()
    }


@cache
def compiled(path: str, source: bytes) -> bytes:
    """Without docstrings or asserts."""
    tree = ast.parse(source)
    if path.startswith("minesweeper"):
        # A dataclass with no docstring makes one up, which is a third of the time that it takes.
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=2))


def pack(modules: Iterable[str]) -> bytes:
    found = {name: sources()[name] for name in sorted(modules) if name in sources()}
    entries = {name: (at[0].endswith("/__init__.py"), compiled(*at)) for name, at in found.items()}
    return marshal.dumps(entries, 2)  # Later versions mark shared objects, which would vary.


def write_library(name: str, modules: Iterable[str]) -> None:
    """What takes the place of Pyodide's python_stdlib.zip."""
    files = dict(sources()[name] for name in _BEFORE_PACKS)
    files["sitecustomize.py"] = (BUILD / "sitecustomize.py").read_bytes()
    with zipfile.ZipFile(BUILD / name, "w") as archive:
        for path, source in files.items():
            archive.writestr(
                zipfile.ZipInfo(f"{path}c"), _UNCHECKED_HASH_PYC + compiled(path, source)
            )
        archive.writestr(zipfile.ZipInfo("pack"), pack({*modules} - {*_BEFORE_PACKS, *_FROZEN}))


def write_trial(game: Iterable[str], extra: Iterable[str]) -> None:
    """More than is needed: whatever stock Pyodide has loaded by the time it has run it all."""
    for name in (*game, *extra):
        importlib.import_module(name)
    write_library("trial.zip", {*sys.modules, *importlib.import_module("stand_ins").STAND_INS})


def write_packs(first: Iterable[str], every: Iterable[str]) -> None:
    write_library("first.zip", first)
    (BUILD / "later.bin").write_bytes(pack(set(every) - set(first)))
