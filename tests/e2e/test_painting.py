"""What a press has the browser do before the paint, and what follows it."""

import json

from playwright.sync_api import expect

from tests.e2e.player import link_to

AS_THE_PRESS_ENDS = """game => addEventListener("mousedown", () => {
  const find = selector => game.shadowRoot.querySelector(selector);
  const flag = find("[role=gridcell][data-face=flag]");
  window.seen = [flag?.ariaColIndex, find(".counter").textContent, find(".voice").textContent];
}, { once: true })"""
STYLE_CHANGES = "disabled-by-default-devtools.timeline.invalidationTracking"
SCROLL_A_ROW = """view => new Promise(done => {
  view.scrollBy(0, 28);
  requestAnimationFrame(() => requestAnimationFrame(done));
})"""


def test_the_board_and_the_counter_change_at_once_and_the_words_follow(player):
    player.element.evaluate(AS_THE_PRESS_ENDS)
    player.page.mouse.click(*player.point((2, 1)), button="right")
    expect(player.voice).to_contain_text("Flagged row 2, column 3.")
    assert player.page.evaluate("seen") == ["3", "29", ""]
    expect(player.cell((2, 1))).to_have_accessible_name("flagged, row 2, column 3")


def restyled(player, act):
    """Return how often an element's style became stale."""
    browser = player.page.context.browser
    browser.start_tracing(page=player.page, categories=[STYLE_CHANGES])
    act()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return sum(each["name"] == "StyleRecalcInvalidationTracking" for each in events)


def test_a_move_and_a_scroll_restyle_few_cells(player):
    """A `:has()` around the board, or a rule such as `div + div`, has them all restyled."""
    player.choose_custom(100, 100, 999)
    x, y = player.cursor()
    player.click((x, y), "right")
    most = len(player.cells()) / 2
    # The rules of the page around the game add to what a `:has()` within it restyles.
    sheet = "document.styleSheets[0]"
    player.page.evaluate(f"{sheet}.insertRule('p:has(b) div {{ color: red }}')")
    player.click((x + 1, y), "right")
    assert 0 < restyled(player, lambda: player.click((x + 2, y), "right")) < most
    player.page.evaluate(f"{sheet}.deleteRule(0)")
    viewport = player.element.locator(".viewport")
    viewport.evaluate(SCROLL_A_ROW)
    assert 0 < restyled(player, lambda: viewport.evaluate(SCROLL_A_ROW)) < most


def test_only_the_row_of_the_fatal_mine_lets_its_ring_out(player):
    player.follow(link_to("..*.", "..*.", "..*."))
    expect(player.grid.locator(".start")).to_be_visible()
    player.click((0, 0))
    player.click((2, 1))
    rows = player.grid.get_by_role("row")
    expect(rows.nth(1)).to_have_css("contain", "size layout")
    expect(rows.nth(0)).to_have_css("contain", "strict")
    player.press("z")
    expect(rows.nth(1)).to_have_css("contain", "strict")
