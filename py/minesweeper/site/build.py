"""Assembles the static site in memory.

Everything that the page loads lives in two folders named after their content: the app, which
changes with each release, and the runtime, which seldom does. So an address never changes its
meaning, and no cache can mix two releases.
"""

import base64
import hashlib
import json
import re
from functools import partial
from pathlib import Path
from typing import TypeAlias
from urllib.parse import urlsplit

from minesweeper.site.notices import notices
from minesweeper.site.runtime import MICROPIP_WHEEL, PYODIDE_FILES, Runtime
from minesweeper.site.wheel import browser_wheel

Files: TypeAlias = dict[str, bytes]
"""Content by path, with forward slashes."""

_LOADER = "mine-sweeper.js"
_GAME_STYLES = ("base", "choices", "board", "table", "effects", "dialogs", "records", "variants")
_UNBUILT_NOTE = re.compile(r" *<p class=\"notice unbuilt\">.*?</p>\n", re.DOTALL)


def find_sources() -> Path:
    """The folder with index.html and web/: the checkout, or else the installed copy."""
    here = Path(__file__).resolve().parent
    return here / "source" if (here / "source").is_dir() else here.parents[2]


def build_site(runtime: Runtime, sources: Path | None = None, *, as_guest: bool = False) -> Files:
    """`as_guest` is for a page that someone else's layout will be wrapped around."""
    sources = sources or find_sources()
    page = (sources / "index.html").read_text("utf-8")
    app = _read_folder(sources / "web")
    wheel_name, app[wheel_name] = browser_wheel()
    runtime_folder = f"runtime-{_fingerprint(runtime.files)}/"
    other_inputs = f"{page}{runtime_folder}{runtime.hosted_at}".encode()
    licences = notices(runtime.files[MICROPIP_WHEEL])
    release = f"app-{_fingerprint(app | {'': other_inputs + licences})}"

    worker = app.pop("sw.js")
    manifest = app.pop("manifest.webmanifest")
    loader = partial(
        _configure,
        app[_LOADER],
        release=release,
        markup=_take_markup(app),
        styles=_take_styles(app),
        **_downloads(runtime, f"../{runtime_folder}", wheel_name, len(app[wheel_name])),
    )
    app[_LOADER] = loader(folder="./")
    site = {f"{release}/{name}": data for name, data in app.items()}
    site["manifest.webmanifest"] = manifest.replace(b'"web/', f'"{release}/'.encode())
    site["licenses.txt"] = licences
    runtime_files = {runtime_folder + name: data for name, data in runtime.files.items()}
    hosted = [runtime.hosted_at + name for name in PYODIDE_FILES] if runtime.hosted_at else []
    site["sw.js"] = _configure(
        worker,
        release=release,
        isGuest=as_guest,
        app=_integrity(site),
        runtimeName=runtime_folder + (runtime.hosted_at or ""),
        runtime=_integrity(runtime_files) | dict.fromkeys(hosted, ""),
    )
    site["index.html"] = _finish_page(page, release, runtime.hosted_at).encode()
    site[_LOADER] = loader(folder=f"{release}/")  # At an address that other pages can rely on.
    return site | runtime_files


def _take_markup(app: Files) -> str:
    names = ["game.html", *(name for name in app if name.startswith("dialogs/"))]
    parts = b"".join(map(app.pop, names)).decode()
    return f'<div class="themed" lang="en">{parts}</div>'


def _take_styles(app: Files) -> str:
    """Those that the page uses too stay files of their own as well."""
    shared = [app[f"css/{name}.css"] for name in ("theme", "cells")]
    own = [app.pop(f"css/game/{name}.css") for name in _GAME_STYLES]
    return b"".join(shared + own).decode()


def _read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _downloads(runtime: Runtime, folder: str, wheel: str, wheel_size: int) -> dict[str, object]:
    """What the loader fetches, by address relative to itself."""
    pyodide = runtime.hosted_at or folder
    sizes = {pyodide + name: size for name, size in PYODIDE_FILES.items()}
    sizes[folder + MICROPIP_WHEEL] = len(runtime.files[MICROPIP_WHEEL])
    sizes[wheel] = wheel_size
    return {"pyodide": pyodide, "micropip": folder + MICROPIP_WHEEL, "wheel": wheel, "sizes": sizes}


def _finish_page(page: str, release: str, hosted_at: str | None) -> str:
    page = _UNBUILT_NOTE.sub("", page)
    page = page.replace('"web/manifest.webmanifest"', '"manifest.webmanifest"')
    page = page.replace('"web/', f'"{release}/')
    if hosted_at:
        origin = "{0.scheme}://{0.netloc}".format(urlsplit(hosted_at))
        page = re.sub(r"(script|connect)-src 'self'", rf"\g<0> {origin}", page)
    return page


def _configure(script: bytes, **values: object) -> bytes:
    return script.replace(b"const BUILD = null;", f"const BUILD = {json.dumps(values)};".encode())


def _fingerprint(files: Files) -> str:
    return hashlib.sha256(json.dumps(_integrity(files), sort_keys=True).encode()).hexdigest()[:12]


def _integrity(files: Files) -> dict[str, str]:
    return {
        name: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in files.items()
    }
