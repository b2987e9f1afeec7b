"""What holds for every sheet, and for the levels of the settings."""

import pytest
from playwright.sync_api import expect

from tests.e2e.drivers import eventually
from tests.e2e.fingers import Fingers
from tests.e2e.pages import watched_page
from tests.e2e.player import PHONE, STILL, Player, centre
from tests.e2e.tour_of_sheets import ALLOW_COPYING, REFUSE_TO_COPY

SMALL_PHONE = {"width": 360, "height": 660}
RAISE_A_KEYBOARD = """([height, offsetTop]) => {
  for (const [name, value] of Object.entries({ height, offsetTop }))
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""
"""Does what a phone does for its keyboard, which no desktop's browser can be made to show."""
FITS = "sheet => sheet.scrollHeight <= sheet.clientHeight"
PLACES = """dialog => [...dialog.querySelectorAll("button, input")]
  .map(control => control.getBoundingClientRect().top)"""


@pytest.fixture
def phone(browser, url):
    with watched_page(browser, PHONE | STILL | {"viewport": SMALL_PHONE}) as page:
        yield Player(page).visit(url)


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_a_phones_sheets_stand_on_its_bottom_edge_and_keep_still(phone):
    phone.running_game(phone.tap)
    game = phone.cells()
    phone.list_boards()
    places = phone.dialog.evaluate(PLACES)
    phone.pick("No guess", "Simple")
    expect(phone.dialog.get_by_role("status")).to_be_in_viewport(ratio=1)
    expect(phone.dialog.get_by_role("status")).to_contain_text("your next game")
    assert (phone.dialog.evaluate(PLACES), bottom(phone.dialog)) == (places, 660)
    phone.tap(min(phone.having("hidden"), key=lambda cell: cell[1]))
    expect(phone.dialog).to_be_hidden()
    assert phone.cells() == game

    phone.wait_for_history()
    phone.press("n")
    phone.use(phone.button("Menu"))
    expect(phone.button("Unfinished games")).to_be_visible()
    assert phone.dialog.evaluate(FITS)
    phone.pick("Settings")
    assert phone.dialog.evaluate(FITS)


def test_a_finger_pulls_a_sheet_down_and_one_that_is_let_go_too_soon_stays(phone):
    fingers = Fingers(phone.page)
    phone.list_boards()
    x, y = centre(phone.dialog.get_by_role("heading"))
    for pulled, stays in ((40, True), (120, False)):
        fingers.down((x, y))
        fingers.move((x, y + pulled))
        eventually(lambda pulled=pulled: bottom(phone.dialog) == 660 + pulled)
        fingers.up()
        expect(phone.dialog).to_be_visible(visible=stays)
        eventually(lambda stays=stays: not stays or bottom(phone.dialog) == 660)
    assert phone.opened() == set()


def test_close_stays_in_view_on_a_short_screen_and_above_a_keyboard(phone):
    close = phone.dialog.get_by_role("button", name="Close")
    phone.from_menu("Keys")
    for width, height in ((740, 360), (320, 256), (360, 660)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.dialog.get_by_text("Move the mouse").scroll_into_view_if_needed()
        expect(close).to_be_in_viewport(ratio=1)
    phone.page.evaluate(RAISE_A_KEYBOARD, [300, 200])
    assert 200 <= close.bounding_box()["y"] < bottom(phone.dialog) <= 500


def test_escape_and_both_backs_go_up_one_level_and_close_leaves_them_all(player):
    def arrive(name, focused):
        expect(player.dialog).to_have_accessible_name(name)
        expect(player.button(focused)).to_be_focused()
        player.page.wait_for_function(f"navigation.currentEntry.index == {first + depths[name]}")

    depths = {"Settings": 1, "Controls and keys": 2}
    first = player.page.evaluate("navigation.currentEntry.index")
    player.from_menu("Settings")
    expect(player.dialog.get_by_role("button", name="Back", exact=True)).to_be_hidden()
    for go_up in (
        lambda: player.press("Escape"),
        lambda: player.pick("Back$"),
        player.page.go_back,
    ):
        player.pick("Controls and keys", "All keys")
        go_up()
        arrive("Controls and keys", "All keys")
        go_up()
        arrive("Settings", "Controls and keys")
    player.pick("Controls and keys", "All keys")
    player.close_sheet()
    expect(player.dialog).to_be_hidden()
    assert player.page.evaluate("navigation.currentEntry.index") == first


def test_a_desktops_menu_drops_from_its_button(player):
    player.use(player.button("Menu"))
    button = player.element.locator(".top [data-command=menu]")
    assert 0 <= player.dialog.bounding_box()["y"] - bottom(button) < 10
    expect(player.dialog).to_be_in_viewport(ratio=1)


def test_a_new_key_plays_and_is_named_at_once_and_on_the_next_visit(player):
    def change(row, key):
        player.pick(row)
        player.press(key)
        expect(player.dialog).to_have_accessible_name("Controls and keys")

    player.from_menu("Settings")
    player.pick("Controls and keys")
    change("Key to open", "e")
    change("Key to flag", "Space")
    player.close_sheet()
    for _ in ("at once", "on the next visit"):
        for setting, name in (("open-key", "E"), ("flag-key", "Space")):
            assert set(player.page.locator(f"[data-key={setting}]").all_text_contents()) == {name}
        player.reload()
    player.press("f", "Space")
    assert player.having("flagged") == {player.cursor()}
    player.press("Space", "e")
    assert player.cursor() in player.opened()


def test_a_text_that_the_browser_will_not_copy_is_shown_selected(player, request):
    player.win_at_one_click()
    player.from_menu("Share")
    link = player.copy("play this board")
    player.page.evaluate(REFUSE_TO_COPY)
    request.addfinalizer(lambda: player.page.evaluate(ALLOW_COPYING))  # Tests share the page.
    player.pick("A link to play")
    field = player.dialog.get_by_role("textbox")
    expect(field).to_be_focused()
    assert field.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == link
