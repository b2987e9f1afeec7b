"""What else a player can do without the rest of the WebAssembly, besides the moves of `tour`."""

from datetime import date

from playwright.sync_api import expect

from minesweeper.app import commands
from minesweeper.features.daily import DAILY, SHARE_RESULT
from minesweeper.features.hints import ODDS, WATCH
from minesweeper.features.learn import LEARN, LESSON
from minesweeper.features.review import REPLAY
from minesweeper.records.daily import daily_board
from tests.e2e.drivers import eventually
from tests.split.tour import lose
from tests.split.ways_in import NAMES, challenge_by

_TODAY = "(now => [now.getFullYear(), now.getMonth() + 1, now.getDate()])(new Date)"
_PRESS = """(cell, key) =>
  cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }))"""


def take_help(player):
    player.choose("Easy")
    player.choose_guessing("simple patterns")
    player.press("Space")
    eventually(player.opened)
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


def go_over_a_loss(player):
    lose(player, player.click)
    expect(player.result.locator(".verdict b")).not_to_be_empty()
    player.use(player.button("Details"))
    expect(player.dialog).to_contain_text("3BV")
    player.leave_other_places()
    player.from_menu("Share")
    player.use(player.dialog.locator("[data-command=copy]:visible").first)
    expect(player.dialog.get_by_role("status")).not_to_be_empty()
    player.leave_other_places()
    player.press("v")
    expect(player.button("Step back")).to_be_visible()
    player.press(",", ".")
    player.leave_other_places()
    mine = min(player.having("mine"))
    player.press("z")
    expect(player.result).to_be_hidden()
    player.click(mine)
    player.use(player.button("Same board"))
    expect(player.result).to_be_hidden()


def win_the_daily(player):
    player.running_game()
    player.go("Daily")
    eventually(lambda: player.marked("start"))
    layout = daily_board(date(*player.page.evaluate(_TODAY))).layout
    player.press("Space")
    while safe := player.having("hidden") - set(map(layout.grid.xy, layout.mines)):
        player.click(min(safe))
    expect(player.result).to_contain_text("Streak")
    player.use(player.button("Share result"))
    expect(player.dialog.get_by_role("status")).not_to_be_empty()
    player.leave_other_places()
    player.use(player.button("Menu"))
    player.use(player.dialog.locator("[data-command=take-up]").first)
    expect(player.result).to_be_hidden()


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
    player.leave_other_places()


def play_with_every_aid(player):
    player.from_menu("Keys")
    player.leave_other_places()
    player.set("Long press", 500)
    for _ in ("on", "off again"):
        player.from_menu("Settings")
        for name in ("tones", "question-marks", "dim-finished", "flag-by-number", "speed-tools"):
            player.dialog.locator(f"[name={name}]").click()
        player.leave_other_places()
        player.click(player.find_spot().one)
        lose(player, player.click)
        player.from_menu("Details")
        expect(player.dialog).to_contain_text("3BV")
        player.leave_other_places()
    spot = player.find_spot()
    player.set("Training")
    player.click(spot.mine)
    expect(player.note).to_contain_text("Held back")
    player.set("Training", False)


def meet_any_characters(player):
    """They come unasked: by keys, in fields, from the page's attributes and in a saved race."""
    for name in NAMES:
        player.cell(player.cursor()).evaluate(_PRESS, name[-3])
        player.cell(player.cursor()).evaluate(_PRESS, name[-1])
        player.choose_custom(name, "\N{FULLWIDTH DIGIT NINE}", 10)
        expect(player.dialog.locator("[aria-invalid=true]").first).to_be_visible()
        player.leave_other_places()
        for attribute in ("preset", "lesson", "board"):
            _set(player, attribute, name)
            expect(player.note).to_be_visible()
            _set(player, attribute, None)
        _set(player, "board", challenge_by(name))
        expect(player.element.get_by_text(name).first).to_be_attached()
        _start_again(player).click((0, 0))
        assert _start_again(player).opened()
        player.click((2, 0))
        expect(player.result).to_contain_text(name)
        player.reload()


def change_language(player):
    player.use(player.button("Menu"))
    player.use(player.dialog.locator("[data-command=languages]"))
    with player.page.expect_navigation():
        player.dialog.locator("[value=de]").click()
    player.ready()


def _start_again(player):
    """As a reload would, but with the element's attributes as they now are."""
    player.element.evaluate("game => game.parentNode.prepend(game)")
    return player.ready()


def _set(player, name, value):
    script = (
        "(game, [name, text]) => text ? game.setAttribute(name, text) : game.removeAttribute(name)"
    )
    player.element.evaluate(script, [name, value])


STEPS = {
    take_help: {commands.HINT, ODDS, WATCH},
    go_over_a_loss: {
        *(commands.DETAILS, commands.SHARE, commands.COPY),
        *(REPLAY, commands.UNDO, commands.RETRY),
    },
    win_the_daily: {DAILY, SHARE_RESULT, commands.MENU, commands.TAKE_UP},
    take_lessons: {LEARN, LESSON},
    play_with_every_aid: set(),
    meet_any_characters: set(),
    change_language: {commands.LANGUAGES, commands.LANGUAGE},
}
"""Each, in order, with the commands of `ORDINARY_PLAY` that it gives."""


def all_of_it(player):
    for step in STEPS:
        step(player)
