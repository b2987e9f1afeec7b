import subprocess

import pytest
from playwright.sync_api import expect

from minesweeper.cli.main import main
from tests.e2e.player import Player
from tests.programs import require


@pytest.mark.parametrize("baseurl", ["", "/blog"])
def test_the_game_is_one_page_of_a_real_jekyll_site(page, host, tmp_path, capsys, baseurl):
    blog = tmp_path / "blog"
    blog.mkdir()
    (blog / "_config.yml").write_text(f"title: Field notes\ntheme: minima\nbaseurl: '{baseurl}'\n")
    assert main(["build", "--jekyll", str(blog)]) == 0
    printed = capsys.readouterr().out
    (blog / "index.html").write_text(
        "---\nlayout: default\n---\n" + printed[printed.index("<a ") :]
    )

    def publish():
        command = [require("jekyll"), "build", "--destination", f"{host.folder}{baseurl}"]
        subprocess.run(command, cwd=blog, check=True, capture_output=True)

    publish()
    home = f"{host.url[:-1]}{baseurl}/"
    page.goto(home)
    page.get_by_role("main").get_by_role("link", name="Minesweeper").click()
    player = Player(page).ready()
    assert page.url == home + "minesweeper/"
    expect(page.get_by_text("Ready to play offline.")).to_be_visible()

    (blog / "_config.yml").write_text(f"title: Renamed\ntheme: minima\nbaseurl: '{baseurl}'\n")
    publish()
    player.reload()
    expect(page.locator(".site-title")).to_have_text("Renamed")
    expect(page.get_by_text("Ready to play offline.")).to_be_visible()
    other = page.context.new_page()
    other.goto(home)
    assert other.evaluate("navigator.serviceWorker.controller") is None

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    player.reload()
    expect(page.locator(".site-header")).to_have_css("border-top-width", "5px")
    player.choose("Easy")
    player.win()
