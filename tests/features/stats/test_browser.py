import json

from playwright.sync_api import expect

from tests.app.samples import SAMPLES
from tests.e2e.drivers import eventually
from tests.e2e.pages import watched_page
from tests.e2e.player import PHONE, STILL, Player
from tests.e2e.stored import read_storage, write_storage
from tests.features.stats.history import restore_a_history

PLACES_OF_THE_LIST = """page => {
  window.places = new Set();
  const list = page.querySelector(".past-games");
  new MutationObserver(() => list.offsetTop && places.add(list.offsetTop))
    .observe(page, { childList: true, subtree: true });
}"""
STICKING_OUT = """page => [...page.querySelectorAll(".card, .card :is(dd, .label), .chips")]
  .filter(part => part.scrollWidth > part.clientWidth).map(part => part.textContent)"""


def test_on_a_phone_the_statistics_are_still_and_whole_and_keep_the_focus(browser, url):
    with watched_page(browser, PHONE | STILL) as tab:
        player = Player(tab).visit(url)
        page = player.element.locator(".statistics")
        restore_a_history(player)
        expect(player.element).to_contain_text("Added 49 games.", timeout=60_000)
        page.evaluate(PLACES_OF_THE_LIST)
        player.go("Stats")
        expect(page.locator(".advice")).to_contain_text("of your last 9 losses", timeout=60_000)
        assert tab.evaluate("places.size") == 1
        expect(page.get_by_role("img")).to_have_accessible_name(
            "A chart of your last 27 wins. You usually take 1:43, and your best is 1:17."
        )
        player.use(page.get_by_role("button", name="Show more"))
        expect(page.locator(".entry").nth(7)).to_be_focused()

        tab.evaluate("localStorage['minesweeper.speed-tools'] = 'on'")
        tab.reload()
        player.use(chip := page.get_by_role("button", name="Expert", exact=True))
        expect(page.locator("dd").first).to_have_text("5:20.000")
        expect(chip).to_be_focused()
        assert page.evaluate(STICKING_OUT) == []


def test_old_data_gets_totals_that_follow_a_game_which_an_old_tab_stores(page, url):
    stored = json.loads((SAMPLES / "storage-1.json").read_text())
    old = {shelf: stored[shelf] for shelf in ("games", "summaries")}
    write_storage(page, url, old)
    player = Player(page).visit(url)

    def expect_games(count):
        page.goto(url + "#stats")
        expect(player.element.locator(".past-games .entry")).to_have_count(count)
        eventually(lambda: [key[:7] for key in read_storage(page).get("totals", ())] == ["totals."])

    expect_games(2)
    first = min(old["games"])
    write_storage(
        page, url, {shelf: {"aa": old[shelf][first].replace(first, "aa")} for shelf in old}
    )
    expect_games(3)
