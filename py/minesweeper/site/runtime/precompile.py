"""Does ahead of time, in the same Pyodide under Node, what the plain build does in the browser."""

import gzip
import hashlib
import json
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from minesweeper.site.errors import SiteError
from minesweeper.site.runtime import PYODIDE_VERSION, Runtime, cache_folder
from minesweeper.site.runtime.halves import SETTINGS

# Not .gz, which some servers would have the browser unpack.
PYTHON_PACK, FIRST_PACK, LATER_PACK = "python.pack", "first.pack", "later.pack"
_IN_NODE = Path(__file__).resolve().parent / "in_node"
_MADE_FROM = {PYTHON_PACK: "python.zip", FIRST_PACK: "first.bin", LATER_PACK: "later.bin"}
_KEPT = 24


def precompiled(runtime: Runtime, wheel_name: str, wheel: bytes) -> dict[str, bytes]:
    """Return the packs by name. They take seconds to make, so the last few are cached."""
    scripts = {path.name: path.read_bytes() for path in sorted(_IN_NODE.glob("*.*"))}
    key = hashlib.sha256(
        b"".join([f"{PYODIDE_VERSION}{SETTINGS}".encode(), wheel, *scripts.values()])
    ).hexdigest()[:16]
    folder = cache_folder() / "packs"
    kept = {name: folder / f"{key}-{name}" for name in _MADE_FROM}
    with suppress(FileNotFoundError):
        return {name: path.read_bytes() for name, path in kept.items()}
    folder.mkdir(parents=True, exist_ok=True)
    for old in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime)[:-_KEPT]:
        old.unlink(missing_ok=True)
    packs = {}
    with TemporaryDirectory(dir=folder.parent) as scratch:
        for name, data in (runtime.files | scripts | {wheel_name: wheel}).items():
            Path(scratch, name).write_bytes(data)
        _run_node(Path(scratch))
        for name, path in kept.items():
            # Gzipped whole, which is smaller than file by file.
            packs[name] = gzip.compress(Path(scratch, _MADE_FROM[name]).read_bytes(), mtime=0)
            Path(scratch, name).write_bytes(packs[name])
            Path(scratch, name).replace(path)
    return packs


def _run_node(folder: Path) -> None:
    command = [shutil.which("node") or "node", str(folder / "run.mjs"), str(folder)]
    command.append(json.dumps(SETTINGS))
    run = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if run.returncode:
        cause = run.stderr.strip()
        raise SiteError(f"Node could not run Pyodide. Update Node, or use --plain.\n{cause}")
