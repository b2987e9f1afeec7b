import io
import json
import re
import shutil
import zipfile

import pytest

from minesweeper.site.build import build_site
from minesweeper.site.errors import SiteError
from minesweeper.site.runtime import MICROPIP_VERSION, MICROPIP_WHEEL, PYODIDE_FILES, Runtime
from minesweeper.site.sources import find_sources
from minesweeper.site.wheel import browser_wheel
from tests.bench.start import bytes_before_the_first_move
from tests.programs import needs_posix_shell


def folders(site):
    return sorted({name.split("/")[0] for name in site if "/" in name})


def test_the_pins_agree_with_pyodide(runtime):
    lock = json.loads(runtime.files["pyodide-lock.json"])
    assert lock["packages"]["micropip"]["version"] == MICROPIP_VERSION
    assert {name: len(runtime.files[name]) for name in PYODIDE_FILES} == PYODIDE_FILES


def test_the_wheel_holds_only_what_the_browser_needs():
    names = zipfile.ZipFile(io.BytesIO(browser_wheel()[1])).namelist()
    assert "minesweeper/browser/element.py" in names
    assert not [name for name in names if re.search(r"/(site|cli)/|__main__|\.pyc", name)]


def test_the_same_sources_give_the_same_site(runtime, site, tmp_path, monkeypatch):
    monkeypatch.setenv("MINESWEEPER_CACHE", str(tmp_path))  # So that it is all compiled again.
    assert build_site(runtime) == site


def test_a_change_renames_the_app_and_not_the_runtime(runtime, site, tmp_path):
    shutil.copytree(find_sources() / "web", tmp_path / "web")
    page = (find_sources() / "index.html").read_text("utf-8")
    (tmp_path / "index.html").write_text(page + "\n", "utf-8")
    (app, python), (new_app, new_python) = folders(site), folders(build_site(runtime, tmp_path))
    assert new_app != app
    assert new_python == python


def test_all_that_the_page_and_manifest_name_is_in_the_site(site):
    named = re.findall(r'(?:href|src)="(?!#|https:)([^"]+)"', site["index.html"].decode())
    named += [icon["src"] for icon in json.loads(site["manifest.webmanifest"])["icons"]]
    assert len(named) > 10
    assert set(named) <= site.keys()


def test_the_policy_allows_no_inline_or_evaluated_script(site):
    sources = re.search(r"script-src ([^;]+)", site["index.html"].decode())[1]
    # The last two are for the bots' sandbox, which is under this policy as well as its own.
    assert re.fullmatch(r"'self' 'wasm-unsafe-eval' blob: 'sha256-[\w+/]+='", sources)


def test_a_hosted_runtime_is_left_out_and_let_through_the_policy(runtime):
    micropip = {MICROPIP_WHEEL: runtime.files[MICROPIP_WHEEL]}
    site = build_site(Runtime(micropip, "https://python.example/v1/"))
    assert not [name for name in site if name.endswith(".wasm")]
    assert b"connect-src 'self' https://python.example;" in site["index.html"]


def test_the_first_move_is_within_the_byte_budget(site):
    assert sum(bytes_before_the_first_move(site).values()) <= 1_600_000


@needs_posix_shell
def test_a_node_that_cannot_run_pyodide_is_named(runtime, without_node):
    node = without_node / "node"
    node.write_text("#!/bin/sh\necho too old >&2; exit 1")
    node.chmod(0o755)
    with pytest.raises(SiteError, match=r"use --plain\.\ntoo old"):
        build_site(runtime)
