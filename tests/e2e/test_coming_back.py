"""The browser's history, reloads, links that load slowly, and who gets the keys."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.e2e.pages import watched_page
from tests.e2e.player import PHONE, STILL, Player, link_to

ONE_MINE_LEFT = link_to("..*.", "....", "....", "....", start=12)


@pytest.fixture(scope="module")
def visitor(browser, url):
    """On a phone, having come from another page."""
    with watched_page(browser, PHONE | STILL) as page:
        page.goto(url + "licenses.txt")
        yield Player(page).visit(url)


def go_back(player):
    player.page.evaluate("""() => new Promise(done => {
      addEventListener("popstate", done, { once: true });
      history.back();
    })""")


def entries_behind(player):
    return player.page.evaluate("navigation.currentEntry.index")


def test_back_closes_a_sheet_and_closing_one_leaves_no_entry(visitor, url):
    depth = entries_behind(visitor)
    visitor.from_menu("Settings")
    go_back(visitor)
    expect(visitor.dialog).to_be_hidden()
    visitor.from_menu("Settings")
    visitor.use(visitor.button("Close"))
    assert (entries_behind(visitor), visitor.page.url) == (depth, url)

    visitor.go("Stats")
    expect(visitor.page).to_have_url(url + "#stats")
    visitor.use(visitor.button("Menu"))
    go_back(visitor)
    expect(visitor.dialog).to_be_hidden()
    assert visitor.page.url == url + "#stats"
    go_back(visitor)
    expect(visitor.grid).to_be_visible()
    assert entries_behind(visitor) == depth


def test_the_games_own_back_leaves_no_loop(visitor, url):
    depth = entries_behind(visitor)
    visitor.tap(visitor.find_spot(visitor.tap).mine)
    visitor.use(visitor.button("Review"))
    expect(visitor.page).to_have_url(url + "#review")
    visitor.use(visitor.button("Back to game"))
    expect(visitor.page).to_have_url(url)
    assert entries_behind(visitor) == depth
    visitor.use(visitor.button("Review"))
    expect(visitor.page).to_have_url(url + "#review")
    visitor.reload()
    expect(visitor.page).to_have_url(url)
    assert entries_behind(visitor) == depth


def test_the_menus_rules_are_shown_and_pause_the_game(visitor, url):
    depth = entries_behind(visitor)
    visitor.running_game(visitor.tap)
    for _ in range(2):
        visitor.use(visitor.button("Menu"))
        visitor.use(visitor.dialog.get_by_role("link", name="Rules"))
        expect(visitor.dialog).to_be_hidden()
        expect(visitor.page.locator("#rules")).to_be_in_viewport()
        expect(visitor.button("Resume")).to_be_visible()
        go_back(visitor)
        expect(visitor.grid).to_be_in_viewport(ratio=1)
        assert (entries_behind(visitor), visitor.page.url) == (depth, url)


def test_flag_mode_zoom_and_cursor_outlast_a_change_of_language(browser, url):
    with watched_page(browser, PHONE | STILL) as page:
        player = Player(page).visit(url)
        player.running_game(player.tap)
        player.press("+", "+", "ArrowDown")
        player.switch("Flag mode").get_by_text("Flag").tap()
        left = player.cell_size(), player.cursor()
        player.from_menu("Language")
        with page.expect_event("load"):
            player.button("Deutsch").click()
        player.ready()
        assert (player.cell_size(), player.cursor()) == left
        expect(player.element.get_by_role("switch")).to_be_checked()
        page.wait_for_function("navigation.currentEntry.index == 0")


def test_a_link_that_is_loading_outlasts_taps_and_a_reload(browser, online):
    has_come = Event()
    online.faults["later.pack"] = lambda handler: has_come.wait(120) and handler.send_file()
    with watched_page(browser, PHONE | STILL) as page:
        player = Player(page).visit(online.url + ONE_MINE_LEFT)
        player.reload()
        player.tap((3, 3))
        player.button("New game").tap()
        player.press("?")
        expect(player.dialog).to_be_visible()
        go_back(player)
        expect(player.dialog).to_be_hidden()
        assert (player.opened(), page.url) == (set(), online.url + ONE_MINE_LEFT)
        player.press("?")
        has_come.set()
        expect(player.note).to_contain_text("A shared board")
        expect(page).to_have_url(online.url)
        assert entries_behind(player) == 0


@pytest.mark.parametrize("button", ["hint", "watch"])
def test_the_focus_stays_in_a_game_that_ends_under_it(player, button):
    player.follow(ONE_MINE_LEFT)
    expect(player.note).to_contain_text("A shared board")
    player.click((0, 3))
    player.click((2, 0), "right")
    player.press("h")
    expect(player.button("Why?")).to_be_visible(timeout=60_000)
    player.element.locator(f"[data-command={button}]").focus()
    player.press("Enter")
    if button == "hint":
        expect(player.button("Play it")).to_be_focused()
        player.press("Enter")
    expect(player.result).to_contain_text("You won")
    expect(player.grid.locator(":focus")).to_have_count(1)
