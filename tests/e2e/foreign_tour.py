"""Shows each place, sheet and state in any language, by keys, addresses and commands' names."""

from playwright.sync_api import expect

from tests.feature_steps import feature_modules

CUT_OFF = """host => [
  document.documentElement,
  ...host.shadowRoot.querySelectorAll("dialog, .page, .bar, .tray, .messages"),
  ...host.shadowRoot.querySelectorAll(".title, .picker b, button"),
].filter(part => part.clientWidth > 4 && (
  part.scrollWidth > part.clientWidth + 1
  || part.matches("button, .title") && part.scrollHeight > part.clientHeight + 3
)).map(part => `${part.className || part.dataset.command}: ${part.innerText.slice(0, 40)}`)"""
ALL_TEXT = """host => {
  const texts = [document.title];
  for (const root of [host.shadowRoot, document.body]) {
    for (const part of root.querySelectorAll("*")) {
      if (part.closest("[translate=no], noscript, .cm-editor, textarea, pre, code, kbd")) continue;
      texts.push(part.ariaLabel, part.ariaValueText, part.title);
      for (const node of part.childNodes) if (node instanceof Text) texts.push(node.data);
    }
  }
  return texts.filter(text => text?.trim());
}"""
_SHEETS = [
    *("details", "boards custom", "menu", "menu share", "menu settings"),
    *("menu settings languages", "menu settings sheet=rare", "menu settings sheet=rare open-file"),
    *(f"menu settings sheet=handling {last}" for last in ("", "keys", "change-key=flag-key")),
]


def control(player, command, value=None):
    selector = f"[data-command={command}]" + (f"[value='{value}']" if value is not None else "")
    if command in ("settings", "close-sheet"):  # The sheet may still be on its way.
        expect(player.dialog).to_be_visible()
    scope = player.dialog if player.dialog.is_visible() else player.element
    return scope.locator(f"{selector}:visible").first


def run(player, *commands):
    for command in commands:
        player.use(control(player, *command.split("=")))


def follow(player, address, sign):
    player.page.evaluate("address => location.hash = address", address)
    expect(player.element.locator(sign).first).to_be_visible(timeout=60_000)


def lose(player):
    """Open hidden cells until one is a mine."""
    while not player.is_over():
        player.open_by_keys(min(player.matching("[data-face=hidden]")))
    expect(player.element.locator(".verdict")).not_to_be_empty()


def tour(player):
    yield "a fresh game"
    run(player, "boards")
    yield "the boards"
    run(player, "choose-board=9x9x10")
    player.press("Space", "h")
    expect(player.element.locator(".cell.clue, .cell.guess").first).to_be_visible(timeout=60_000)
    player.press("o", "h")
    yield "a hint over the odds"
    player.press("o", "p")
    yield "paused"
    player.press("p", "n")
    yield "a game to take back"
    if control(player, "pad").is_visible():
        run(player, "pad", "read-around")
        yield "the cursor's buttons"
        run(player, "pad")
    run(player, "boards", "choose-board=16x16x40")
    lose(player)
    yield "lost"
    run(player, "replay")
    expect(player.element.locator(".review h3").first).to_be_attached()
    yield "a review"
    player.press("Escape")
    for path in _SHEETS:
        run(player, *path.split())
        expect(player.dialog).to_be_visible()
        yield path
        run(player, "close-sheet")
    for feature in feature_modules("foreign_tour"):
        yield from feature.tour(player)
    yield from _places(player)


def _places(player):
    for address, sign in (
        ("#stats", ".past-games"),
        ("#learn", ".lessons button"),
        ("#lesson=1-2-2", ".cell.clue"),
        ("#solver", ".solver-start .small-board"),
        ("#position=3x1x1-H1H", "[data-mode=analysis] .note"),
        ("#replays", ".collection"),
    ):
        follow(player, address, sign)
        yield address
    follow(player, "#", "[data-mode=playing]")
    run(player, "menu", "settings", "sheet=rare", "open-file")
    file = {"name": "1", "mimeType": "text/plain", "buffer": b"\0\1"}
    player.element.locator("dialog.open input[type=file]").first.set_input_files(file)
    expect(player.dialog.get_by_role("status")).not_to_be_empty()
    yield "a file that cannot be read"
