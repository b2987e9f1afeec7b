"""The states of the Python place, for the tours that judge every screen."""

from playwright.sync_api import expect

from tests.features.python.programmer import Programmer


def tour(player):
    player.go("Python")
    programmer = Programmer(player.page).ready()
    yield "a bot"
    programmer.option("20")
    yield "a bot's board and files"
    player.press("Escape")
    programmer.select("Bot", "2. One number")
    programmer.run("Score", "Your bot won")
    yield "a bot's score"
    programmer.write("def move(position):\n    print(position)\n    return position.best")
    programmer.run("Step", "error on line 3")
    yield "a bot's error"
    programmer.option("Read the game’s source")
    expect(player.element.get_by_role("textbox")).to_contain_text("import")
    yield "the source"
