import re
import subprocess

import pytest
from playwright.sync_api import expect

from minesweeper.cli.main import main
from tests.e2e.player import Player
from tests.programs import require


@pytest.fixture
def publish(host, tmp_path, capsys):
    """A function that has Jekyll build a blog with the game, and returns the blog's address."""
    blog = tmp_path / "blog"
    blog.mkdir()
    (blog / "_config.yml").touch()
    assert main(["build", "--jekyll", str(blog)]) == 0
    printed = capsys.readouterr().out
    (blog / "index.html").write_text(
        "---\nlayout: default\n---\n" + printed[printed.index("<a ") :]
    )
    example = next(line for line in printed.splitlines() if line.startswith("{% include"))
    lesson = '{% include minesweeper.html lesson="1-2-1" no-guess=true id=\'a"b\' %}'
    (blog / "post.md").write_text(f"---\nlayout: page\n---\nTry:\n\n{example}\n\n{lesson}\n")

    def build(title, baseurl):
        (blog / "_config.yml").write_text(f"title: {title}\ntheme: minima\nbaseurl: '{baseurl}'\n")
        command = [require("jekyll"), "build", "--destination", f"{host.folder}{baseurl}"]
        subprocess.run(command, cwd=blog, check=True, capture_output=True)
        return f"{host.url[:-1]}{baseurl}/"

    return build


def test_at_the_top_of_a_domain_each_address_leads_to_a_file(host, publish):
    publish("Field notes", "")
    pages = "".join(path.read_text("utf-8") for path in host.folder.rglob("*.html"))
    named = set(
        re.findall(r'(?:src|href|content|service-worker)="([^"]*minesweeper/[^"]*)"', pages)
    )
    (release,) = host.folder.glob("minesweeper/app-*")
    names = "", "mine-sweeper.js", f"{release.name}/mine-sweeper.js", "sw.js", "preview.png"
    assert named == {f"/minesweeper/{name}" for name in names}
    assert all((host.folder / address[1:]).exists() for address in named)


def test_the_game_is_a_page_and_in_a_post_of_a_jekyll_site(page, host, publish):
    home = publish("Field notes", "/blog")
    page.goto(home + "post.html")
    small, taught = (Player(page, game) for game in page.locator("mine-sweeper").all())
    expect(page.locator("script[src$='mine-sweeper.js']")).to_have_count(1)
    expect(taught.element).to_have_id('a"b')
    expect(taught.element).to_have_attribute("no-guess", "true")
    expect(taught.ready().note).to_contain_text("1-2 from each side")
    small.grid.click()
    assert max(small.ready().cells()) == (5, 5)

    page.goto(home)
    page.get_by_role("main").get_by_role("link", name="Minesweeper").click()
    player = Player(page).ready()
    assert page.url == home + "minesweeper/"
    expect(page.locator("meta[property='og:image']")).to_have_attribute(
        "content", "/blog/minesweeper/preview.png"
    )
    expect(page.locator(".offline").first).to_have_text("Ready to play offline.")

    publish("Renamed", "/blog")
    player.reload()
    expect(page.locator(".site-title")).to_have_text("Renamed")
    expect(page.locator(".offline").first).to_have_text("Ready to play offline.")
    other = page.context.new_page()
    other.goto(home)
    assert other.evaluate("navigator.serviceWorker.controller") is None

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    player.reload()
    expect(page.locator(".site-header")).to_have_css("border-top-width", "5px")
    player.win_at_one_click()
