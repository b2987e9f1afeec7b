"""Uses the Solver as a person would."""

from playwright.sync_api import expect


def headline(player):
    return player.element.locator(".headline >> visible=true")


def choose_screenshot(player, data):
    with player.page.expect_file_chooser() as asking:
        player.use(player.button("screenshot"))
    asking.value.set_files({"name": "shot.png", "mimeType": "image/png", "buffer": data})


def edit(player):
    player.use(player.element.get_by_role("button", name="Edit", exact=True))


def more(player, name=""):
    """Open the sheet of rarer edits, from Edit or outside it, and use any row of that name."""
    if not player.button("Done").is_visible():
        edit(player)
    player.use(player.element.get_by_role("button", name="More", exact=True))
    if name:
        player.use(player.dialog.get_by_role("button", name=name))


def paste(player, text):
    """Give the Solver a text, on its start page or over another position."""
    start = player.button("Draw a board")
    expect(start.or_(headline(player))).to_be_visible()
    if start.is_visible():
        player.use(player.button("Paste a board"))
    else:
        more(player, "Paste a board")
    player.dialog.get_by_role("textbox").fill(text)
    player.use(player.dialog.get_by_role("button", name="Solve"))
