"""What else a player can do without the rest of the WebAssembly, besides the moves of `tour`."""

from playwright.sync_api import expect

from tests.e2e.drivers import eventually
from tests.feature_steps import feature_items
from tests.split.tour import lose, set_attribute
from tests.split.ways_in import NAMES

_AIDS = ["tones", "question-marks", "dim-finished", "flag-by-number"]
_PRESS = """(cell, key) =>
  cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }))"""


def take_help(player):
    player.choose("Easy")
    player.choose_guessing("Simple")
    player.press("Space")
    eventually(player.opened)
    player.press("n")
    player.choose_guessing("Deep")
    player.press("Space")
    eventually(player.opened)
    player.click(min(player.mines()))
    expect(player.result).to_contain_text("Depth")
    player.choose_guessing("Ordinary")
    player.choose("Arcade")
    player.find_spot()
    player.press("h")
    expect(player.note).to_contain_text("Look at", timeout=60_000)
    player.press("o")
    expect(player.button("Odds")).to_have_attribute("aria-pressed", "true")
    before = player.opened()
    player.use(player.button("Watch it play"))
    eventually(lambda: player.opened() != before)
    player.press("Escape", "o")


def play_by_the_fair_rule(player):
    player.press("n")
    player.choose_guessing("Fair")
    for _ in range(3):
        player.running_game()
        for cell in sorted(player.cells(), reverse=True):
            if player.is_over():
                break
            player.click(cell)
    player.press("n")
    player.choose_guessing("Ordinary")


def go_over_a_loss(player):
    lose(player, player.click)
    expect(player.result.locator(".verdict")).not_to_be_empty()
    player.use(player.button("Details"))
    expect(player.dialog).to_contain_text("Clicks")
    player.leave_other_places()
    player.from_menu("Share")
    player.use(player.dialog.locator("[data-command=copy]:visible").first)
    expect(player.dialog.get_by_role("status")).not_to_be_empty()
    player.leave_other_places()
    player.press("v")
    expect(player.button("Next guess or mistake")).to_be_visible()
    player.press(",", ".")
    player.leave_other_places()
    mine = min(player.having("mine"))
    player.press("z")
    expect(player.result).to_be_hidden()
    player.click(mine)
    player.use(player.button("Details"))
    player.pick("Play this board again")
    expect(player.result).to_be_hidden()


def take_up_a_game(player):
    player.running_game()
    left = player.cells()
    player.choose("Easy")
    player.from_menu("Unfinished games")
    player.use(player.dialog.locator("[data-command=take-up]").first)
    eventually(lambda: player.cells() == left)


def take_lessons(player):
    player.go("Learn")
    player.use(player.button("How to play"))
    expect(player.note).to_contain_text("to flag.")
    for cell, button in [((1, 0), "left"), ((1, 0), "right"), ((0, 0), "left")]:
        player.click(cell, button)
    player.page.get_by_role("link", name="Try 1-2-1").click()
    expect(player.note).to_contain_text("1-2 from each side")
    player.click((0, 0))
    player.press("h")
    eventually(lambda: player.marked("mine"))
    player.use(player.button("Back to the list"))
    player.leave_other_places()


def play_with_every_aid(player):
    player.from_menu("Keys")
    player.leave_other_places()
    player.set("Time to hold", 500)
    for _ in ("on", "off again"):
        for name in _AIDS + feature_items("before_the_rest", "AIDS"):
            player.find_setting(lambda sheet, name=name: sheet.locator(f"[name={name}]")).click()
            player.close_sheet()
        player.click(player.find_spot().one)
        lose(player, player.click)
        player.use(player.button("Details"))
        expect(player.dialog).to_contain_text("Clicks")
        player.leave_other_places()
    spot = player.find_spot()
    player.set("Training")
    player.click(spot.mine)
    expect(player.note).to_contain_text("Not so fast")
    player.set("Training", False)


def meet_any_characters(player):
    """Meet names in any script, which come unasked by keys, in fields and in attributes."""
    for name in NAMES:
        player.cell(player.cursor()).evaluate(_PRESS, name[-3])
        player.cell(player.cursor()).evaluate(_PRESS, name[-1])
        player.choose_custom(name, "\N{FULLWIDTH DIGIT NINE}", 10)
        expect(player.dialog.locator("[aria-invalid=true]").first).to_be_visible()
        player.leave_other_places()
        for attribute in ("preset", "lesson", "board"):
            set_attribute(player, attribute, name)
            expect(player.note).to_be_visible()
            set_attribute(player, attribute, None)


def change_a_key(player):
    player.from_menu("Settings")
    player.pick("Controls and keys", "Key to flag")
    for name in NAMES:
        player.dialog.get_by_role("textbox").evaluate(_PRESS, name[-1])
    player.press("n", "x")
    expect(player.dialog.get_by_role("status")).to_contain_text("X flags")
    player.pick("Key to flag", "Go back to Space and F")
    player.close_sheet()


def change_language(player):
    player.from_menu("Language")
    with player.page.expect_navigation():
        player.dialog.locator("[value=de]").click()
    player.ready()


def steps():
    """Return each step in order, with the commands of ordinary play that it gives."""
    return [
        (take_help, {"hint", "odds", "watch"}),
        (play_by_the_fair_rule, set()),
        (go_over_a_loss, {"details", "share", "copy", "replay", "undo", "retry"}),
        (take_up_a_game, {"menu", "unfinished", "take-up"}),
        (take_lessons, {"learn", "lesson"}),
        (play_with_every_aid, {"settings", "sheet"}),
        (change_a_key, {"change-key", "take-key", "usual-keys"}),
        (meet_any_characters, set()),
        *feature_items("before_the_rest", "STEPS"),
        (change_language, {"languages", "language"}),
    ]


def all_of_it(player):
    for step, _ in steps():
        step(player)
