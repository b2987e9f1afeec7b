from playwright.sync_api import expect

from tests.e2e.deducing import around, deduce


def test_a_question_mark_is_drawn_and_named(player):
    player.set("Question marks")
    player.press("f", "f")
    assert player.having("question mark") == player.matching("[data-extra=question]") == {(7, 5)}


def test_finished_numbers_are_dimmed(player):
    player.find_spot()
    player.set("Dim finished")
    for mine in deduce(player.cells())[1]:
        player.click(mine, "right")
    cells = player.cells()
    finished = {
        cell
        for cell, state in cells.items()
        if state.isdigit() and "hidden" not in map(cells.get, around(cell))
    }
    assert player.matching("[data-extra=finished]") == finished != set()
    player.set("Dim finished", False)
    assert player.matching("[data-extra=finished]") == set()


def test_settings_are_remembered(player):
    for label, value in [("Classic", True), ("Hide the clock", True), ("Time to hold", 650)]:
        player.set(label, value)
    player.set("Keys work anywhere", False)
    player.reload()
    expect(player.clock).to_be_hidden()
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(228, 228, 228)")
    player.press("f")
    assert player.having("flagged") == set()
    slider = player.find_setting(lambda sheet: sheet.get_by_label("Time to hold"))
    expect(slider).to_have_attribute("aria-valuetext", "0.65 s")
