import shutil
import threading
from queue import Queue

from playwright.sync_api import expect

from minesweeper.site import watch
from minesweeper.site.build import build_site, find_sources
from minesweeper.site.server import open_server
from tests.e2e.player import Player


def test_a_change_reloads_the_page_and_a_broken_build_is_outlived(
    page, runtime, site, tmp_path, monkeypatch
):
    shutil.copytree(find_sources() / "web", tmp_path / "web")
    source = tmp_path / "index.html"
    html = (find_sources() / "index.html").read_text("utf-8")
    source.write_text(html, "utf-8")
    monkeypatch.setattr(watch, "find_sources", lambda: tmp_path)
    news = Queue()

    with open_server(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        Player(page).visit(server.url)
        expect(page.get_by_text("Ready to play offline.").first).to_be_visible()
        with watch.watching(server, lambda: build_site(runtime, tmp_path), news.put):
            page.reload()  # From the service worker, which must then give way.
            expect(page.locator("script[src^='reload.js']")).to_be_attached()

            source.unlink()
            assert "The build failed" in news.get(timeout=60)
            source.write_text(html.replace("<title>Minesweeper", "<title>Changed"), "utf-8")
            expect(page).to_have_title("Changed")
            Player(page).ready()
        server.shutdown()


def test_a_built_site_has_none_of_it(site):
    assert not [name for name, data in site.items() if b"reload.js" in name.encode() + data]
