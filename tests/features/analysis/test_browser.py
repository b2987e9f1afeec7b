import re

from playwright.sync_api import expect

from tests.boards import picture
from tests.e2e.fingers import Fingers
from tests.features.analysis.solver_page import edit, headline, more, paste


def test_a_posted_grid_is_asked_about_edited_with_mouse_and_keys_and_shared(player):
    player.go("Solver")
    paste(player, "Stuck:\n- - - -\n1 1 1 1\n. . . .")
    player.use(player.button("“.” is an open blank"))
    expect(headline(player)).to_contain_text("No cell is sure to be safe")
    assert len(player.marked("safe-if-whole")) == 2
    player.use(player.button("Yes"))
    expect(headline(player)).to_contain_text("2 cells are safe")
    expect(player.button("Yes")).to_be_hidden()
    expect(player.counter).to_have_text("?")
    edit(player)
    player.element.get_by_role("textbox", name="Mines").fill("2")
    player.use(player.button("Paint hidden"))
    player.hover((0, 2))
    player.page.mouse.down()
    player.hover((3, 2))
    player.page.mouse.up()
    player.click((0, 0), "right")
    player.hover((3, 1))
    player.press("ArrowRight", "2", "f", "3", "Control+z")
    assert picture(player.position()) == "F2F? 1111 ????"
    more(player, "Share")
    link = player.copy("A link to this position")
    player.close_sheet()
    more(player, "Clear")
    player.visit(link)
    expect(headline(player)).to_contain_text("doesn’t add up")
    assert picture(player.position()) == "F2F? 1111 ????"


def test_a_finger_paints_by_dragging_and_flags_by_holding(phone):
    phone.go("Solver")
    paste(phone, "4x3x2\nHHHH\nHHHH\nHHHH")
    edit(phone)
    phone.use(phone.button("Paint 1"))
    fingers = Fingers(phone.page)
    fingers.drag(*(phone.point((x, 0)) for x in (0, 1, 3)))
    fingers.down(phone.point((0, 1)))
    expect(phone.counter).to_have_text("1")
    fingers.up()
    assert picture(phone.position()) == "1111 F??? ????"


def test_the_analysis_board_takes_text_keys_and_a_brush_and_marks_a_contradiction(player):
    player.go("Solver")
    paste(player, "5x2x2\nHHHHH\n11211")
    expect(player.cell((1, 0))).to_have_accessible_name(re.compile("must be a mine"))
    expect(player.note).to_contain_text("safe")
    player.click((3, 0))
    expect(player.voice).to_contain_text("row 1, column 4")
    player.page.mouse.move(0, 0)
    player.press("ArrowDown", "3")
    expect(headline(player)).to_contain_text("doesn’t add up")
    assert (3, 1) in player.marked("clue")
    edit(player)
    player.use(player.button("Paint 1"))
    player.click((3, 1))
    expect(player.cell((0, 0))).to_have_accessible_name(re.compile("safe"))
    player.element.get_by_role("textbox", name="Mines").fill("4")
    expect(player.note).to_contain_text("mine count is 4")
    player.use(player.button("Back to game"))


def test_the_mines_field_is_off_while_a_side_is_cut(phone):
    phone.go("Solver")
    paste(phone, "1 1 1 3 ?\n2 ? ? ? ?\n3 2 1 2 3")
    phone.use(phone.page.get_by_role("button", name="The first column numbers the rows"))
    mines = phone.page.get_by_role("textbox", name="Mines")
    expect(phone.page.get_by_text("Took the first column as row numbers.").first).to_be_attached()
    edit(phone)
    expect(mines).to_be_enabled()
    paste(phone, "... 1 1 1 1 ...\n... ? ? ? ? ...")
    edit(phone)
    expect(mines).to_be_disabled()


def test_a_hold_outside_edit_only_asks_and_the_mine_count_is_one_tap_away(phone):
    phone.go("Solver")
    paste(phone, "3x1\nH1H")
    expect(phone.button("Paint 1")).to_be_hidden()
    fingers = Fingers(phone.page)
    fingers.down(phone.point((0, 0)))
    expect(headline(phone)).to_have_text("That would be a guess")
    fingers.up()
    assert list(phone.cells().values()) == ["hidden", "1", "hidden"]
    phone.use(phone.button("Add the mine count"))
    phone.press("1")
    phone.use(phone.button("Done"))
    expect(headline(phone)).to_have_text("It comes down to luck")
