import pytest
from playwright.sync_api import expect


@pytest.fixture
def player(phone):
    phone.choose("Easy")
    phone.choose("Arcade")
    return phone


@pytest.fixture
def finger(player):
    session = player.page.context.new_cdp_session(player.page)

    def touch(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    return touch


def test_a_game_is_won_by_taps(player):
    player.choose("Easy")
    player.win(player.tap)
    player.button("Play again").tap()
    expect(player.element.locator(".controls")).to_contain_text("Hold to flag")
    assert player.opened() == set()


def test_a_long_press_flags_before_the_finger_lifts_and_a_tap_chords(player, finger):
    spot = player.find_spot(player.tap)
    before = player.opened()
    finger("Start", player.point(spot.mine))
    expect(player.counter).to_have_text("29")
    finger("End")
    assert (player.having("flagged"), player.opened()) == ({spot.mine}, before)
    player.tap(spot.one)
    assert player.opened() >= set(spot.safe)


def test_the_release_of_a_long_press_that_removes_a_flag_opens_nothing(player, finger):
    for mines_left in ("29", "30"):
        finger("Start", player.point((2, 2)))
        expect(player.counter).to_have_text(mines_left)
        finger("End")
    assert player.opened() == set()


def test_the_buttons_move_flag_and_open(player):
    for name in ("Move up", "Move left", "Flag", "Move down", "Move down", "Move right", "Open"):
        player.element.get_by_role("group", name="Cursor").get_by_role("button", name=name).tap()
    assert (player.having("flagged"), player.cells()[7, 6]) == ({(6, 4)}, "blank")


@pytest.mark.parametrize("preset", ["Easy", "Arcade", "Hard", "Expert"])
def test_the_page_is_never_wider_than_the_phone(player, preset):
    player.choose(preset)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_drag_scrolls_and_opens_nothing(player, finger):
    player.choose_custom(60, 60, 500)
    x, y = player.point(player.cursor())
    before = player.grid.bounding_box()["x"]
    finger("Start", (x, y))
    for distance in range(20, 140, 20):
        finger("Move", (x - distance, y))
    finger("End")
    player.page.wait_for_function(
        "([grid, before]) => grid.getBoundingClientRect().x < before - 50",
        arg=[player.grid.element_handle(), before],
    )
    assert (player.having("blank", "flagged"), player.pressed()) == (set(), set())
