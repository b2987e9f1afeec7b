import re

from playwright.sync_api import expect

from minesweeper import api
from tests.e2e.player import Player, link_to, spots


def lose_on_a_provable_mine(player):
    player.follow(link_to("....*...", "........", "...*...*", "*.....*.", "..*.....", start=0))
    expect(player.note).to_contain_text("A shared board")
    player.click((0, 0))
    spot = next(spots(player.cells()))
    player.click(spot.mine)
    expect(player.result).to_contain_text("That mine could be proven. ")
    return spot


def test_the_lose_panel_shows_the_proof_and_the_review_plays_on_from_before_it(player):
    spot = lose_on_a_provable_mine(player)
    assert spot.mine in player.marked("mine")
    assert player.marked("clue") != set()
    expect(player.voice).to_contain_text(re.compile("You hit a mine.*could be proven.* at row"))

    player.press("v")
    expect(player.note).to_contain_text("Next, move 2: Blunder.")
    expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("certainly a mine"))
    review = player.element.get_by_role("region", name="Review")
    expect(review).to_contain_text("Graded moves: 1 blunder.")
    expect(player.element.locator(".timeline .sign")).to_have_count(1)
    player.press(",")
    expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("^hidden, row"))
    review.get_by_role("button", name="s before move 2").press("Enter")
    expect(player.voice).to_contain_text("Next, move 2, at row")
    player.use(player.button("Play from here"))
    assert (spot.one in player.opened(), player.marked("mine")) == (True, set())
    player.click(spot.mine)
    expect(player.result).to_contain_text("Practice")


def test_each_mark_has_its_own_shape_on_every_face_that_can_bear_it(player):
    faces = ["hidden", "flag", "wrong-flag", "flagged-mine", "mine", "hit-mine", "1"]
    shapes = player.cell((0, 0)).evaluate(
        """(cell, faces) => faces.map(face => ["", "safe", "mine", "guess", "known"]
          .filter(mark => mark != "safe" || !face.endsWith("mine"))
          .map(mark => {
            Object.assign(cell, { className: `cell ${mark}` }).dataset.face = face;
            const parts = ["::before", "::after"].map(part => getComputedStyle(cell, part));
            return parts.map(({ content, clipPath, top }) => [content, clipPath, top]).join();
          }))""",
        faces,
    )
    assert [face for face, row in zip(faces, shapes, strict=True) if len({*row}) < len(row)] == []


def test_a_newcomer_learns_from_the_pages_link_and_the_game_waits(page, url):
    player = Player(page).visit(url)
    player.running_game()
    running = player.cells()
    page.get_by_role("link", name="Learn to play").click()
    expect(player.note).to_contain_text("to flag.")
    player.click((1, 0))
    expect(player.note).to_contain_text("That would open a mine.")
    assert player.cells()[1, 0] == "hidden"
    for cell, button in [((1, 0), "right"), ((0, 0), "left"), ((4, 0), "right"), ((5, 0), "left")]:
        player.click(cell, button)
    expect(player.note).to_contain_text("Well done.")
    player.use(player.button("Next"))
    expect(player.note).to_contain_text("ringed 2")

    page.get_by_role("link", name="Try 1-2-1").click()
    expect(player.note).to_contain_text("1-2 from each side")
    expect(player.grid).to_be_in_viewport()
    player.click((0, 0))
    expect(player.note).to_contain_text("Nothing proves that.")
    player.press("h")
    assert player.marked("mine") == {(1, 1), (3, 1)}
    player.use(player.button("All lessons"))
    expect(player.button("How to play")).to_contain_text("Done")
    player.press("Escape", "Space")
    assert player.cells() == running


def test_a_drill_is_answered_on_the_board_and_listed_in_the_statistics(player):
    player.go("Learn")
    player.element.locator(".drills").get_by_role("button", name="1-2-1").click()
    expect(player.note).to_contain_text("1-2-1: open a safe cell")
    position = player.position()
    odds = api.odds(position)
    cell = min(c for c in odds.safe | odds.mines if position.face(c) is api.Face.HIDDEN)
    player.cell(position.grid.xy(cell)).click(button="right" if cell in odds.mines else "left")
    expect(player.note).to_contain_text("Right, in")
    player.go("Stats")
    expect(player.element.get_by_role("table", name="Drills")).to_contain_text("1-2-11100%")


def test_the_analysis_board_takes_text_keys_and_a_brush_and_marks_a_contradiction(player):
    player.go("Solver")
    player.use(player.button("Edit as text"))
    player.dialog.get_by_role("textbox").fill("5x2x2\nHHHHH\n11211")
    player.use(player.button("Analyse"))
    expect(player.cell((1, 0))).to_have_accessible_name(re.compile("certainly a mine"))
    expect(player.note).to_contain_text("safe")
    player.click((3, 0))
    expect(player.voice).to_contain_text("row 1, column 4")
    player.page.mouse.move(0, 0)
    player.press("ArrowDown", "3")
    expect(player.note).to_contain_text("No layout fits: the ringed")
    assert (3, 1) in player.marked("clue")
    player.use(player.button("Paint 1"))
    player.click((3, 1))
    expect(player.cell((0, 0))).to_have_accessible_name(re.compile("safe"))
    player.element.get_by_role("textbox", name="Mines").fill("4")
    expect(player.note).to_contain_text("the mine count is 4")
    player.use(player.button("Back to game"))
