"""Opens each of the core's sheets in turn, and names it."""

from playwright.sync_api import expect

REFUSE_TO_COPY = "() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }"
ALLOW_COPYING = "delete navigator.clipboard.writeText"


def tour(player):
    for part in (_new_game, _a_finished_game, _menu, _settings, _opening):
        yield from part(player)


def _shown(player, name):
    expect(player.element.get_by_role("dialog", name=name)).to_be_visible()
    return name


def _new_game(player):
    player.list_boards()
    yield _shown(player, "New game")
    player.pick("No guess")
    yield "a new game with no guess"
    player.pick("Ordinary")
    player.choose_custom(3, 8, 10)
    yield "a wrong custom board"
    player.dialog.get_by_role("radio", name="Knight").check()
    player.choose_custom(9, 9, 16)
    yield "a fresh board of another shape"
    player.choose("Easy")


def _a_finished_game(player):
    player.win(player.open_by_keys)
    player.use(player.button("Details"))
    yield _shown(player, "Details")
    player.pick("Share this game")
    player.copy("A link to play")
    yield "sharing"
    player.page.evaluate(REFUSE_TO_COPY)
    player.pick("A link to watch")
    yield _shown(player, "Copy it yourself")
    player.page.evaluate(ALLOW_COPYING)


def _menu(player):
    player.choose("Beginner")
    player.running_game(player.open_by_keys)
    player.from_menu("Share")
    yield "sharing a game under way"
    player.close_sheet()
    player.press("n")
    player.use(player.button("Menu"))
    expect(player.button("Unfinished games")).to_be_visible()
    yield "the menu"
    player.pick("Unfinished games")
    yield _shown(player, "Unfinished games")
    player.close_sheet()


def _settings(player):
    player.from_menu("Settings")
    yield _shown(player, "Settings")
    player.pick("Controls and keys")
    yield _shown(player, "Controls and keys")
    player.pick("Key to flag")
    player.press("n")
    expect(player.dialog.get_by_role("status")).not_to_be_empty()
    yield "a key that is in use"
    player.pick("Back$", "All keys")
    yield _shown(player, "Keys")
    player.pick("Back$")
    for name in ("Language", "More"):
        player.pick("Back$", name)
        yield _shown(player, name)
    player.close_sheet()


def _opening(player):
    player.from_menu("Open")
    yield _shown(player, "Open")
    player.dialog.get_by_role("textbox").fill("nonsense")
    player.pick("Open the text")
    expect(player.dialog.get_by_role("status")).not_to_be_empty()
    yield "a text that cannot be opened"
    player.dialog.get_by_role("textbox").fill("---\n111\n...")
    player.pick("Open the text")
    yield _shown(player, "Which did you mean?")
    player.close_sheet()
    # Its banner comes only on a site that has moved, which test_moved_site.py sets up.
    player.element.locator("[data-command=moved]").dispatch_event("click")
    yield _shown(player, "The game has moved")
    player.close_sheet()
