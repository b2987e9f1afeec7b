"""Serves a site as GitHub Pages does: gzipped where that helps, and fresh for ten minutes."""

import gzip
import io
import os
import subprocess
import sys
import tarfile
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from minesweeper.site.folder import write_site
from tests.e2e import chromium
from tests.e2e.host import Host

_BROWSER_SETTLES_S = 2  # Its own start would otherwise take one of the cores.
_GZIPPED = (".html", ".css", ".js", ".mjs", ".json", ".wasm", ".svg", ".txt", ".webmanifest")
_REPOSITORY = Path(__file__).parents[2]


def site_at(commit):
    """The site's files, as that commit's own code builds them."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=_REPOSITORY)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as sources:
        sources.extractall(folder, filter="data")
        site = Path(folder, "built")
        subprocess.run(
            [sys.executable, "-m", "minesweeper", "build", site],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(Path(folder, "py"))},
            check=True,
        )
        paths = filter(Path.is_file, site.rglob("*"))
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}


def as_served(name, data):
    return gzip.compress(data, 6) if name.endswith(_GZIPPED) else data


@contextmanager
def hosted(site):
    with TemporaryDirectory() as folder:
        write_site(site, Path(folder))
        host = Host(Path(folder))
        # Longest first: the host goes by the end of a path, and the loader is in two folders.
        names = sorted(site, key=len, reverse=True)
        for name in filter(lambda name: name.endswith(_GZIPPED), names):
            answer = _gzipped(name, as_served(name, site[name]))
            host.faults["/" if name == "index.html" else f"/{name}"] = answer
        try:
            yield host
        finally:
            host.stop()


@contextmanager
def fresh_profile(playwright):
    with TemporaryDirectory() as folder, chromium.launch(playwright, folder) as context:
        time.sleep(_BROWSER_SETTLES_S)
        yield context


def _gzipped(name, body):
    def answer(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", handler.guess_type(name))
        handler.send_header("Content-Encoding", "gzip")
        handler.send_header("Content-Length", str(len(body)))
        handler.end_headers()
        handler.wfile.write(body)

    return answer
