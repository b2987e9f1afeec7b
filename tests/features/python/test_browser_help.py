"""What only a browser can show of the help for a learner, and of the place on a phone."""

import pytest
from playwright.sync_api import expect

from minesweeper.features.python.links import bot_link
from tests.bots.test_slips import HEAD, WHAT_TO_WRITE
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, PHONE, STILL
from tests.features.python.programmer import Programmer

SOURCE = "def move(position):\n    print(position)\n    return position.hidden()[0]\n"
EACH_SLIP = f"""\
from minesweeper import api
from minesweeper.bots.script import load
from minesweeper.wording.bots import fault
told = 0
for code, advice in {WHAT_TO_WRITE!r}.items():
    try:
        api.score(load({HEAD!r} + code, "other.py"))
    except api.BotError as error:
        told += 1
        assert advice in fault(error), (code, fault(error))
print(told, "told")
"""
FITS = "box => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight"


@pytest.fixture
def linked(fast_browser, url, request):
    with watched_page(fast_browser, request.param | STILL) as page:
        yield Programmer(page).visit(url + bot_link("gift.py", SOURCE))


@pytest.mark.parametrize("linked", [DESKTOP], indirect=True, ids=["desktop"])
def test_a_link_opens_in_an_editor_that_completes_and_explains(linked):
    expect(linked.report).to_contain_text("“gift.py” came from a link")
    assert linked.page.url.endswith("#python")
    expect(linked.reference).to_contain_text("position.around(cell, face)")
    linked.editor.click()
    linked.press("Control+End")
    linked.page.keyboard.type("n = position.nei")
    option = linked.element.get_by_role("option", name="grid.neighbours(cell)")
    expect(option).to_contain_text("the cells that touch")
    # Between two keys, the last list stays in sight but takes no click.
    expect(linked.element.locator(".cm-tooltip-autocomplete-disabled")).to_have_count(0)
    option.click()
    linked.page.keyboard.type("3")
    linked.press("Tab")
    linked.page.keyboard.type("[0]")
    expect(linked.editor.locator(".cm-line").last).to_have_text(
        "n = position.grid.neighbours(3)[0]"
    )
    linked.editor.get_by_text("hidden").hover()
    expect(linked.element.locator(".cm-tooltip")).to_contain_text("neither open nor flagged")

    linked.use(linked.button("Board and files"))
    linked.dialog.get_by_role("textbox").fill("mine")
    linked.press("Enter")
    expect(linked.dialog.get_by_role("textbox")).to_have_value("mine.py")
    linked.press("Escape")

    linked.write(EACH_SLIP)  # The page's Python is newer, and words its errors otherwise.
    linked.run("Step", "needs a function")
    expect(linked.printed).to_have_text(f"{len(WHAT_TO_WRITE)} told")


@pytest.mark.parametrize("linked", [PHONE], indirect=True, ids=["phone"])
def test_a_phone_has_the_whole_board_a_readable_score_and_the_reference_a_tap_away(linked):
    linked.page.set_viewport_size({"width": 360, "height": 660})
    linked.option("Expert")
    linked.use(linked.dialog.get_by_role("button", name="20", exact=True))
    linked.press("Escape")
    board = linked.grid.bounding_box()
    assert (board["width"], board["height"]) == (30 * 11, 16 * 11)
    assert linked.element.locator(".viewport").evaluate(FITS)
    linked.run("Step", "It played")
    linked.use(linked.element.get_by_text("What your bot printed"))
    assert linked.printed.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert linked.printed.bounding_box()["height"] > 16 * 9
    linked.option("Beginner")
    linked.press("Escape")
    linked.run("Score", "Your bot won")
    assert linked.report.bounding_box()["width"] > 320
    expect(linked.report.locator(".bars")).to_be_in_viewport(ratio=1)
    assert linked.report.evaluate(FITS)
    expect(linked.printed).to_contain_text("? ?")
    expect(linked.printed).to_be_in_viewport(ratio=1)
    linked.use(linked.element.get_by_text("What your bot printed"))

    expect(linked.reference).to_be_hidden()
    linked.use(linked.button("Reference"))
    expect(linked.reference).to_be_visible()
    expect(linked.editor).to_be_visible()

    linked.select("Bot", "Exercises")
    linked.use(linked.button("Exercise 3"))
    linked.run("Check", "Look at the ringed")
    assert linked.grid.bounding_box()["width"] >= 9 * 19
    assert linked.report.evaluate(FITS)
    assert linked.editor.bounding_box()["width"] < 336


@pytest.mark.parametrize("linked", [DESKTOP], indirect=True, ids=["desktop"])
def test_a_laptop_has_the_whole_score_and_wide_prints_and_a_review_with_no_clock(linked):
    linked.page.set_viewport_size({"width": 1366, "height": 650})
    linked.score_only_20()
    linked.run("Score", "Your bot won")
    assert linked.report.evaluate(FITS)
    assert linked.printed.bounding_box()["width"] > 500
    linked.use(linked.button("Review"))
    expect(linked.button("Play from here")).to_be_visible()
    expect(linked.element.locator(".gauge.time")).to_be_hidden()
    expect(linked.element.locator(".tray > .offline")).to_have_css("display", "none")
