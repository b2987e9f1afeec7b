import json

import pytest
from playwright.sync_api import expect

from minesweeper.site.folder import write_site
from tests.e2e.drivers import eventually
from tests.e2e.host import Host
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, STILL, Player
from tests.e2e.stored import read_storage

# Chromium may drop a key's scroll that begins while the last one is being cut off.
REST_AT_THE_TOP = """async () => {
  for (let stillFrames = 0; stillFrames < 3; ) {
    scrollTo(0, 0);
    await new Promise(requestAnimationFrame);
    stillFrames = scrollY ? 0 : stillFrames + 1;
  }
}"""
BLOG = """<!doctype html>
<html lang="fr">
<title>A blog</title>
<style>
  html { font-size: 10px; }
  body { font-family: cursive; text-transform: uppercase; letter-spacing: 4px; color: red; }
  * { --ink: lime; }
  button, p, .cell { display: none; }
  #first { --minesweeper-tile: rgb(255, 200, 100); --minesweeper-accent: rgb(100, 0, 100); }
</style>
<script src="/games/mine-sweeper.js"></script>
<input aria-label="Search"><b class="tray">Not the game's</b>
<div style="height: 4000px"></div>
<mine-sweeper id="first" preset="easy"></mine-sweeper>
<mine-sweeper id="second" preset="5x6x3"></mine-sweeper>
<script>
  var heard = [], keys = [];
  for (const kind of ["gamestart", "gameend"])
    addEventListener(kind, event => heard.push([kind, event.target.id, event.detail]));
  addEventListener("keydown", event => keys.push(event.key));
</script>"""


@pytest.fixture(scope="module")
def blog(browser, site, tmp_path_factory):
    """The page, its server, and what was asked for before the games came near."""
    folder = tmp_path_factory.mktemp("blog")
    write_site(site, folder / "games")
    (folder / "post.html").write_text(BLOG)
    host = Host(folder)
    with watched_page(browser, DESKTOP | STILL | {"color_scheme": "dark"}) as page:
        page.goto(host.url + "post.html", wait_until="networkidle")
        early = list(host.requests)
        page.locator("#first").scroll_into_view_if_needed()
        for name in ("#first", "#second"):
            Player(page, page.locator(name)).ready()
        yield page, host, early
    host.stop()


@pytest.fixture
def first(blog):
    return Player(blog[0], blog[0].locator("#first"))


@pytest.fixture
def second(blog):
    return Player(blog[0], blog[0].locator("#second"))


def test_games_load_when_they_come_near_and_share_one_runtime(blog, first, second):
    _, host, early = blog
    assert [path for path in early if "/games/" in path] == ["/games/mine-sweeper.js"]
    assert len([path for path in host.requests if path.endswith(".asm.wasm")]) == 1
    assert (max(first.cells()), max(second.cells())) == ((7, 7), (4, 5))


def test_the_font_and_the_variables_come_in_and_nothing_else_in_or_out(first, second):
    for name, value in [
        ("font-family", "cursive"),
        ("font-size", "18px"),
        ("text-transform", "none"),
        ("letter-spacing", "normal"),
        ("color", "rgb(20, 29, 54)"),  # Light, like the blog, for all the visitor's dark system.
    ]:
        expect(first.counter).to_have_css(name, value)
    expect(first.cell((0, 0))).to_have_css("background-color", "rgb(255, 200, 100)")
    expect(second.cell((0, 0))).to_have_css("background-color", "rgb(58, 112, 224)")
    expect(first.page.locator("b.tray")).to_have_css("display", "inline")


def test_keys_go_to_the_game_only_while_it_has_the_focus(first, second):
    first.page.evaluate("document.activeElement.blur(); keys.length = 0")
    first.press("f")
    second.cell((0, 0)).click(button="right")
    second.page.mouse.move(0, 0)
    second.press("d", "f")
    assert (first.having("flagged"), second.having("flagged")) == (set(), {(0, 0), (1, 0)})
    assert first.page.evaluate("keys") == ["f"]


def test_the_page_hears_a_game_start_and_end(first):
    first.button("New game").click()
    first.win(lambda cell: first.cell(cell).click())
    first.page.wait_for_function("() => heard.at(-1)[0] == 'gameend'")
    start, end = first.page.evaluate("heard.slice(-2)")
    board = {"width": 8, "height": 8, "mines": 10, "shape": "square", "noGuess": False}
    assert start == ["gamestart", "first", board]
    (stored,) = eventually(lambda: read_storage(first.page)["games"]).values()
    time_ms = json.loads(stored)["clock_ms"]
    assert time_ms > 0
    assert end == ["gameend", "first", board | {"won": True, "timeMs": time_ms, "assisted": False}]


def test_a_new_preset_is_followed_and_a_wrong_one_is_named(second):
    second.element.evaluate("game => game.setAttribute('preset', 'Beginner')")
    expect(second.grid).to_have_attribute("aria-colcount", "9")
    second.element.evaluate("game => game.setAttribute('preset', '<i>hardest')")
    expect(second.note).to_contain_text("“<i>hardest”, which does not exist")


def test_keys_scroll_the_page_once_the_game_is_out_of_sight(second):
    second.cell((2, 2)).click(button="right")
    second.press("ArrowDown")
    before = second.cells(), second.cursor()
    for key in ("ArrowDown", "Space"):
        second.page.evaluate(REST_AT_THE_TOP)
        second.press(key)
        second.page.wait_for_function("scrollY > 0")
    assert (second.cells(), second.cursor()) == before
