from playwright.sync_api import expect

from tests.e2e.player import link_to


def tour(player):
    player.follow(link_to("..*.*...", "........", "**......"))
    expect(player.note).to_contain_text("shared board")
    player.click((0, 0))
    player.click((2, 0))
    player.from_menu("Share")
    player.pick("Challenge a friend")
    player.dialog.get_by_label("Your name").fill("Me")
    yield "a challenge"
    player.follow(player.copy("Copy the link"))
    expect(player.note).to_contain_text("Me cleared")
    player.click((0, 0))
    expect(player.element.get_by_role("progressbar", name="Me")).to_be_visible()
    yield "a race"
    player.click((2, 0))
    expect(player.result.locator(".remarks")).to_be_visible()
    yield "a race that is over"
    player.use(player.button("Send it back"))
    yield "two games compared"
    player.close_sheet()
    player.choose("Arcade")
