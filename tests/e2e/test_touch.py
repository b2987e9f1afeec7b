import pytest
from playwright.sync_api import expect

from tests.e2e.drivers import eventually
from tests.e2e.fingers import Fingers
from tests.e2e.pacing import in_no_time
from tests.e2e.player import DESKTOP, PHONE


@pytest.fixture
def player(phone):
    return phone


def test_a_game_is_won_by_taps(player):
    player.choose("Easy")
    player.win(player.tap)
    player.button("Play again").tap()
    expect(player.element.locator(".controls")).to_contain_text("Hold to flag")
    assert player.opened() == set()


def test_a_long_press_flags_before_the_finger_lifts_and_a_tap_chords(player):
    spot = player.find_spot(player.tap)
    before, finger = player.opened(), Fingers(player.page)
    finger.down(player.point(spot.mine))
    expect(player.counter).to_have_text("29")
    finger.up()
    assert (player.having("flagged"), player.opened()) == ({spot.mine}, before)
    player.tap(spot.one)
    assert player.opened() >= set(spot.safe)


def test_the_release_of_a_long_press_that_removes_a_flag_opens_nothing(player):
    finger = Fingers(player.page)
    for mines_left in ("29", "30"):
        finger.down(player.point((2, 2)))
        expect(player.counter).to_have_text(mines_left)
        finger.up()
    assert player.opened() == set()


def test_a_pinch_that_is_given_up_or_gripped_again_plays_nothing(player):
    player.switch("Flag mode").tap()
    one, other, fingers = player.point((2, 6)), player.point((9, 6)), Fingers(player.page)
    fingers.down(one, other)
    fingers.hesitate(1)
    fingers.up()
    assert player.having("blank", "flagged") == set()

    size, nearer = player.cell_size(), (other[0] - 60, other[1])
    with in_no_time(player.page):
        fingers.down(one, other)
        fingers.move(one, nearer)
    eventually(lambda: player.cell_size() < size)
    fingers.up(one)
    fingers.down(player.point((5, 12)), nearer)
    fingers.up()
    assert player.having("blank", "flagged") == set()
    player.tap((5, 5))
    assert player.having("flagged") == {(5, 5)}


def test_the_buttons_move_flag_and_open(player):
    player.button("Cursor").tap()
    expect(player.cell((6, 7))).to_have_css("outline-style", "solid")
    for name in ("Move up", "Move left", "Flag", "Move down", "Move down", "Move right", "Open"):
        player.element.get_by_role("button", name=name, exact=True).tap()
    assert (player.having("flagged"), player.cells()[6, 8]) == ({(5, 6)}, "blank")


def test_in_flag_mode_a_tap_flags_a_long_press_digs_and_a_number_chords(player):
    spot, finger = player.find_spot(player.tap), Fingers(player.page)
    player.switch("Flag mode").tap()
    player.tap(spot.mine)
    assert player.having("flagged") == {spot.mine}
    finger.down(player.point(spot.safe[0]))
    expect(player.cell(spot.safe[0])).not_to_have_attribute("data-face", "hidden")
    finger.up()
    player.tap(spot.one)
    assert (player.opened() >= set(spot.safe), player.having("flagged")) == (True, {spot.mine})
    player.button("New game").tap()
    expect(player.switch("Flag mode")).not_to_be_checked()


@pytest.mark.parametrize("after_menu", ["wait", "cancel"])
def test_a_long_press_shows_a_ring_buzzes_and_makes_one_flag_despite_a_menu(visit, after_menu):
    player = visit(PHONE, is_animated=True)
    player.page.evaluate("window.buzzes = 0; navigator.vibrate = () => buzzes++; 0")
    player.set("Time to hold", 1000)
    finger, ring, point = (
        Fingers(player.page),
        player.element.locator(".hold svg"),
        player.point((2, 2)),
    )
    with in_no_time(player.page):
        finger.down(point)
        box = ring.bounding_box()
        expect(ring.locator("circle").last).to_have_css("animation-duration", "1s")
        player.cell((2, 2)).dispatch_event("contextmenu")  # As Android does, but not a desktop.
        if after_menu == "cancel":
            finger.cancel()
    centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert centre == pytest.approx(point, abs=2)
    expect(player.counter).to_have_text("29")
    player.cell((2, 2)).dispatch_event("contextmenu")
    if after_menu == "wait":
        finger.up()
    expect(ring).to_be_hidden()
    assert (player.having("flagged"), player.opened()) == ({(2, 2)}, set())
    assert player.page.evaluate("buzzes") == 1


def test_a_double_tap_neither_zooms_nor_selects(player):
    player.tap((3, 3))
    player.tap((3, 3))
    assert player.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    expect(player.element.locator(".viewport")).to_have_css("touch-action", "pan-x pan-y")


def test_a_second_tap_on_flag_leaves_flag_on(phone):
    switch = phone.switch("Flag mode")
    for half, is_on in (("Flag", True), ("Flag", True), ("Dig", False), ("Dig", False)):
        switch.get_by_text(half).tap()
        expect(switch).to_be_checked(checked=is_on)


def test_finger_mouse_and_pen_take_turns_on_one_laptop(visit):
    player = visit(DESKTOP | {"has_touch": True})
    session = player.page.context.new_cdp_session(player.page)

    def pen(kind, point):
        x, y = point
        press = {"x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
        session.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", **press})

    player.switch("Flag mode").tap()  # Where a press played twice would undo itself.
    player.tap((0, 0))
    player.click((1, 0))
    point = player.point((2, 0))
    with in_no_time(player.page):
        pen("Pressed", point)
        pen("Released", point)
    player.tap((3, 0))
    assert player.having("flagged") == {(0, 0), (1, 0), (2, 0), (3, 0)}
    pen("Pressed", player.point((9, 9)))
    expect(player.cell((9, 9))).to_have_attribute("data-face", "0")
