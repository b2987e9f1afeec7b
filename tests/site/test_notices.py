import io
import re
import zipfile

import pytest

from minesweeper.site.build import build_site
from minesweeper.site.runtime import MICROPIP_VERSION, MICROPIP_WHEEL, PYODIDE_FILES, Runtime

# By what it leaves in Pyodide's files: how each part is named, and words of its own notice.
PARTS = {
    b"3.14.2": ("CPython 3.14.2", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
    b"emscripten_5_0_3": ("Emscripten 5.0.3", "Emscripten authors"),
    b"__libc_current_sigrtmin": ("musl", "Rich Felker"),
    b"__cxa_demangle": ("LLVM", "LLVM Exceptions"),
    b"MiniLZ4": ("MiniLZ4", "Pierre Curto"),
    b"StackFrame": ("stackframe", "Eric Wendelin"),
    b"hiwire_new": ("hiwire", "Mozilla Public License 2.0"),
    b"ffi_prep_cif": ("libffi", "Anthony Green"),
    b"expat_2.7.3": ("Expat 2.7.3", "Thai Open Source Software Center"),
    b"\x002.5.1\0": ("libmpdec 2.5.1", "Stefan Krah"),
    b"\x001.3.1\0": ("zlib 1.3.1", "Jean-loup Gailly"),
    b"1.0.6, 6-Sept-2010": ("bzip2 1.0.6", "Julian R Seward"),
    b"\x001.5.7\0": ("Zstandard (zstd) 1.5.7", "Meta Platforms"),
    b"\x005.2.2\0": ("liblzma 5.2.2", "public domain"),
    b"3.39.0\0": ("SQLite 3.39.0", "public domain"),
    b"16.0.0\0": ("The Unicode Character Database 16.0.0", "Unicode, Inc."),
    b"Hacl_Hash_SHA3": ("HACL*", "INRIA"),
    b"mimalloc: error": ("mimalloc", "Daan Leijen"),
}


def notices(site):
    return site["licenses.txt"].decode("utf-8-sig")


def section(site, title):
    (found,) = (each for each in re.split("\n={80}\n", notices(site)) if each.startswith(title))
    return found


def named(site, name):
    return next((data for path, data in site.items() if path.endswith(f"/{name}")), None)


@pytest.mark.parametrize("trace", PARTS, ids=[title for title, _ in PARTS.values()])
def test_each_part_of_pyodide_has_its_notice_and_its_source(runtime, site, trace):
    assert any(trace in runtime.files[name] for name in PYODIDE_FILES), "Has Pyodide changed?"
    title, words = PARTS[trace]
    assert words in section(site, title)
    assert "\nSource: https://" in section(site, title)


def test_micropip_has_its_notices(site):
    assert "Mozilla Public License Version 2.0" in section(site, f"micropip {MICROPIP_VERSION}")
    assert "Brett Cannon" in section(site, "mousebender")


def test_every_file_that_differs_from_stock_is_said_to(runtime, site):
    served = {name: named(site, name) for name in PYODIDE_FILES}
    changed = {name for name, data in served.items() if data not in (None, runtime.files[name])}
    told = section(site, "Pyodide")
    assert changed == set(re.findall(r"(?m)^- (pyodide\S+)", told))
    assert "unmodified" not in told


def test_the_source_of_the_changes_is_served_but_not_stored(site):
    assert "pyodide-changes.zip" in section(site, "Pyodide")
    names = zipfile.ZipFile(io.BytesIO(site["pyodide-changes.zip"])).namelist()
    assert {"glue.py", "split.py", "hot_functions.txt", "in_node/stand_ins.py"} <= set(names)
    assert b"pyodide-changes.zip" not in site["sw.js"]


def test_the_plain_build_is_unmodified_and_says_so(runtime):
    site = build_site(runtime, plain=True)
    assert all(named(site, name) == runtime.files[name] for name in PYODIDE_FILES)
    assert "unmodified" in section(site, "Pyodide")
    assert "pyodide-changes.zip" not in site


def test_a_runtime_that_is_hosted_elsewhere_is_said_to_be(runtime):
    micropip = {MICROPIP_WHEEL: runtime.files[MICROPIP_WHEEL]}
    site = build_site(Runtime(micropip, "https://python.example/v1/"))
    assert "from https://python.example/v1/" in section(site, "Pyodide")
