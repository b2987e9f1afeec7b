"""Assembles the static site in memory.

Everything that the page loads lives in two folders named after their content: the app, which
changes with each release, and the runtime, which seldom does. So an address never changes its
meaning, and no cache can mix two releases.
"""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias
from urllib.parse import urljoin, urlsplit

from minesweeper.site import copying, features, recipe
from minesweeper.site.colours import with_fallbacks
from minesweeper.site.languages.compiling import language_files, take_catalogues, with_picker
from minesweeper.site.runtime import MICROPIP_WHEEL, PYODIDE_FILES, Runtime
from minesweeper.site.runtime.halves import REST, SETTINGS, split_runtime
from minesweeper.site.runtime.notices import NOTICES, notice_files
from minesweeper.site.runtime.precompile import FIRST_PACK, LATER_PACK, PYTHON_PACK, precompiled
from minesweeper.site.sketch import sketch_facts
from minesweeper.site.sources import find_sources, release_name
from minesweeper.site.trimming import trimmed_markup, trimmed_script, trimmed_styles
from minesweeper.site.wheel import browser_wheel

Files: TypeAlias = dict[str, bytes]
"""Content by path, with forward slashes."""

_LOADER = "mine-sweeper.js"
_PARTS_MARK = b"// `minesweeper build` puts language.js and sketch.js here."
_VERSION_MARK = "RELEASE"
_MOST_COLUMNS = 200
_FIRST_STYLES = (
    "base",
    "parts",
    "layout",
    "bar",
    "board",
    "tray",
    "messages",
    "starting",
    "effects",
    "dialogs",
    "pages",
    "charts",
)
_LAST_STYLES = ("compact", "classic", "shapes", "languages")
"""The game's style sheets that come after the features', and so overrule them."""
_UNBUILT_NOTE = re.compile(r" *<p class=\"notice unbuilt\"..*?</p>\n", re.DOTALL)


def build_site(
    runtime: Runtime,
    sources: Path | None = None,
    *,
    as_guest: bool = False,
    as_copy: bool = False,
    plain: bool = False,
) -> Files:
    """Return the site's files, but for its two zips.

    `as_guest` is for a page that someone else's layout will be wrapped around. `as_copy` is for a
    site that a newer one may be unpacked over, and that hands out no zips.
    A `plain` site has stock Pyodide, and installs the game in the browser. Any other needs Node.
    """
    sources = sources or find_sources()
    version = release_name(sources)
    page = (sources / "index.html").read_text("utf-8").replace(_VERSION_MARK, version)
    app = _with_finished_styles(_read_folder(sources / "web"))
    make_python = _plain_python if plain or runtime.hosted_at else _prebuilt_python
    python = make_python(runtime, as_copy)
    catalogues = take_catalogues(app)
    recipe_markup, recipe_styles = recipe.take_recipe(app, has_zips=not as_copy)
    slotted = {
        "markup": "".join(
            _take_markup(app, f"{name}.html") for name in ("icons", "game", "loading")
        ),
        "dialogs": with_picker(_take_markup(app, "dialogs/"), catalogues),
    }
    markup = features.with_features(app, slotted)
    own = features.take_on_demand(app, runtime, python.folder, is_trimmed=FIRST_PACK in python.app)
    prose = markup | {"index": page} | {name: files.markup for name, files in own.items()}
    features.check_commands("".join(prose.values()))
    languages = {
        code: language_files(code, po, prose | {"index": recipe.linked_in(code, page)})
        for code, po in catalogues.items()
    }
    app |= python.app
    editor = next((files.library for files in own.values() if files.library), None)
    notices = notice_files(runtime, editor, is_changed=REST in python.runtime)
    on_demand = {name: files.app for name, files in own.items()} | languages
    lasting = {name: data for files in own.values() for name, data in files.runtime.items()}
    extra_files = {name: data for files in on_demand.values() for name, data in files.items()}
    extra_files[recipe.STYLES] = recipe_styles
    runtime_name = f"runtime-{_fingerprint(python.runtime)}/{runtime.hosted_at or ''}"
    other_inputs = f"{prose}{runtime_name}{as_guest}{as_copy}".encode()
    release = f"app-{_fingerprint(app | extra_files | {'': other_inputs + notices[NOTICES]})}"

    worker, manifest, script = map(app.pop, ("sw.js", "manifest.webmanifest", _LOADER))
    parts, styles = app.pop("language.js") + app.pop("sketch.js"), _take_styles(app)
    app |= {name: trimmed_script(app[name]) for name in app if re.fullmatch(r"\w+\.js", name)}
    runtime_files = _in_folder(python.folder, python.runtime)
    unstored = _in_folder(f"{release}/", extra_files) | lasting
    site = _in_folder(f"{release}/", app)
    layout = copying.Layout(site | runtime_files | unstored if as_copy else {})
    for name in ("runtime.js", "rest.js"):
        site[f"{release}/{name}"] += layout.script()
    loader = partial(
        _configure,
        trimmed_script(script.replace(_PARTS_MARK, parts + layout.script())),
        release=release,
        **{name: trimmed_markup(text) for name, text in markup.items()},
        languages={code: _integrity(files) for code, files in languages.items()},
        styles=styles,
        sketch=sketch_facts(),
        **python.settings,
    )
    at_the_top = loader(folder=f"{release}/")  # At an address that other pages can rely on.
    own_loader = f"{_LOADER}?{release}" if as_copy else f"{release}/{_LOADER}"
    site[own_loader] = at_the_top if as_copy else loader(folder="./")
    site["manifest.webmanifest"] = manifest.replace(b'"web/', f'"{release}/'.encode())
    site[NOTICES] = notices.pop(NOTICES)

    def to_store(files: Files) -> dict[str, str]:
        return _integrity(layout.placed(files))

    hosted = [runtime.hosted_at + name for name in PYODIDE_FILES] if runtime.hosted_at else []
    site["sw.js"] = _configure(
        worker,
        release=release,
        isGuest=as_guest,
        app=to_store(site),
        runtimeName=runtime_name,
        runtime=to_store(runtime_files) | dict.fromkeys(hosted, ""),
        onDemand={
            name: to_store(_in_folder(f"{release}/", files)) for name, files in on_demand.items()
        },
        runtimeOnDemand={name: to_store(files.runtime) for name, files in own.items()},
    )
    scripts = ["runtime.js", "snapshot.js", *(["rest.js", "halt.js"] * (REST in python.runtime))]
    at_once = [path for path in [*scripts, *python.sizes] if path != FIRST_PACK]
    downloads = [urljoin(f"{release}/", path) for path in at_once]
    page = _finish_page(page, release, runtime.hosted_at, map(layout.address, downloads))
    pages = recipe.recipe_pages(recipe_markup.replace(_VERSION_MARK, version), page, catalogues)
    for name, text in (pages | {"index.html": page}).items():
        text = text.replace(f'"web/{_LOADER}"', f'"{own_loader}"')
        site[name] = text.replace('"web/', f'"{release}/').encode()
    site |= notices | {_LOADER: at_the_top} | runtime_files | unstored
    return {address.partition("?")[0]: data for address, data in layout.placed(site).items()}


@dataclass(frozen=True, slots=True)
class _Python:
    """The files that start Python. Addresses are relative to the app's folder."""

    folder: str
    runtime: Files
    app: Files
    sizes: dict[str, int]
    """Of all that the loader fetches."""
    addresses: dict[str, object]

    @property
    def settings(self) -> dict[str, object]:
        return self.addresses | {"sizes": self.sizes}


def _runtime_folder(files: Files, as_copy: bool) -> str:
    staying = {name: data for name, data in files.items() if not (as_copy and copying.moves(name))}
    return f"runtime-{_fingerprint(staying)}/"


def _plain_python(runtime: Runtime, as_copy: bool) -> _Python:
    folder = _runtime_folder(runtime.files, as_copy)
    wheel_name, wheel = browser_wheel()
    pyodide, micropip = runtime.hosted_at or f"../{folder}", f"../{folder}{MICROPIP_WHEEL}"
    sizes = {pyodide + name: size for name, size in PYODIDE_FILES.items()}
    sizes |= {micropip: len(runtime.files[MICROPIP_WHEEL]), wheel_name: len(wheel)}
    addresses: dict[str, object] = {"pyodide": pyodide, "micropip": micropip, "wheel": wheel_name}
    return _Python(folder, runtime.files, {wheel_name: wheel}, sizes, addresses)


def _prebuilt_python(runtime: Runtime, as_copy: bool) -> _Python:
    files = split_runtime(runtime.files)
    folder = _runtime_folder(files, as_copy)
    packs = precompiled(runtime, *browser_wheel())
    sizes = {f"../{folder}{name}": len(data) for name, data in files.items() if name != REST}
    sizes |= {name: len(packs[name]) for name in (PYTHON_PACK, FIRST_PACK)}
    lock = {"info": json.loads(runtime.files["pyodide-lock.json"])["info"], "packages": {}}
    addresses: dict[str, object] = {"pyodide": f"../{folder}", "rest": f"../{folder}{REST}"}
    addresses["settings"] = SETTINGS | {"lockFileContents": lock}
    addresses |= {"pack": PYTHON_PACK, "firstPack": FIRST_PACK, "laterPack": LATER_PACK}
    return _Python(folder, files, packs, sizes, addresses)


def _with_finished_styles(app: Files) -> Files:
    app["css/theme.css"] = app.pop("css/scheme.css") + app["css/theme.css"]
    return {
        name: trimmed_styles(with_fallbacks(data.decode()).encode())
        if name.endswith(".css")
        else data
        for name, data in app.items()
    }


def _in_folder(folder: str, files: Files) -> Files:
    return {folder + name: data for name, data in files.items()}


def _take_markup(app: Files, prefix: str) -> str:
    return b"".join(app.pop(name) for name in list(app) if name.startswith(prefix)).decode()


def _take_styles(app: Files) -> str:
    """Those that the page uses too stay files of their own as well."""
    shared = [app[f"css/{name}.css"] for name in ("theme", "cells")]
    own = [app.pop(f"css/game/{name}.css") for name in _FIRST_STYLES] + features.take_styles(app)
    own += [app.pop(f"css/game/{name}.css") for name in _LAST_STYLES]
    # A cell is placed by its column's rule: a security policy may forbid `style` in markup.
    columns = "".join(
        f'[aria-colindex="{x + 1}"]{{grid-column:{x + 1}}}' for x in range(_MOST_COLUMNS)
    )
    return b"".join(shared + own).decode() + columns


def _read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _finish_page(page: str, release: str, hosted_at: str | None, downloads: Iterable[str]) -> str:
    page = _UNBUILT_NOTE.sub("", page)
    page = page.replace('"web/manifest.webmanifest"', '"manifest.webmanifest"')
    rescue = f'    <script src="{release}/rescue.js" async fetchpriority="low"></script>\n'
    page = page.replace("  </head>", "".join(map(_preload, downloads)) + rescue + "  </head>")
    if hosted_at:
        origin = "{0.scheme}://{0.netloc}".format(urlsplit(hosted_at))
        page = re.sub(r"(script|connect)-src 'self'", rf"\g<0> {origin}", page)
    return page


def _preload(address: str) -> str:
    """At low priority, so that what paints the board comes first."""
    kind = '"modulepreload"' if address.endswith("js") else '"preload" as="fetch" crossorigin'
    return f'    <link rel={kind} href="{html.escape(address)}" fetchpriority="low">\n'


def _configure(script: bytes, **values: object) -> bytes:
    return script.replace(b"const BUILD = null;", f"const BUILD = {json.dumps(values)};".encode())


def _fingerprint(files: Files) -> str:
    return hashlib.sha256(json.dumps(_integrity(files), sort_keys=True).encode()).hexdigest()[:12]


def _integrity(files: Files) -> dict[str, str]:
    return {
        name: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in files.items()
    }
