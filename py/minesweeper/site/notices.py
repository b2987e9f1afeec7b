"""The licence notices for the software that the site hands to its visitors."""

import io
import sys
import sysconfig
import zipfile
from pathlib import Path

from minesweeper.site.runtime import MICROPIP_VERSION, PYODIDE_VERSION, PYTHON_VERSION

_SUMMARY = f"""\
This game runs on the following software, which it uses unmodified, except that
the usual build ships only part of the Python library, compiled, with stand-ins for a few modules.

Pyodide {PYODIDE_VERSION}, by the Pyodide contributors
  Mozilla Public License 2.0 (in full below)
  Source: https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}

micropip {MICROPIP_VERSION}, by the Pyodide contributors
  Mozilla Public License 2.0; it includes `packaging` (Apache 2.0 or BSD, in full below)
  Source: https://github.com/pyodide/micropip/tree/{MICROPIP_VERSION}

CPython {PYTHON_VERSION}, inside Pyodide. Copyright Python Software Foundation
  Its licence, and those of the libraries built into it:
  https://docs.python.org/{PYTHON_VERSION}/license.html

CodeMirror 6, the editor of the Python place, by Marijn Haverbeke and others
  MIT licence, in full at the head of the file editor-*.js
  Source: https://codemirror.net/

Emscripten's runtime, inside Pyodide. Copyright the Emscripten authors
  MIT or University of Illinois/NCSA licence:
  https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def notices(micropip_wheel: bytes) -> bytes:
    """Pyodide's package has no licence file; micropip's has the text that both are under."""
    with zipfile.ZipFile(io.BytesIO(micropip_wheel)) as wheel:
        names = sorted(name for name in wheel.namelist() if "LICENSE" in name)
        texts = {name: wheel.read(name).decode() for name in names}
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).is_file():
            texts["Python"] = path.read_text("utf-8", "replace")
            break
    sections = [f"\n\n===== {name} =====\n\n{text}" for name, text in texts.items()]
    return (_SUMMARY + "".join(sections)).encode()
