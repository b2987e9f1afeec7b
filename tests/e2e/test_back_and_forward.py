from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.e2e import chromium
from tests.e2e.drivers import WebKit, eventually
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, GRID, READ_CELLS, Player
from tests.feature_steps import feature_modules
from tests.features.analysis.solver_page import more, paste

ASK_FOR_LOCKS = "void navigator.locks.query().then(locks => window.held = locks.held.length)"
NOTE_RETURNS = "addEventListener('pageshow', event => window.wasKept = event.persisted)"
COUNT_FINALIZERS = "finalizers = 0; FinalizationRegistry.prototype.register = () => finalizers++"


def test_back_and_forward_go_through_the_places_and_lose_nothing(player, url):
    page = player.page
    player.running_game()
    trail = [("", player.cells())]
    trail += [feature.stop_by(player) for feature in feature_modules("stop")]
    player.go("Learn")
    player.use(player.button("How to play"))
    player.click((1, 0), "right")
    lesson = player.cells()
    player.go("Solver")
    paste(player, "5x2x2\nHHHHH\n11211")
    text = player.dialog.get_by_role("textbox")
    expect(player.grid).to_have_attribute("aria-colcount", "5")
    position = player.cells()
    player.go("Stats")
    expect(page).to_have_url(url + "#stats")

    def resumed_board():
        if player.button("Resume").is_visible():
            player.use(player.button("Resume"))
        return player.cells()

    def arrive(step, address, shown):
        step()
        expect(page).to_have_url(url + address)
        if isinstance(shown, str):
            expect(player.element.get_by_role("region", name=shown)).to_be_visible()
        else:
            eventually(lambda: resumed_board() == shown, seconds=20)

    trail += [("#learn", "Learn"), ("#lesson=basics", lesson)]
    trail += [("#solver", position), ("#stats", "Stats")]
    for stop in reversed(trail[:-1]):
        arrive(page.go_back, *stop)
    for stop in trail[1:]:
        arrive(page.go_forward, *stop)

    arrive(page.go_back, *trail[-2])
    more(player, "Edit as text")
    text.fill("3x1x1\n1H")
    page.go_back()
    expect(player.button("Edit as text")).to_be_visible()
    player.wait_for_history()
    arrive(page.go_back, *trail[-2])
    expect(player.dialog).to_be_hidden()
    arrive(page.go_back, *trail[-3])
    arrive(page.go_forward, *trail[-2])
    more(player, "Edit as text")
    expect(text).to_have_value("3x1x1\n1H")


@pytest.fixture
def url_with_a_way_back(online):
    (online.folder / "away.html").write_text("<!doctype html><a href='./'>Play</a>")
    return online.url


def locks_held(evaluate):
    evaluate(ASK_FOR_LOCKS)
    return evaluate("window.held")


def go_to_kept_page(page, session, steps_back):
    """Go back by the browser, not by a script: one that is sent meanwhile gets no answer."""
    arrivals, obstacles = [], []
    session.on("Page.frameNavigated", lambda event: arrivals.append(event["type"]))
    session.on("Page.backForwardCacheNotUsed", lambda event: obstacles.append(event))
    session.send("Page.enable")
    entry = session.send("Page.getNavigationHistory")["entries"][-1 - steps_back]
    session.send("Page.navigateToHistoryEntry", {"entryId": entry["id"]})
    # Playwright hears events only during a call.
    eventually(lambda: page.wait_for_timeout(0) or arrivals, seconds=20)
    assert arrivals == ["BackForwardCacheRestore"], obstacles


def test_the_page_gives_the_collector_no_script_to_run(page, online):
    page.add_init_script(COUNT_FINALIZERS)
    Player(page).visit(online.url).running_game()
    assert page.evaluate("finalizers") == 0


def test_a_page_in_the_back_forward_cache_lets_go_of_its_game(
    playwright, online, url_with_a_way_back
):
    with (
        chromium.launch(
            playwright, keeps_pages=True, arguments=chromium.FOR_SHORT_VISITS
        ) as browser,
        watched_page(browser, DESKTOP) as page,
    ):
        player = Player(page).visit(url_with_a_way_back)
        # Chromium keeps no page that is left in the middle of a large download. This follows them.
        eventually(lambda: "/sw.js" in online.requests)
        player.running_game()
        game = player.cells()
        page.evaluate("document.querySelector('footer a').href = 'away.html'")
        page.get_by_role("link", name="Licences").click()
        page.get_by_role("link", name="Play").click()
        assert player.ready().cells() == game
        player.click(flagged := max(player.having("hidden")), "right")

        # Playwright loses track of a page that comes out of the cache, so the rest is by CDP.
        session = page.context.new_cdp_session(page)

        def evaluate(script):
            answer = session.send("Runtime.evaluate", {"expression": script, "returnByValue": True})
            return answer["result"].get("value")

        go_to_kept_page(page, session, steps_back=2)
        eventually(lambda: [*flagged, "flagged"] in evaluate(f"({READ_CELLS})({GRID})"), seconds=20)
        eventually(lambda: locks_held(evaluate) == 1, seconds=20)


def test_webkit_gets_its_lock_back_with_the_page(url_with_a_way_back, tmp_path):
    with ExitStack() as owner:
        browser = WebKit(owner, tmp_path)
        browser.visit(url_with_a_way_back)
        eventually(lambda: locks_held(browser.evaluate) == 1)
        eventually(lambda: browser.evaluate(f"{GRID}.querySelector('[role=gridcell]') != null"))
        browser.evaluate(NOTE_RETURNS)
        browser.visit(url_with_a_way_back + "away.html")
        eventually(lambda: locks_held(browser.evaluate) == 0, seconds=20)
        browser.go_back()
        eventually(lambda: browser.evaluate("window.wasKept"), seconds=20)
        browser.evaluate("delete window.held")
        eventually(lambda: locks_held(browser.evaluate) == 1, seconds=20)
