"""Fetches Pyodide and micropip once, and keeps them in the user's cache folder."""

import base64
import hashlib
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

PYODIDE_VERSION = "314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PYTHON_VERSION = "3.14"
# The version in Pyodide's lock file. The hash is of the published wheel; the lock file's is not.
MICROPIP_VERSION = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
MICROPIP_WHEEL = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
OFFICIAL_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"

# With their sizes, so that the page can show progress for a runtime hosted elsewhere too.
PYODIDE_FILES = {
    "pyodide.mjs": 17_758,
    "pyodide.asm.mjs": 1_250_259,
    "pyodide.asm.wasm": 9_597_892,
    "python_stdlib.zip": 2_545_550,
    "pyodide-lock.json": 119_077,
}

Report = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class Runtime:
    """The files that the site serves, and where Pyodide is if it is not among them."""

    files: dict[str, bytes]
    hosted_at: str | None = None


def obtain_runtime(url: str | None, report: Report) -> Runtime:
    hosted_at = None if url is None else _folder_url(url)
    tarball = cache_folder() / f"pyodide-{PYODIDE_VERSION}.tgz"
    if not hosted_at and not _is_pyodide(tarball):
        if npm := shutil.which("npm"):
            report(f"Fetching Pyodide {PYODIDE_VERSION} with npm…")
            _fetch([npm, "pack", f"pyodide@{PYODIDE_VERSION}"], tarball, _is_pyodide)
        else:
            report(
                f"Node's npm was not found, so the page will load Pyodide from {OFFICIAL_CDN}. "
                "Install Node.js to serve it from the site itself."
            )
            hosted_at = OFFICIAL_CDN
    files = {} if hosted_at else _unpack(tarball)
    return Runtime(files | {MICROPIP_WHEEL: _micropip(report)}, hosted_at)


def _folder_url(url: str) -> str:
    """Also keeps out anything that could break out of the page's security policy."""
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


def _micropip(report: Report) -> bytes:
    wheel = cache_folder() / MICROPIP_WHEEL
    if not _is_micropip(wheel):
        report(f"Fetching micropip {MICROPIP_VERSION} with pip…")
        options = ["--no-deps", "--only-binary", ":all:", "--python-version", PYTHON_VERSION]
        pip = [sys.executable, "-m", "pip", "download", *options]
        _fetch([*pip, f"micropip=={MICROPIP_VERSION}"], wheel, _is_micropip)
    return wheel.read_bytes()


def _is_pyodide(path: Path) -> bool:
    expected = base64.b64decode(PYODIDE_SHA512)
    return path.is_file() and hashlib.sha512(path.read_bytes()).digest() == expected


def _is_micropip(path: Path) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == MICROPIP_SHA256


def _fetch(command: list[str], target: Path, is_right: Callable[[Path], bool]) -> None:
    """Run a download in a scratch folder, so that the cache never holds half a file."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as scratch:
        run = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        if run.returncode:
            raise SiteError(
                f"Could not fetch {target.name}; check the network and try again.\n"
                + run.stderr.strip()
            )
        fetched = Path(scratch, target.name)
        if not is_right(fetched):
            raise SiteError(f"The download of {target.name} does not match its pinned checksum.")
        fetched.replace(target)


def _unpack(tarball: Path) -> dict[str, bytes]:
    files = {}
    with tarfile.open(tarball, "r|gz") as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in PYODIDE_FILES and (content := archive.extractfile(member)):
                files[name] = content.read()
    return files
