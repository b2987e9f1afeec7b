import re

from playwright.sync_api import expect


def test_a_win_flags_every_mine_and_leaves_the_board_in_view(player):
    player.choose("Easy")
    player.win()
    assert (len(player.having("mine")), len(player.opened())) == (10, 54)
    expect(player.counter).to_have_text("0")
    expect(player.result).to_contain_text(re.compile(r"\d:\d\d\.\d"))
    board, panel = player.grid.bounding_box(), player.result.bounding_box()
    assert panel["x"] >= board["x"] + board["width"]
    for part in (player.grid, player.result):
        expect(part).to_be_in_viewport(ratio=1)
    player.button("Play again").click()
    assert len(player.having("hidden")) == 64


def test_a_chord_over_a_wrong_flag_loses_and_shows_why(player):
    spot = player.find_spot()
    player.click(spot.safe[0], "right")
    player.click(spot.one)
    expect(player.result).to_contain_text("You hit a mine")
    assert (len(player.having("mine")), player.having("wrong flag")) == (30, {spot.safe[0]})
    expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("^mine, exploded"))
    ended = player.cells()
    player.click(min(player.having("hidden")))
    assert player.cells() == ended


def test_hidden_cells_differ_only_in_their_place(player):
    player.running_game()
    markup = player.grid.locator('[aria-label^="hidden"]').evaluate_all(
        "cells => cells.map(cell => cell.outerHTML)"
    )
    assert len(markup) > 30
    assert len({re.sub(r"\d+| odd", "", cell) for cell in markup}) == 1


def test_a_stray_new_game_is_taken_back(player):
    player.running_game()
    before = player.cells()
    player.choose("Expert")
    player.click((5, 5))
    expect(player.button("Back to your last game")).to_be_in_viewport(ratio=1)
    player.button("Back to your last game").click()
    assert player.cells() == before
    expect(player.button("Board:")).to_have_accessible_name("Board: Arcade")
    player.list_boards()
    expect(player.dialog.locator(".presets [aria-pressed=true]")).to_have_count(1)
    expect(player.button("Arcade,")).to_have_attribute("aria-pressed", "true")


def test_a_preset_mounts_every_cell(player):
    for preset, cells, mines in [
        ("Beginner", 81, 10),
        ("Medium", 256, 40),
        ("Hard", 396, 65),
        ("Expert", 480, 99),
    ]:
        player.choose(preset)
        assert len(player.cells()) == cells
        expect(player.counter).to_have_text(str(mines))


def test_an_impossible_board_gets_its_range_and_the_game_stays(player):
    player.running_game()
    before = player.cells()
    for typed, field, allowed in [
        ((3, 10, 5), "Width", "4 to 200"),
        ((10, "<b>", 5), "Height", "4 to 200"),
        ((10, 10, 92), "Mines", "1 to 91"),
    ]:
        player.choose_custom(*typed)
        box = player.element.get_by_role("textbox", name=field)
        sentence = f"Pick a {field.lower()} from {allowed}.".replace("mines", "number of mines")
        expect(box).to_have_accessible_description(sentence)
        expect(box).to_have_attribute("aria-invalid", "true")
        expect(box).to_be_focused()
        expect(player.dialog.get_by_role("alert")).to_have_text(sentence)
    player.press("Escape", "Escape")
    expect(player.dialog).to_be_hidden()
    assert player.cells() == before


def test_a_large_board_mounts_the_cells_in_view_and_brings_the_cursor_along(player):
    player.choose_custom(200, 200, 6000)
    expect(player.grid).to_have_attribute("aria-rowcount", "200")
    assert len(player.cells()) < 2000
    expect(player.cell((99, 99))).to_be_in_viewport()
    player.click((99, 99))
    player.page.mouse.wheel(9000, 9000)
    expect(player.cell((199, 199))).to_be_in_viewport()
    assert len(player.cells()) < 2000
    expect(player.grid.locator(":focus")).to_be_in_viewport()
    player.click((198, 198), "right")
    assert player.having("flagged") == {(198, 198)}
