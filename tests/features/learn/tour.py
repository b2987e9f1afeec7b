"""The states of Learn, for the tours that judge every screen."""

from playwright.sync_api import expect

from minesweeper import api


def tour(player):
    headline = player.element.locator(".exercise-headline")
    player.go("Learn")
    expect(player.element.locator(".learn .hero")).to_contain_text("How to play")
    yield "Learn, at first"
    player.use(player.button("Start"))
    expect(player.note).to_contain_text("corners too")
    yield "how to play"
    player.click((1, 0), "right")
    expect(headline).to_contain_text("That’s right")
    yield "its second step"
    for cell, button in [((0, 0), "left"), ((4, 0), "right"), ((5, 0), "left")]:
        player.click(cell, button)
    expect(headline).to_contain_text("Well done")
    yield "how to play, done"
    player.follow("#lesson=1-2-2-1")
    expect(player.note).to_contain_text("from each end")
    yield "a lesson"
    player.click((3, 1))
    expect(headline).to_contain_text("Not that one")
    yield "a wrong move in a lesson"
    player.go("Learn")
    player.use(player.element.locator(".drills").get_by_role("button", name="One beside two"))
    expect(headline).to_contain_text("Find one sure move")
    yield "a drill"
    position = player.position()
    player.click(position.grid.xy(min(api.odds(position).safe)))
    expect(headline).to_contain_text("Well done")
    yield "a drill, solved"
    player.use(player.button("Back to the list"))
    expect(player.button("Continue")).to_be_visible()
    yield "Learn, under way"
    player.element.locator(".drills button").last.scroll_into_view_if_needed()
    yield "the drills"
