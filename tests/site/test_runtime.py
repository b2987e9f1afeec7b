import pytest

from minesweeper.site.errors import SiteError
from minesweeper.site.runtime import MICROPIP_WHEEL, OFFICIAL_CDN, PYODIDE_VERSION, obtain_runtime
from tests.programs import needs_posix_shell


def fake_npm(folder, script):
    (folder / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "npm").chmod(0o755)


def test_without_node_the_official_cdn_is_used_and_named(without_node):
    news = []
    found = obtain_runtime(None, news.append)
    assert (found.hosted_at, list(found.files)) == (OFFICIAL_CDN, [MICROPIP_WHEEL])
    assert OFFICIAL_CDN in news[0]


@needs_posix_shell
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo no route >&2; exit 1", "check the network and try again.\nno route"),
        (f"echo junk > pyodide-{PYODIDE_VERSION}.tgz", "does not match its pinned checksum"),
    ],
)
def test_a_bad_download_is_explained_and_not_kept(without_node, script, cause):
    fake_npm(without_node, script)
    with pytest.raises(SiteError, match=cause):
        obtain_runtime(None, print)
    assert not list(without_node.rglob("*.tgz"))


@pytest.mark.parametrize("end", ["", "/", "/pyodide.mjs", "/pyodide.js", " "])
def test_a_runtime_address_as_people_paste_it(end):
    found = obtain_runtime(f"https://python.example/v1{end}", print)
    assert found.hosted_at == "https://python.example/v1/"


@pytest.mark.parametrize(
    "url", ["", "python.example", "file:///v1", "https://a;b/", "https://a:x/", "https://a/?v=1"]
)
def test_any_other_address_is_refused(url):
    with pytest.raises(SiteError, match="--runtime-url needs"):
        obtain_runtime(url, print)
