"""The pinned Pyodide and micropip, fetched once into a cache. Its modules cut Pyodide down."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from platformdirs import user_cache_path

from minesweeper.site.errors import SiteError

PINS_FILE = Path(__file__).with_name("pinned.json")  # `python -m tools.runtime.pin` writes it.
PINS = json.loads(PINS_FILE.read_bytes())
PYODIDE_VERSION: str = PINS["pyodide"]
MICROPIP_VERSION: str = PINS["micropip"]
MICROPIP_WHEEL = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
OFFICIAL_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_FILES: dict[str, int] = PINS["sizes"]
"""Pyodide's files with their sizes, by which the page shows progress wherever they are hosted."""

Report = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class Runtime:
    """The files that the site serves, and where Pyodide is if it is not among them."""

    files: dict[str, bytes]
    hosted_at: str | None = None


def obtain_runtime(url: str | None, report: Report) -> Runtime:
    """Return the runtime that is hosted at `url`, or else the one to serve from the site itself."""
    hosted_at = None if url is None else _folder_url(url)
    tarball = cache_folder() / f"pyodide-{PYODIDE_VERSION}.tgz"
    wheel = cache_folder() / MICROPIP_WHEEL
    if not hosted_at and not _is_pinned(tarball):
        if npm := shutil.which("npm"):
            report(f"Fetching Pyodide {PYODIDE_VERSION} with npm…")
            _fetch([npm, "pack", f"pyodide@{PYODIDE_VERSION}"], tarball)
        else:
            report(
                f"Node's npm was not found, so the page will load Pyodide from {OFFICIAL_CDN}. "
                "Install Node.js to serve it from the site itself."
            )
            hosted_at = OFFICIAL_CDN
    if not _is_pinned(wheel):
        report(f"Fetching micropip {MICROPIP_VERSION} with pip…")
        _fetch(pip_download(MICROPIP_VERSION, PINS["python"]), wheel)
    files = {} if hosted_at else unpacked(tarball)
    return Runtime(files | {MICROPIP_WHEEL: wheel.read_bytes()}, hosted_at)


def _folder_url(url: str) -> str:
    """Return the address of Pyodide's folder, if `url` is safe to put in the security policy."""
    try:
        parts = urlsplit(url.strip())
        plain_host = parts.netloc.replace("-", "").replace(".", "").replace(":", "").isalnum()
        valid = parts.scheme in ("http", "https") and plain_host and parts.port != 0
    except ValueError:
        valid = False
    if not valid or parts.query or parts.fragment:
        raise SiteError(
            f"--runtime-url needs the http(s) address of the folder with pyodide.mjs, not {url!r}."
        )
    folder = parts.geturl().removesuffix("pyodide.mjs").removesuffix("pyodide.js")
    return folder.rstrip("/") + "/"


def cache_folder() -> Path:
    return Path(os.environ.get("MINESWEEPER_CACHE") or user_cache_path("minesweeper")).resolve()


def pip_download(micropip: str, python: str) -> list[str]:
    """Return the command that downloads this version of micropip for this version of Python."""
    options = ["--no-deps", "--only-binary", ":all:", "--python-version", python]
    return [sys.executable, "-m", "pip", "download", *options, f"micropip=={micropip}"]


def download(command: list[str], path: Path) -> Path:
    """Return `path`, once the `command` that downloads it has run in its folder."""
    run = subprocess.run(command, cwd=path.parent, capture_output=True, text=True, errors="replace")
    if run.returncode:
        cause = run.stderr.strip()
        raise SiteError(f"Could not fetch {path.name}; check the network and try again.\n{cause}")
    return path


def unpacked(tarball: Path) -> dict[str, bytes]:
    """Return the files that a page needs from Pyodide's npm package."""
    with tarfile.open(tarball, "r|gz") as archive:
        return {
            name: content.read()
            for member in archive
            if (name := member.name.removeprefix("package/")) in PYODIDE_FILES
            if (content := archive.extractfile(member))
        }


def _is_pinned(path: Path) -> bool:
    expected: str = PINS["sha256"][path.name]
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == expected


def _fetch(command: list[str], target: Path) -> None:
    """Download `target` by way of a scratch folder, so that the cache never holds half a file."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as scratch:
        fetched = download(command, Path(scratch, target.name))
        if not _is_pinned(fetched):
            raise SiteError(f"The download of {target.name} does not match its pinned checksum.")
        fetched.replace(target)
