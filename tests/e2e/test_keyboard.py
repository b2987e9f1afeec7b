import re

from playwright.sync_api import expect


def test_keys_work_without_a_click_and_win_a_game(player):
    player.press("f")
    assert player.having("flagged") == {(7, 5)}
    player.choose_custom(6, 6, 4)
    with player.hearing("You won in"):
        player.win(player.open_by_keys)


def test_arrows_and_wasd_move_a_visible_cursor(player):
    path = []
    for key in ("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "s", "d", "w", "a"):
        player.press(key)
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
    player.press("n", "Enter")
    assert player.cells()[spot.one] == "blank"


def test_the_board_is_one_tab_stop_that_shows_the_cursor(player):
    player.click((0, 0), "right")
    player.press("Shift+Tab")
    expect(player.grid.locator(":focus")).to_have_count(0)
    player.press("Tab")
    expect(player.cell((0, 0))).to_be_focused()
    expect(player.cell((0, 0))).to_have_css("outline-style", "solid")
    player.press("Tab")
    expect(player.grid.locator(":focus")).to_have_count(0)


def test_keys_in_a_field_or_with_a_modifier_are_left_alone(player):
    player.press("Alt+f", "Control+ArrowLeft")
    player.choose("Custom")
    player.press("Tab", "f", "a")
    expect(player.element.get_by_role("textbox", name="Width")).to_have_value("fa")
    player.press("Escape")
    assert (player.having("flagged"), player.cursor()) == (set(), (7, 5))


def test_the_accessibility_tree_is_a_grid_of_named_cells(player):
    player.press("f")
    tree = player.grid.aria_snapshot()
    assert tree.startswith('- grid "Minefield, 16 by 12, 30 mines"')
    assert len(re.findall(r"- '?row\b", tree)) == 12
    assert len(re.findall(r'gridcell "hidden, row \d+, column \d+"', tree)) == 191
    assert 'gridcell "flagged, row 6, column 8"' in tree


def test_home_end_and_the_page_keys(player):
    path = []
    for key in ("Home", "PageUp", "End", "PageDown"):
        player.press(key)
        path.append(player.cursor())
    assert path == [(0, 5), (0, 0), (15, 0), (15, 11)]
    player.choose_custom(60, 60, 500)
    player.press("PageDown", "End")
    x, y = player.cursor()
    assert (x, 35 < y < 59) == (59, True)
    expect(player.cell((x, y))).to_be_in_viewport(ratio=1)


def test_space_and_f_follow_whichever_moved_last(player):
    player.hover((1, 1))
    player.press("f", "ArrowRight", "f")
    assert player.having("flagged") == {(1, 1), (2, 1)}
    player.hover((12, 9))
    player.press("Space")
    assert player.cells()[12, 9] == "blank"


def test_a_dialog_takes_the_keys_and_gives_the_focus_back(player):
    player.press("?")
    expect(player.element.get_by_role("dialog", name="Keys")).to_contain_text(
        "Next unfinished number"
    )
    player.press("f", "Escape")
    expect(player.cell((7, 5))).to_be_focused()
    assert player.having("flagged") == set()
    player.button("Menu").press("Enter")
    player.button("Settings").press("Enter")
    expect(player.element.get_by_role("dialog", name="Settings")).to_be_visible()
    player.press("Escape")
    expect(player.button("Menu")).to_be_focused()


def test_a_place_with_no_board_takes_the_focus_and_escape_returns_it_to_the_board(player):
    for place in ("Learn", "Stats"):
        player.element.get_by_role("navigation").get_by_role("button", name=place).press("Enter")
        expect(player.element.get_by_role("region", name=place)).to_be_focused()
        player.press("f", "Escape")
        expect(player.cell((7, 5))).to_be_focused()
    assert player.having("flagged") == set()


def test_the_focus_outlives_a_button_that_goes_and_a_change_of_size(player):
    player.click(player.find_spot().mine)
    player.button("Play again").press("Enter")
    expect(player.grid.locator(":focus")).to_have_count(1)
    player.choose_custom(4, 4, 1)
    expect(player.cell((1, 1))).to_be_focused()
    player.choose("Expert")
    player.press(*"++")
    expect(player.button("Pan left")).to_be_visible()
    player.button("Pan left").focus()
    player.page.set_viewport_size({"width": 2600, "height": 1500})
    expect(player.grid.locator(":focus")).to_have_count(1)
