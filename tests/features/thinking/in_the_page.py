"""What the browser tests of the tools do first."""

from playwright.sync_api import expect

from tests.e2e.player import link_to
from tests.features.thinking.boards import ROWS

TOOLS = "Count down", "Light up", "Pencil"


def choose_tools(player, *names, on=True):
    player.from_menu("Settings")
    player.pick("Tools for thinking")
    for name in names:
        player.dialog.get_by_role("switch", name=name).set_checked(on)


def begin(player, act=None):
    player.follow(link_to(*ROWS))
    expect(player.note).to_contain_text("shared board")
    (act or player.click)((0, 0))
    expect(player.cell((3, 2))).to_have_attribute("data-face", "2")
