"""Builds the served site again when a source changes, and has its pages reload."""

import hashlib
import re
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from minesweeper.site.build import Files, find_sources
from minesweeper.site.errors import SiteError
from minesweeper.site.runtime import Report
from minesweeper.site.server import SiteServer

_HERE = Path(__file__).resolve().parent
_POLL_SECONDS = 0.3


@contextmanager
def watching(server: SiteServer, build: Callable[[], Files], report: Report) -> Iterator[None]:
    stopped = threading.Event()

    def follow(seen: dict[Path, int]) -> None:
        while not stopped.wait(_POLL_SECONDS):
            if (now := _times_of_sources()) != seen:
                seen = now
                report(_rebuild(server, build))

    server.site = _reloading(server.site)
    threading.Thread(target=follow, args=[_times_of_sources()], daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _rebuild(server: SiteServer, build: Callable[[], Files]) -> str:
    try:
        server.site = _reloading(build())
    except Exception as error:  # A source that is half edited can break the build in any way.
        cause = str(error) if isinstance(error, SiteError) else traceback.format_exc()
        return f"The build failed, so the last one is still served.\n{cause}"
    return "Rebuilt."


def _reloading(site: Files) -> Files:
    """With a page that asks for the version, and with no offline copy to hide a change."""
    version = hashlib.sha256(site["index.html"]).hexdigest()
    script = f'<script type="module" src="reload.js?version={version}"></script></head>'
    page = re.sub(r' service-worker="[^"]*"', "", site["index.html"].decode())
    scripts = {path.name: path.read_bytes() for path in (_HERE / "watching").glob("*.js")}
    added = {"index.html": page.replace("</head>", script).encode(), "version": version.encode()}
    return site | scripts | added


def _times_of_sources() -> dict[Path, int]:
    sources, times = find_sources(), {}
    web = (sources / "web").rglob("[!.]*.*")
    for path in [sources / "index.html", *web, *_HERE.parent.rglob("*.py")]:
        with suppress(FileNotFoundError):  # Editors save by way of files that come and go.
            times[path] = path.stat().st_mtime_ns
    return times
