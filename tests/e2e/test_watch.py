import threading

from playwright.sync_api import expect

from minesweeper.site import watch
from minesweeper.site.server import open_server
from tests.e2e.player import Player


def test_a_change_reloads_a_page_that_was_kept_for_offline_play(page, site, tmp_path, monkeypatch):
    (tmp_path / "web").mkdir()
    monkeypatch.setattr(watch, "find_sources", lambda: tmp_path)
    changed = site | {"index.html": site["index.html"].replace(b"<title>", b"<title>Changed ")}

    with open_server(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        Player(page).visit(server.url)
        expect(page.get_by_text("Ready to play offline.").first).to_be_visible()
        with watch.watching(server, lambda: changed, print):
            page.reload()  # From the service worker, which must then give way.
            expect(page.locator("script[src^='reload.js']")).to_be_attached()
            (tmp_path / "index.html").touch()
            expect(page).to_have_title("Changed Minesweeper")
            Player(page).ready()
        server.shutdown()
