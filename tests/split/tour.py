"""Ordinary play, by mouse, keys and touch. None of it may need the rest of the WebAssembly."""

from playwright.sync_api import expect

from tests.e2e.fingers import Fingers

# A rule for plurals is compiled as the game starts, and these use different operators.
LANGUAGES = ("de", "ja", "pt", "ru", "ar")


def by_mouse(player):
    player.choose("Easy")
    player.win()
    player.choose("Arcade")
    spot = player.find_spot()
    player.click(spot.mine, "right")
    player.click(spot.one)
    player.click(spot.one, "middle")
    start_again(player)
    lose(player, player.click)
    player.choose("Expert")
    player.running_game()
    player.choose_custom(60, 60, 400)
    player.press("Space", "+", "-")
    player.page.mouse.wheel(0, 300)
    player.choose("Arcade")


def by_keys(player):
    player.find_spot(player.open_by_keys)
    player.press("ArrowDown", "f", "f", "Home", "End", "PageUp", "j", "c", "l", "g", "p", "p")
    player.press("h")
    expect(player.note).to_contain_text("Look at", timeout=60_000)
    player.press("h", "h", "n", "u")
    lose(player, player.open_by_keys)
    player.press("z")


def by_touch(player):
    player.choose("Easy")
    player.win(player.tap)
    player.choose("Arcade")
    spot, fingers = player.find_spot(player.tap), Fingers(player.page)
    fingers.down(player.point(spot.mine))
    expect(player.counter).to_have_text("29")
    fingers.up()
    player.tap(spot.one)
    x, y = player.point((5, 6))
    fingers.down((x - 20, y), (x + 20, y))
    fingers.move((x - 70, y), (x + 70, y))
    fingers.up()
    player.press("0")
    lose(player, player.tap)


def without_words(player):
    """Play, take a hint and lose, with no need to read the page's language."""
    player.press("n", "Space", "Home", "f", "f", "c", "l", "g", "p", "p", "h")
    expect(player.grid.locator(".clue, .guess").first).to_be_visible(timeout=60_000)
    player.press("n", "u", "n")
    for cell in sorted(player.cells()):
        if player.is_over():
            break
        player.click(cell)
    expect(player.result).to_be_visible()


def take_a_hint(player):
    player.find_spot(player.open_by_keys)
    player.press("h")
    expect(player.note).to_contain_text("Look at", timeout=60_000)


def start_again(player):
    """Start the game as a reload would, but in the same Python and with the same attributes."""
    player.element.evaluate("game => game.parentNode.prepend(game)")
    return player.ready()


def start_again_in(language, player):
    player.page.evaluate("code => localStorage['minesweeper.language'] = code", language)
    expect(start_again(player).element.locator(f".themed[lang^={language}]")).to_be_visible()


def set_attribute(player, name, value):
    script = (
        "(game, [name, text]) => text ? game.setAttribute(name, text) : game.removeAttribute(name)"
    )
    player.element.evaluate(script, [name, value])


def lose(player, act):
    act(player.find_spot(act).mine)
    expect(player.result).to_be_visible()
