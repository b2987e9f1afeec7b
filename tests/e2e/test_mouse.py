from playwright.sync_api import expect

from tests.e2e.deducing import around


def test_the_first_click_opens_a_blank_and_all_around_it(player):
    player.click((3, 3))
    assert player.cells()[3, 3] == "blank"
    assert player.opened() >= set(around((3, 3)))


def test_a_cell_opens_where_the_button_is_released(player):
    player.hover((0, 0))
    player.page.mouse.down()
    assert (player.pressed(), player.opened()) == ({(0, 0)}, set())
    player.hover((9, 5))
    assert player.pressed() == {(9, 5)}
    player.page.mouse.up()
    assert (player.cells()[9, 5], player.pressed()) == ("blank", set())


def test_a_release_off_the_board_cancels(player):
    player.hover((0, 0))
    player.page.mouse.down()
    player.page.mouse.move(2, 2)
    player.page.mouse.up()
    assert (player.pressed(), player.opened()) == (set(), set())


def test_the_right_button_flags_on_press_and_opens_no_menu(player):
    player.page.evaluate("addEventListener('contextmenu', e => window.menu = !e.defaultPrevented)")
    player.hover((2, 2))
    player.page.mouse.down(button="right")
    assert player.having("flagged") == {(2, 2)}
    player.page.mouse.up(button="right")
    assert player.page.evaluate("window.menu") is False
    expect(player.counter).to_have_text("29")
    player.click((2, 2))
    assert player.opened() == set()


def test_ctrl_and_click_flags(player):
    player.cell((2, 2)).click(modifiers=["Control"])
    assert (player.having("flagged"), player.opened()) == ({(2, 2)}, set())


def test_every_way_to_chord(player):
    mouse = player.page.mouse
    for buttons in (["left"], ["middle"], ["left", "right"], ["right", "left"]):
        spot = player.find_spot()
        player.click(spot.one)
        assert not player.opened() & set(spot.safe)
        player.click(spot.mine, "right")
        player.hover(spot.one)
        for button in buttons:
            mouse.down(button=button)
        assert player.pressed() == set(spot.safe)
        for button in buttons:
            mouse.up(button=button)
        assert player.opened() >= set(spot.safe)
        assert player.pressed() == set()


def test_flag_then_chord_without_lifting_the_right_button(player):
    spot = player.find_spot()
    player.hover(spot.mine)
    player.page.mouse.down(button="right")
    player.hover(spot.one)
    player.page.mouse.down()
    player.page.mouse.up()
    player.page.mouse.up(button="right")
    assert player.opened() >= set(spot.safe)


def test_the_mouse_shows_its_own_controls_and_no_cursor(player):
    player.page.keyboard.press("ArrowLeft")
    player.click((3, 3))
    expect(player.element.locator(".controls")).to_contain_text("Right-click to flag")
    expect(player.cell((3, 3))).to_have_css("outline-style", "none")


def test_the_focus_follows_a_click(player):
    for cell in ((0, 0), (9, 7)):
        player.click(cell, "right")
        expect(player.cell(cell)).to_be_focused()
