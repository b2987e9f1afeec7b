from playwright.sync_api import expect

from tests.e2e.player import Player

REMOVE_AT_A_CLICK = """game => {
  window.heard = [];
  for (const kind of ["gamestart", "gameend"]) game.addEventListener(kind, () => heard.push(kind));
  addEventListener("click", () => game.remove(), { once: true });
}"""


def page_listeners(page):
    session = page.context.new_cdp_session(page)
    found = []
    for target in ("window", "document"):
        handle = session.send("Runtime.evaluate", {"expression": target})["result"]["objectId"]
        found += session.send("DOMDebugger.getEventListeners", {"objectId": handle})["listeners"]
    return sorted(listener["type"] for listener in found)


def test_two_games_keep_apart_and_one_leaves_nothing_behind(player):
    page = player.page
    first = Player(page, page.locator("mine-sweeper").first)
    first.click((0, 0), "right")
    before = page_listeners(page)

    page.evaluate("document.querySelector('main').append(document.createElement('mine-sweeper'))")
    second = Player(page, page.locator("mine-sweeper").nth(1))
    second.element.scroll_into_view_if_needed()
    second.ready()
    second.cell((7, 5)).click()
    page.keyboard.press("ArrowLeft")
    assert (first.opened(), first.cursor(), second.cursor()) == (set(), (0, 0), (6, 5))
    assert second.having("flagged") == set()
    assert page_listeners(page) != before

    second.element.evaluate("element => element.remove()")
    assert page_listeners(page) == before
    first.cell((1, 1)).click(button="right")
    expect(first.counter).to_have_text("28")


def test_a_host_that_removes_the_game_at_a_click_still_hears_of_that_move(player):
    player.choose_custom(4, 4, 7)
    player.element.evaluate(REMOVE_AT_A_CLICK)
    player.page.mouse.click(*player.point((1, 1)))
    player.page.wait_for_function("() => heard.length == 2")
    assert player.page.evaluate("heard") == ["gamestart", "gameend"]
    player.reload()  # Tests share the page.
