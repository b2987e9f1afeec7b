"""The notices of the software that the site hands to its visitors, and the way to its source.

Pyodide's package has no notices. Those of all that is built into it are kept in `third_party/`,
each under a line that names it and a line that says where its source is.
"""

import io
import zipfile
from pathlib import Path

from minesweeper.site.runtime import MICROPIP_VERSION, MICROPIP_WHEEL, PYODIDE_VERSION, Runtime

NOTICES, CHANGES = "licenses.txt", "pyodide-changes.zip"
_HERE = Path(__file__).resolve().parent

_PYODIDE = f"""\
Pyodide {PYODIDE_VERSION}, by the Pyodide contributors
Source: https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}

It is under the Mozilla Public License 2.0, whose text is given with micropip's notice. Its source
includes the patches that it makes to CPython and Emscripten.

"""
_CHANGED = f"""\
This site serves a changed copy of Pyodide, and so of the software inside it:
- pyodide.asm.wasm is cut in two, and the other half is rest.wasm.
- pyodide.asm.mjs lacks what serves only compiled extensions.
- pyodide.mjs fetches and compiles nothing itself.
- python.pack, first.pack and later.pack hold part of Python's library and of Pyodide's, compiled
  without docstrings. Short stand-ins take the place of some modules.

The programs that make these changes, and the source of the stand-ins, are in {CHANGES},
beside this file. The whole library is in library.pack, a gzipped zip, as unchanged source with the
notices that some modules have at their head.
"""
_MICROPIP = f"""\
micropip {MICROPIP_VERSION}, by the Pyodide contributors, with its copy of packaging
Source: https://github.com/pyodide/micropip/tree/{MICROPIP_VERSION}

This site serves its wheel unmodified.
"""
_EDITOR = """\
CodeMirror 6 and the packages that it needs, in the editor of the Python place
Source: https://codemirror.net/

This site serves the parts that it uses, bundled and minified.

"""


def notice_files(runtime: Runtime, editor: bytes | None, *, is_changed: bool) -> dict[str, bytes]:
    """Return `licenses.txt` and, for a Pyodide that `is_changed`, the source of the changes."""
    if is_changed:
        served = _CHANGED
    elif runtime.hosted_at:
        served = f"The page loads Pyodide from {runtime.hosted_at}, and this site has no copy.\n"
    else:
        served = "This site serves Pyodide's files unmodified.\n"
    sections = [_PYODIDE + served, _MICROPIP + _in_wheel(runtime.files[MICROPIP_WHEEL])]
    if editor:
        sections.append(_EDITOR + editor.decode().partition("*/")[0].partition("\n\n")[2])
    sections += [path.read_text("utf-8") for path in sorted(_HERE.glob("third_party/*.txt"))]
    titles = "".join(f"- {section.splitlines()[0]}\n" for section in sections)
    contents = f"This game runs on the following software. Their notices follow.\n\n{titles}"
    # Not every server says that it is UTF-8, so the file itself does.
    text = f"\n\n{'=' * 80}\n".join([contents, *sections]).encode("utf-8-sig")
    return {NOTICES: text, CHANGES: _changes()} if is_changed else {NOTICES: text}


def _in_wheel(wheel: bytes) -> str:
    with zipfile.ZipFile(io.BytesIO(wheel)) as files:
        names = sorted(name for name in files.namelist() if "LICENSE" in name)
        return "".join(f"\n--- {name} ---\n\n{files.read(name).decode()}" for name in names)


def _changes() -> bytes:
    """Return a zip of the programs and the lists that change Pyodide."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted([*_HERE.glob("[!.]*.*"), *_HERE.glob("in_node/*.*")]):
            entry = zipfile.ZipInfo(path.relative_to(_HERE).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()
