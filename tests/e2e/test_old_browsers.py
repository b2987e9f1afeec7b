"""Today's Chromium, with what the oldest supported browsers lack taken away."""

import re

import pytest
from playwright.sync_api import expect

from minesweeper.site.folder import write_site
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, Player

NEWER_CSS = re.compile(rb"(?<![.\w-])(light-dark|color-mix|round)\(|(?<=:)has\(")
FORGET_NEWER_APIS = """
delete Promise.withResolvers;
delete ArrayBuffer.prototype.transfer;
for (const name of Object.keys(Element.prototype))
  if (/^(aria|role$)/.test(name)) Object.defineProperty(Element.prototype, name, { set() {} });"""
LIGHT_TILE, DARK_TILE = "rgb(58, 112, 224)", "rgb(53, 96, 192)"


@pytest.fixture
def aged(host, site):
    """A browser knows no function whose name is misspelt."""
    styled = [name for name in site if name.endswith((".css", "mine-sweeper.js"))]
    misspelt = {name: NEWER_CSS.sub(rb"no-\g<0>", site[name]) for name in styled}
    write_site(site | misspelt, host.folder)
    host.forbid_offline_play()
    return host


def test_a_game_is_played_and_named_without_the_newer_features(page, aged):
    page.add_init_script(FORGET_NEWER_APIS)
    player = Player(page).visit(aged.url)
    player.choose("Easy")
    expect(player.cell((0, 0))).to_have_css("background-color", LIGHT_TILE)
    assert 24 <= player.cell((0, 0)).bounding_box()["width"] <= 56
    expect(player.grid.get_by_role("row")).to_have_count(8)
    player.win()
    player.use(player.button("Details"))
    expect(player.dialog).to_contain_text("Clicks")


@pytest.mark.parametrize("is_old", [True, False])
def test_colours_follow_the_theme_or_else_the_page_and_the_system(browser, aged, url, is_old):
    with watched_page(browser, DESKTOP) as page:
        address = aged.url if is_old else url
        page.route("**/runtime.js*", lambda route: route.abort())  # The sketch has the colours.
        page.route(
            "**/blog?*",
            lambda route: route.fulfill(
                content_type="text/html",
                body=f'<body style="color-scheme: {route.request.url.split("?")[1]}">'
                '<script src="mine-sweeper.js"></script><mine-sweeper></mine-sweeper>',
            ),
        )
        page.goto(address + "licenses.txt")
        for path, system, theme, tile in [
            ("", "light", "auto", LIGHT_TILE),
            ("", "dark", "auto", DARK_TILE),
            ("", "dark", "light", LIGHT_TILE),
            ("", "light", "dark", DARK_TILE),
            ("", "dark", "classic", "rgb(195, 195, 195)"),
            ("blog?normal", "dark", "auto", LIGHT_TILE),
            ("blog?dark", "light", "auto", DARK_TILE),
            ("blog?dark", "dark", "light", LIGHT_TILE),
        ]:
            page.evaluate("theme => localStorage['minesweeper.theme'] = theme", theme)
            page.emulate_media(color_scheme=system)
            page.goto(address + path)
            expect(page.locator("mine-sweeper .cell").first).to_have_css("background-color", tile)


@pytest.mark.parametrize(
    "ageing",
    [
        "delete Document.prototype.adoptedStyleSheets; window.CSSStyleSheet = null",
        "Object.defineProperty(navigator, 'userAgent', { value: 'Gecko/20100101 Firefox/112.0' })",
        "Object.defineProperty(navigator, 'userAgent', { value: 'Chrome/109.0 Safari/537.36' })",
    ],
)
def test_an_older_browser_is_told_so(page, url, ageing):
    page.add_init_script(ageing)
    page.goto(url)
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_text("files did not load")).to_be_hidden()
