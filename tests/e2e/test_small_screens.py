import re
from itertools import permutations

import pytest
from playwright.sync_api import expect

from minesweeper.rules.board import PRESETS
from tests.e2e.fingers import Fingers
from tests.e2e.pacing import at_one_moment, in_no_time
from tests.e2e.player import PHONE, centre, settings
from tests.e2e.tour import lose_with_a_long_reason, parts

ZOOMED = {"viewport": {"width": 320, "height": 200}}
# Only a board and a table may need to be scrolled sideways.
# A game takes its host's font, so it is measured in a wide one and then in the page's own.
TOO_WIDE = """host => ['Verdana, "DejaVu Sans"', ""].flatMap(font => {
  host.style.fontFamily = font;
  return [
    document.documentElement,
    ...host.shadowRoot.querySelectorAll("dialog, .page, .bar, .tray, .messages, button"),
  ].filter(part => part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1)
    .map(part => `${font} ${part.outerHTML.slice(0, 80)}`);
})"""
SIDES_WITH_A_SIGN = """async host => {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return ["up", "down", "left", "right"].filter(side =>
    getComputedStyle(host.shadowRoot.querySelector(`.more.${side}`)).visibility == "visible");
}"""


@pytest.fixture
def player(phone):
    return phone


def goes_on(player):
    return set(player.ask(SIDES_WITH_A_SIGN))


def test_every_preset_fits_the_phone(player):
    for preset, board in PRESETS.items():
        player.choose(preset)
        box = player.grid.bounding_box()
        assert max(player.cells()) == (board.height - 1, board.width - 1)
        assert 0 <= box["x"] < box["x"] + box["width"] <= 360, preset
        assert player.page.evaluate("document.documentElement.scrollWidth") == 360, preset
        assert goes_on(player) == set(), preset
        expect(player.switch("Flag mode")).to_be_in_viewport(ratio=1)


def test_keys_and_speech_follow_the_turned_board_and_the_game_survives_a_turn(player):
    player.tap((2, 9))
    expect(player.voice).to_contain_text("around row 10, column 3")
    player.press("ArrowRight")
    expect(player.grid.locator(":focus")).to_have_accessible_name(re.compile("row 10, column 4"))
    upright = player.cells()
    player.page.set_viewport_size({"width": 740, "height": 360})
    expect(player.voice).to_contain_text("now 16 columns by 12 rows")
    assert player.cells() == {(y, 11 - x): state for (x, y), state in upright.items()}
    expect(player.cell((9, 8))).to_be_focused()
    player.page.set_viewport_size(PHONE["viewport"])
    expect(player.cell((3, 9))).to_be_focused()


def test_one_preset_fills_the_screen_with_comfortable_cells(player):
    player.choose("Fill")
    box = player.grid.bounding_box()
    size, frame = player.cell_size(), player.element.locator(".field").bounding_box()
    assert size >= 34
    for side in ("width", "height"):
        assert 0 < frame[side] - box[side] < 2 * size
    assert box["height"] > 460
    assert goes_on(player) == set()


def test_a_drag_pans_shows_where_the_board_goes_on_and_opens_nothing(player):
    player.choose_custom(60, 60, 500)
    assert goes_on(player) == {"up", "down", "left", "right"}
    (x, y), before = player.point(player.cursor()), player.grid.bounding_box()["x"]
    Fingers(player.page).drag(*((x - distance, y) for distance in range(0, 140, 20)))
    player.page.wait_for_function(
        "([grid, before]) => grid.getBoundingClientRect().x < before - 50",
        arg=[player.grid.element_handle(), before],
    )
    assert (player.having("blank", "flagged"), player.pressed()) == (set(), set())


def test_buttons_pan_and_the_counter_clock_and_cursor_stay_in_view(visit):
    desktop = visit()
    desktop.choose_custom(60, 60, 500)
    for _ in range(5):
        desktop.button("Pan left").click()
        desktop.button("Pan down").click()
    assert goes_on(desktop) == {"up", "right"}
    expect(desktop.grid.locator('[tabindex="0"]')).to_be_in_viewport(ratio=0.9)
    for gauge in (desktop.counter, desktop.clock):
        expect(gauge).to_be_in_viewport(ratio=1)
    assert desktop.having("blank", "flagged") == set()


def test_on_a_phone_the_cursors_buttons_pan_with_no_drag(player):
    player.choose_custom(60, 60, 500)
    player.button("Cursor").tap()
    for button in ("Move left", "Move down"):
        place = centre(player.button(button))
        for _ in range(30):
            player.page.touchscreen.tap(*place)
    assert (player.cursor(), goes_on(player)) == ((0, 59), {"up", "right"})
    for part in (player.cell((0, 59)), player.counter, player.clock):
        expect(part).to_be_in_viewport(ratio=1)
    assert player.having("blank", "flagged") == set()


@pytest.mark.parametrize("hesitation_s", [0, 1])
@pytest.mark.parametrize("mode", ["dig", "flag"])
def test_a_pinch_zooms_about_the_fingers_and_plays_nothing(player, mode, hesitation_s):
    player.choose_custom(60, 60, 500)
    if mode == "flag":
        player.switch("Flag mode").tap()
    (x, y), finger = player.point((29, 29)), Fingers(player.page)
    with in_no_time(player.page):
        finger.down((x - 30, y))
        finger.down((x - 30, y), (x + 30, y))
    finger.hesitate(hesitation_s)
    for reach in range(35, 65, 5):
        finger.move((x - reach, y), (x + reach, y))
    finger.up()
    expect(player.grid).to_have_css("font-size", "56px")
    assert player.point((29, 29)) == pytest.approx((x, y), abs=3)
    assert player.having("blank", "flagged") == set()
    assert player.page.evaluate("visualViewport.scale") == 1
    expect(player.button("Fit to the screen")).to_be_visible()


def test_a_tap_straight_after_a_pinch_is_played(player):
    player.choose_custom(60, 60, 500)
    (x, y), finger = player.point((29, 29)), Fingers(player.page)
    with at_one_moment(player.page):
        finger.down((x - 30, y), (x + 30, y))
        for reach in range(35, 65, 5):
            finger.move((x - reach, y), (x + reach, y))
        finger.up()
        expect(player.grid).to_have_css("font-size", "56px")
        player.tap((29, 29))
    expect(player.cell((29, 29))).not_to_have_attribute("data-face", "hidden")


def test_the_chosen_size_is_remembered_until_the_board_is_fitted_again(player):
    expect(player.button("Zoom in")).to_be_hidden()
    player.choose("Expert")
    fitted = player.cell_size()
    player.button("Zoom in").tap()
    zoomed = player.cell_size()
    assert player.reload().cell_size() == zoomed > fitted
    player.button("Fit to the screen").tap()
    assert player.cell_size() == fitted
    expect(player.button("Fit to the screen")).to_be_hidden()


@pytest.mark.parametrize("theme", ["light", "classic"])
def test_the_longest_counter_overlaps_nothing_on_the_narrowest_screen(visit, theme):
    player = visit({"viewport": {"width": 320, "height": 640}}, storage=settings(theme=theme))
    player.choose_custom(200, 200, 20_000)
    expect(player.counter).to_have_text("20000")
    shown = player.element.locator(".bar :is(.gauge > *, button):visible").all()
    boxes = [part.bounding_box() for part in shown]
    assert len(boxes) == 7
    for one, other in permutations(boxes, 2):
        if one["x"] <= other["x"] < one["x"] + one["width"]:
            assert abs(one["y"] - other["y"]) >= min(one["height"], other["height"])
    assert max(box["x"] + box["width"] for box in boxes) <= 320


def test_every_place_in_the_menu_is_in_view_on_a_phones_side(visit):
    player = visit(PHONE | {"viewport": {"width": 740, "height": 360}})
    player.use(player.button("Menu"))
    expect(player.dialog.get_by_role("button", name="Settings")).to_be_visible()
    for row in player.dialog.get_by_role("button").all():
        expect(row).to_be_in_viewport(ratio=0.99)


def test_at_400_percent_zoom_nothing_covers_the_cursor(visit):
    player = visit(ZOOMED)
    player.choose("Expert")
    for key in ("End", "PageDown", "PageDown", "PageDown", "Home", "PageUp", "PageUp"):
        player.press(key)
        player.page.mouse.click(*player.point(player.cursor()), button="right")
        player.press("f")
        expect(player.voice).to_contain_text("Removed the flag")


@pytest.mark.parametrize("part", parts())
def test_at_400_percent_zoom_nothing_widens_the_page(visit, part):
    player = visit(ZOOMED)
    too_wide = {name: player.ask(TOO_WIDE) for name in parts()[part](player)}
    assert {name: found for name, found in too_wide.items() if found} == {}


def test_a_long_reason_is_folded_between_two_lines(player):
    lose_with_a_long_reason(player)
    expect(player.button("Read all")).to_be_visible()
    reason = player.result.locator(".verdict")
    cover = "button => parseFloat(getComputedStyle(button, '::before').top)"
    fold = player.button("Read all").bounding_box()["y"] + player.button("Read all").evaluate(cover)
    line = reason.evaluate("text => parseFloat(getComputedStyle(text).lineHeight)")
    lines = (fold - reason.bounding_box()["y"]) / line
    assert lines == pytest.approx(max(1, round(lines)), abs=0.03)


def test_a_long_reason_opens_in_full_at_its_own_size_and_moves_nothing(player):
    lose_with_a_long_reason(player)
    reason, board = player.result.locator(".verdict"), player.grid.bounding_box()
    expect(reason).not_to_be_in_viewport(ratio=1)
    player.button("Read all").tap()
    expect(reason).to_be_in_viewport(ratio=1)
    expect(reason).to_have_css("font-size", "15px")
    assert player.grid.bounding_box() == board
    player.button("Less").tap()
    expect(reason).not_to_be_in_viewport(ratio=1)
    player.button("Play again").tap()
    expect(player.button("Read all")).to_be_hidden()
