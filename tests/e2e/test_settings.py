from playwright.sync_api import expect

from tests.e2e.player import around, deduce


def test_question_marks_follow_flags(player):
    player.set("Question marks")
    states = []
    for _ in range(3):
        player.click((0, 0), "right")
        states.append((player.cells()[0, 0], player.counter.text_content()))
    assert states == [("flagged", "29"), ("question mark", "30"), ("hidden", "30")]
    player.set("Question marks", False)


def test_a_number_flags_its_sure_mines_and_is_then_dimmed(player):
    player.find_spot()
    cells = player.cells()

    def hidden_by(cell):
        return {other for other in around(cell) if cells.get(other) == "hidden"}

    number = next(cell for cell, state in cells.items() if state == str(len(hidden_by(cell))))
    player.click(number)
    assert player.having("flagged") == set()
    player.set("Flag by tapping")
    player.set("Dim finished")
    player.click(number)
    assert player.having("flagged") == hidden_by(number) <= deduce(cells)[1]
    cells = player.cells()
    finished = {cell for cell, state in cells.items() if state.isdigit() and not hidden_by(cell)}
    assert player.matching("[data-extra=finished]") == finished >= {number}
    player.set("Dim finished", False)
    player.set("Flag by tapping", False)
    assert player.matching("[data-extra=finished]") == set()


def test_settings_are_remembered(player):
    for label, value in [("Classic", True), ("Hide the clock", True), ("Long press", 650)]:
        player.set(label, value)
    player.set("Keys work anywhere", False)
    player.reload()
    expect(player.clock).to_be_hidden()
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(228, 228, 228)")
    player.press("f")
    assert player.having("flagged") == set()
    player.button("Settings").click()
    expect(player.element.get_by_label("Long press")).to_have_attribute("aria-valuetext", "0.65 s")
    player.press("Escape")
