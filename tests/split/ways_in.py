"""Every way in which outside things reach the game. Each waits for the rest of the WebAssembly."""

from playwright.sync_api import expect

from tests.feature_steps import feature_items

# Python keeps a text in one, two or four bytes a character, and has other functions for each.
NAMES = ("Björn", "Сергей 玩家 سارة", "Bob 😀")
EMOJI_GRID = "1️⃣1️⃣1️⃣\n1️⃣⬜⬜\n1️⃣⬜🚩"
_HAND_OVER = """(game, [kind, text, names]) => {
  const data = new DataTransfer(), options = { bubbles: true, cancelable: true };
  for (const name of names) data.items.add(new File([text], name));
  if (!names.length) data.setData("text/plain", text);
  game.dispatchEvent(kind == "drop"
    ? new DragEvent(kind, { ...options, dataTransfer: data })
    : new ClipboardEvent(kind, { ...options, clipboardData: data }));
}"""


def paste(player, text, *file_names):
    player.element.evaluate(_HAND_OVER, ["paste", text, file_names])


def drop(player, text, *file_names):
    player.element.evaluate(_HAND_OVER, ["drop", text, file_names])


def follow(player, fragment):
    player.follow(fragment)


def from_menu(player, *selectors):
    """Follow these controls from the menu. A desktop has the places above the game instead."""
    if (tab := player.element.locator(f"nav {selectors[0]}")).is_visible():
        player.use(tab)
        return
    player.use(player.element.locator("[data-command=menu]:visible"))
    for selector in selectors:
        player.use(player.dialog.locator(selector))


_PLACES = ("solver", "stats")
WAYS = [
    *((paste, text) for text in (EMOJI_GRID, "half of one: \ud83d", *NAMES)),
    (paste, "", "screenshot.png"),
    (drop, EMOJI_GRID),
    *((drop, "", f"{name}.avf") for name in NAMES),
    *((drop, "", name) for name in ("picture.jpg", "backup.jsonl")),
    (drop, "", "one.evf", "two.rmv"),
    *((follow, f"#{kind}=é😀") for kind in ("board", "replay", "position")),
    *((follow, f"#{place}") for place in (*_PLACES, "replays")),
    *((from_menu, f"[value={place}]") for place in _PLACES),
    (from_menu, "[data-command=settings]", "[value=rare]", "[data-command=open-file]"),
]


def a_paste_waits(player):
    each_waits_and_is_cancelled(player, WAYS[:1])


def each_waits_and_is_cancelled(player, ways=None):
    """Try these `ways`, or all, in any language, while the rest does not come."""
    player.press("n", "f")
    game = player.cells()
    cancel = player.note.locator("[data-command=cancel]")
    for way, *arguments in ways or WAYS + feature_items("before_the_rest", "WAYS"):
        way(player, *arguments)
        expect(cancel, f"{way.__name__} {arguments!a} did not wait").to_be_visible()
        cancel.press("Enter")  # It moves when the message changes, which may be in mid-click.
        player.wait_for_history()
        expect(cancel).to_be_hidden()
        assert player.cells() == game
    player.press("f")
