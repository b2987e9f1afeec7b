from playwright.sync_api import expect

from minesweeper import api


def test_a_newcomer_learns_from_the_pages_link_and_the_game_waits(player):
    page = player.page
    player.running_game()
    running = player.cells()
    page.get_by_role("link", name="Learn to play").click()
    expect(player.note).to_contain_text("to flag.")
    player.click((1, 0))
    expect(player.note).to_contain_text("That’s a mine.")
    assert player.cells()[1, 0] == "hidden"
    for cell, button in [((1, 0), "right"), ((0, 0), "left"), ((4, 0), "right"), ((5, 0), "left")]:
        player.click(cell, button)
    expect(player.voice).to_contain_text("Well done!")
    player.use(player.button("Next lesson"))
    expect(player.note).to_contain_text("just two hidden cells")

    page.get_by_role("link", name="Try 1-2-1").click()
    expect(player.note).to_contain_text("1-2 from each side")
    expect(player.grid).to_be_in_viewport()
    player.click((0, 0))
    expect(player.note).to_contain_text("That would be a guess.")
    player.press("h")
    assert player.marked("mine") == {(1, 1), (3, 1)}
    player.go("Learn")
    expect(player.button("How to play")).to_have_accessible_name("How to play Done")
    player.press("Escape", "Space")
    assert player.cells() == running


def test_a_drill_is_answered_on_the_board_and_its_score_is_listed(player):
    player.go("Learn")
    player.element.locator(".drills").get_by_role("button", name="One, two, one").click()
    expect(player.note).to_contain_text("Open a cell that has to be safe")
    position = player.position()
    odds = api.odds(position)
    cell = min(c for c in odds.safe | odds.mines if position.face(c) is api.Face.HIDDEN)
    player.cell(position.grid.xy(cell)).click(button="right" if cell in odds.mines else "left")
    expect(player.note).to_contain_text("You got it in")
    player.use(player.button("Back to the list"))
    expect(player.button("One, two, one 1 of 1 right")).to_be_visible()


def test_one_tap_on_a_phones_first_screen_leads_through_how_to_play_to_a_game(phone):
    phone.page.set_viewport_size({"width": 360, "height": 660})
    phone.button("Learn in a minute").tap()
    for _ in range(2):
        for mark, half in (("mine", "Flag"), ("safe", "Dig")):
            expect(phone.grid.locator(f".{mark}")).to_have_count(1)
            phone.switch("Flag mode").get_by_text(half).tap()
            expect(phone.button("Read all")).to_be_hidden()
            phone.tap(*phone.marked(mark))
    phone.button("Play an easy game").tap()
    expect(phone.button("Board:")).to_contain_text("Easy")
