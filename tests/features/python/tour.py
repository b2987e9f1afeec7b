"""The states of the Python place, for the tours that judge every screen."""

from playwright.sync_api import expect

from tests.features.python.programmer import Programmer


def tour(player):
    player.go("Python")
    programmer = Programmer(player.page).ready()
    programmer.select("Games to score", "20 games")
    programmer.run("Score", "Your bot won")
    yield "a bot's score"
    player.use(player.button("Read the source"))
    expect(player.element.get_by_role("textbox")).to_contain_text("import")
    yield "the source"
