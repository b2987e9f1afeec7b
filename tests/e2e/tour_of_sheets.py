"""Opens each of the core's sheets in turn, and names it."""

from playwright.sync_api import expect

SHEETS = ("Settings", "Keys", "Open")


def tour(player):
    player.list_boards()
    yield "the boards"
    player.choose_custom(3, 8, 10)
    yield "a wrong custom board"
    player.choose("Easy")
    player.win(player.open_by_keys)
    player.use(player.button("Details"))
    expect(player.dialog).to_contain_text("3BV")
    yield "the details"
    player.use(player.button("Share this game"))
    player.use(player.dialog.get_by_text("Export"))
    yield "sharing"
    player.choose("Beginner")
    player.running_game(player.open_by_keys)
    player.press("n")
    player.use(player.button("Menu"))
    expect(player.dialog).to_contain_text("Unfinished games")
    yield "the menu"
    player.press("Escape")
    for name in SHEETS:
        player.from_menu(name)
        expect(player.element.get_by_role("dialog", name=name)).to_be_visible()
        yield name
        player.press("Escape")
