import re

from playwright.sync_api import expect

from tests.e2e.deducing import spots
from tests.e2e.player import link_to
from tests.features.review.tour import game_with_guesses


def lose_on_a_provable_mine(player):
    player.follow(link_to("....*...", "........", "...*...*", "*.....*.", "..*.....", start=0))
    expect(player.note).to_contain_text("A shared board")
    player.click((0, 0))
    spot = next(spots(player.cells()))
    player.click(spot.mine)
    expect(player.result).to_contain_text("That had to be a mine")
    return spot


def test_the_lose_panel_shows_the_proof_and_the_review_plays_on_from_before_it(player):
    with player.hearing("You hit a mine.*had to be a mine.* at row"):
        spot = lose_on_a_provable_mine(player)
    assert spot.mine in player.marked("mine")
    assert player.marked("clue") != set()

    player.press("v")
    expect(player.element.locator(".replay-caption")).to_contain_text("Blunder")
    expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("must be a mine"))
    review = player.element.get_by_role("region", name="Review")
    expect(review).to_contain_text("The review found 1 blunder.")
    expect(player.element.locator(".timeline i")).to_have_count(1)
    player.press(",")
    expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("^hidden, row"))
    review.get_by_role("button", name="Blunder").press("Enter")
    expect(player.voice).to_contain_text("Next, move 2, at row")
    player.use(player.button("Play from here"))
    expect(player.note).to_contain_text("just for practice")
    assert (spot.one in player.opened(), player.marked("mine")) == (True, set())
    player.click(spot.mine)
    expect(player.result).to_contain_text("had to be a mine")
    expect(player.element.locator(".bar")).to_contain_text("Practice")


IS_WHOLLY_IN_THE_LIST = """row => {
  const box = row.getBoundingClientRect(), list = row.closest(".findings").getBoundingClientRect();
  return box.top >= list.top - 1 && box.bottom <= list.bottom + 1;
}"""


def test_a_small_phone_lists_the_mistakes_and_jumps_through_them_with_a_still_tray(phone):
    phone.page.set_viewport_size({"width": 360, "height": 660})
    phone.follow(game_with_guesses([3, 7, 11]))
    rows, onward = phone.element.locator(".moments button"), phone.button("Next guess or mistake")
    expect(rows).to_have_count(4)
    assert [row.evaluate(IS_WHOLLY_IN_THE_LIST) for row in rows.all()[:3]] == [True] * 3
    phone.element.get_by_role("slider", name="Move").press("Home")
    places = onward.bounding_box(), phone.grid.bounding_box()
    for row in rows.all():
        onward.tap()
        expect(row).to_have_attribute("aria-current", "step")
        expect(phone.element.locator(".replay-caption b")).to_have_text(
            row.locator("b").inner_text()
        )
        assert row.evaluate(IS_WHOLLY_IN_THE_LIST)
        assert (onward.bounding_box(), phone.grid.bounding_box()) == places
    phone.button("Details").tap()
    expect(phone.dialog).to_contain_text("Time")
