"""The Python place's steps in Firefox and WebKit, for tests/e2e/test_other_browsers.py."""

from tests.e2e.drivers import eventually


def play(game):
    """Type a bot, and step it."""
    game.click("nav [value=python]")
    eventually(lambda: game.read(".bench .cm-line", "line => line?.textContent"))
    game.click(".bench .cm-line:last-child")
    game.driver.press("print(6 * 7)")
    game.click("[data-command=step-bot]")
    eventually(lambda: game.said().startswith("It played"))
    assert game.read(".printed", "printed => printed.textContent") == "42\n"
    game.click("nav [value=play]")
