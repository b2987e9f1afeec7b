import re

from playwright.sync_api import expect

from tests.e2e.player import Player


def press(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)


def test_keys_work_without_a_click_and_win_a_game(page, url):
    player = Player(page).visit(url)
    press(player, "f")
    assert player.having("flagged") == {(7, 5)}
    player.choose_custom(6, 6, 4)
    player.win(player.open_by_keys)
    expect(player.voice).to_contain_text("You won in")


def test_arrows_and_wasd_move_a_visible_cursor(player):
    path = []
    for key in ("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "s", "d", "w", "a"):
        press(player, key)
        path.append(player.cursor())
    assert path == [(7, 4), (6, 4), (6, 5), (7, 5), (7, 6), (8, 6), (8, 5), (7, 5)]
    expect(player.cell((7, 5))).to_be_focused()
    expect(player.cell((7, 5))).to_have_css("outline-style", "solid")


def test_enter_opens_and_chords(player):
    spot = player.find_spot()
    player.click(spot.one)
    player.click(spot.mine, "right")
    player.open_by_keys(spot.one)
    assert player.opened() >= set(spot.safe)
    press(player, "n", "Enter")
    assert player.cells()[spot.one] == "blank"


def test_the_board_is_one_tab_stop_that_shows_the_cursor(player):
    player.click((0, 0), "right")
    press(player, "Shift+Tab")
    expect(player.grid.locator(":focus")).to_have_count(0)
    press(player, "Tab")
    expect(player.cell((0, 0))).to_be_focused()
    expect(player.cell((0, 0))).to_have_css("outline-style", "solid")
    press(player, "Tab")
    expect(player.grid.locator(":focus")).to_have_count(0)


def test_keys_in_a_field_or_with_a_modifier_are_left_alone(player):
    press(player, "Alt+f", "Control+ArrowLeft")
    player.button("Custom").click()
    press(player, "f", "a")
    expect(player.element.get_by_label("Width")).to_have_value("fa")
    assert (player.having("flagged"), player.cursor()) == (set(), (7, 5))


def test_the_accessibility_tree_is_a_grid_of_named_cells(player):
    press(player, "f")
    tree = player.grid.aria_snapshot()
    assert tree.startswith('- grid "Minefield, 16 by 12, 30 mines"')
    assert len(re.findall(r"- '?row\b", tree)) == 12
    assert len(re.findall(r'gridcell "hidden, row \d+, column \d+"', tree)) == 191
    assert 'gridcell "flagged, row 6, column 8"' in tree


def test_each_action_is_one_sentence(player):
    press(player, "f")
    expect(player.voice).to_have_text("Flagged row 6, column 8; 29 mines left.")
    press(player, "f", "Space")
    expect(player.voice).to_have_text(
        f"Opened {len(player.opened())} cells around row 6, column 8."
    )
    press(player, *["w"] * 6)
    expect(player.voice).to_have_text("Top edge.")
