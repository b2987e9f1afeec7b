import re

from playwright.sync_api import expect

from tests.e2e.player import link_to, spots


def lose_on_a_provable_mine(player):
    player.follow(link_to("....*...", "........", "...*...*", "*.....*.", "..*.....", start=0))
    expect(player.note).to_contain_text("A shared board")
    player.click((0, 0))
    spot = next(spots(player.cells()))
    player.click(spot.mine)
    expect(player.result).to_contain_text("That had to be a mine")
    return spot


def test_the_lose_panel_shows_the_proof_and_the_review_plays_on_from_before_it(player):
    spot = lose_on_a_provable_mine(player)
    assert spot.mine in player.marked("mine")
    assert player.marked("clue") != set()
    expect(player.voice).to_contain_text(re.compile("You hit a mine.*had to be a mine.* at row"))

    player.press("v")
    expect(player.note).to_contain_text("Next, move 2: Blunder.")
    expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("must be a mine"))
    review = player.element.get_by_role("region", name="Review")
    expect(review).to_contain_text("The review found 1 blunder.")
    expect(player.element.locator(".timeline .sign")).to_have_count(1)
    player.press(",")
    expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("^hidden, row"))
    review.get_by_role("button", name="s before move 2").press("Enter")
    expect(player.voice).to_contain_text("Next, move 2, at row")
    player.use(player.button("Play from here"))
    assert (spot.one in player.opened(), player.marked("mine")) == (True, set())
    player.click(spot.mine)
    expect(player.result).to_contain_text("Practice")
