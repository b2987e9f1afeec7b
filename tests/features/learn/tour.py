"""The states of Learn, for the tours that judge every screen."""

from playwright.sync_api import expect

from minesweeper import api


def flag(player, cell):
    """Flag a cell in the top row. Unlike the mouse, keys leave a phone's words as they are."""
    (x, y), (to_x, to_y) = player.cursor(), cell
    player.press(*"d" * (to_x - x), *"a" * (x - to_x), *"w" * (y - to_y), "f")


def tour(player):
    headline = player.element.locator(".exercise-headline")
    player.go("Learn")
    expect(player.element.locator(".learn .hero")).to_contain_text("How to play")
    yield "Learn, at first"
    player.use(player.button("Start"))
    expect(player.note).to_contain_text("corners too")
    yield "how to play"
    flag(player, (1, 0))
    expect(headline).to_contain_text("That’s right")
    yield "its second step"
    player.open_by_keys((0, 0))
    flag(player, (4, 0))
    player.open_by_keys((5, 0))
    expect(headline).to_contain_text("Well done")
    yield "how to play, done"
    player.follow("#lesson=1-2-2-1")
    expect(player.note).to_contain_text("from each end")
    yield "a lesson"
    player.open_by_keys((3, 1))
    expect(headline).to_contain_text("Not that one")
    yield "a wrong move in a lesson"
    player.go("Learn")
    player.use(player.element.locator(".drills").get_by_role("button", name="One beside two"))
    expect(headline).to_contain_text("Find one sure move")
    yield "a drill"
    position = player.position()
    player.open_by_keys(position.grid.xy(min(api.odds(position).safe)))
    expect(headline).to_contain_text("Well done")
    yield "a drill, solved"
    player.use(player.button("Back to the list"))
    expect(player.button("Continue")).to_be_visible()
    player.button("Continue").scroll_into_view_if_needed()
    yield "Learn, under way"
    player.element.locator(".drills button").last.scroll_into_view_if_needed()
    yield "the drills"
