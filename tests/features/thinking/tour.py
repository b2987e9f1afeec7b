from playwright.sync_api import expect

from tests.features.thinking.in_the_page import TOOLS, begin, choose_tools


def tour(player):
    choose_tools(player, *TOOLS)
    yield "the tools for thinking"
    player.close_sheet()
    begin(player)
    for cell in (4, 0), (4, 1), (0, 3), (1, 2), (2, 2):
        player.click(cell, "right")
    player.use(player.switch("Pencil"))
    player.click((3, 3))
    player.click((2, 3), "right")
    expect(player.element.get_by_text("Pencil: nothing opens")).to_be_visible()
    yield "the pencil in hand, numbers counted down, and two lit"
    player.click((1, 3), "right")
    yield "a supposition that breaks numbers"
    choose_tools(player, *TOOLS, on=False)
    player.close_sheet()
    player.choose("Arcade")
