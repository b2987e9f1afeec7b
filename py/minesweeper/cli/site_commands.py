"""`minesweeper` and `minesweeper build`."""

import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

from minesweeper.site.build import Files, build_site
from minesweeper.site.folder import check_writable, write_site
from minesweeper.site.runtime import obtain_runtime
from minesweeper.site.server import open_server


def play(arguments: Namespace) -> int:
    with open_server(_site(arguments), arguments.port) as server, suppress(KeyboardInterrupt):
        print(f"Minesweeper is at {server.url} (Ctrl+C stops it)", flush=True)
        if not arguments.no_open:
            # Some browsers' launchers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0


def build(arguments: Namespace) -> int:
    check_writable(arguments.folder)  # Before any download.
    write_site(_site(arguments), arguments.folder)
    print(f"Built the site in {arguments.folder}")
    return 0


def _site(arguments: Namespace) -> Files:
    runtime = obtain_runtime(arguments.runtime_url, lambda news: print(news, file=sys.stderr))
    return build_site(runtime)
