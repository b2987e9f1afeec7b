"""The tools for thinking, by mouse, touch and keys."""

import re

from playwright.sync_api import expect

from minesweeper.play.sight import SEEN_MS
from tests.e2e.fingers import Fingers
from tests.e2e.pacing import at_one_moment
from tests.e2e.player import DESKTOP, OPEN, PHONE, centre, settings
from tests.e2e.watch import Watch
from tests.feature_steps import needs
from tests.features.thinking.in_the_page import begin

ALL_ON = settings(count_down="on", light_up="on", pencil="on", dim_finished="on")
FIGURE = "cell => getComputedStyle(cell, '::before').content"


def with_tools(visit, device=DESKTOP):
    player = visit(device, storage=ALL_ON)
    begin(player, player.tap if device is PHONE else player.click)
    expect(player.switch("Pencil")).to_be_visible()
    return player


@needs("hints")
def test_numbers_count_down_but_not_in_a_hints_rings(visit):
    player = with_tools(visit)
    for cell in (0, 3), (2, 3):
        player.click(cell, "right")
    expect(player.cell((1, 2))).to_have_accessible_name("2 with 0 left, row 3, column 2")
    assert [player.cell((x, 2)).evaluate(FIGURE) for x in range(4)] == ['"0"'] * 3 + ['"1"']
    player.press("h")
    expect(player.button("Why?")).to_be_visible()
    ringed = player.grid.locator(".clue[data-count]").first
    assert ringed.evaluate(FIGURE) == f'"{ringed.get_attribute("data-face")}"'
    player.click((2, 3), "right")
    expect(player.cell((3, 2))).to_have_accessible_name("2, row 3, column 4")
    assert player.cell((3, 2)).evaluate(FIGURE) == '"2"'


def test_a_mouse_lights_by_pointing_and_pencils_with_shift(visit):
    player = with_tools(visit)
    before = player.matching(OPEN)
    player.click((0, 2), "right")
    player.hover((1, 2))
    assert player.marked("first-light.second-light") == {(0, 3), (1, 3)}
    player.hover((6, 6))
    assert player.marked("second-light") == set()
    for _ in ("mine", "safe"):
        player.page.keyboard.down("Shift")
        player.page.mouse.down()
        player.page.keyboard.up("Shift")
        player.page.mouse.up()
    expect(player.cell((6, 6))).to_have_accessible_name("pencilled safe, row 7, column 7")
    player.use(player.button("Wipe"))
    expect(player.cell((6, 6))).to_have_accessible_name("hidden, row 7, column 7")
    assert player.matching(OPEN) == before


def test_a_press_that_began_with_the_pencil_does_not_dig_once_it_is_down(visit):
    player = with_tools(visit)
    player.press("Shift+P")
    player.hover((1, 3))
    # Late enough for this board to have been seen, and too soon for whatever comes next.
    with at_one_moment(player.page, player.page.evaluate("performance.now()") + SEEN_MS - 1):
        player.page.mouse.down()
        player.press("Shift+P")
        player.page.mouse.up()
    expect(player.voice).to_contain_text("Pencil down")
    expect(player.cell((1, 3))).to_have_attribute("data-face", "hidden")


def test_keys_pencil_and_the_pencil_is_still_in_hand_after_a_reload(visit):
    player = with_tools(visit)
    player.press("s", "s")
    assert player.marked("first-light") == {(0, 2), (0, 3), (1, 3)}
    player.press("Shift+P", "s", "f", "d", "f")
    expect(player.voice).to_contain_text("Too many mines for the 1 at row 3, column 1.")
    expect(player.cell((0, 2))).to_have_accessible_name(re.compile(r"^1 \(too many mines\)"))
    player.reload()
    expect(player.element.get_by_text("That breaks 1 number")).to_be_visible()
    player.press("Space")
    assert (player.marked("if-mine"), player.marked("if-safe")) == ({(0, 3)}, {(1, 3)})


def test_on_a_phone_nothing_moves_and_no_finger_digs_with_the_pencil(visit):
    player = with_tools(visit, PHONE)
    fingers, watch = Fingers(player.page), Watch(player, PHONE["viewport"].values())
    before, pencil = player.matching(OPEN), player.element.locator("[data-command=pencil]")
    fingers.down(player.point((0, 3)))
    expect(player.cell((0, 3))).to_have_attribute("data-face", "flag")
    fingers.up()
    fingers.down(player.point((0, 2)))  # It has its flag, so a tap would chord.
    expect(player.note).to_contain_text("It touches 1 hidden cell.")
    fingers.up()
    switch = watch.look()["controls"]["flag-mode  mode segments"]
    pencil.tap()
    assert watch.look()["controls"]["turn-pencil  mode segments"] == switch
    player.tap((0, 2))
    player.tap((1, 3))
    fingers.down(player.point((3, 3)))
    expect(player.cell((3, 3))).to_have_class(re.compile("if-mine"))
    fingers.up()
    watch.look()
    fingers.down(centre(pencil))  # It is put down only after the other thumb has come down.
    fingers.down(centre(pencil), player.point((5, 5)))
    fingers.up()
    expect(pencil).to_have_attribute("aria-checked", "false")
    player.button("Wipe").tap()
    assert (player.matching(OPEN), player.marked("if-safe")) == (before, set())


@needs("hints")
def test_pencil_marks_leave_a_hints_reason_the_whole_card(visit):
    player = with_tools(visit, PHONE)
    pencil = player.element.locator("[data-command=pencil]")
    pencil.tap()
    player.tap((5, 5))
    pencil.tap()
    player.button("Hint").tap()
    expect(player.button("Wipe")).to_be_visible()
    pressed = player.button("Why?").bounding_box()
    player.button("Why?").tap()
    expect(player.button("Wipe")).to_be_hidden()
    assert player.note.bounding_box()["width"] > 0.8 * player.page.viewport_size["width"]
    assert player.button("Play it").bounding_box() == pressed
    player.button("Play it").tap()
    expect(player.button("Wipe")).to_be_visible()
