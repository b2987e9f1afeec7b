import re

from playwright.sync_api import expect

from tests.e2e.deducing import deduce
from tests.e2e.player import link_to

NEEDS_NO_GUESS = link_to(".*...*.", ".*.....", ".......", ".......", ".*....*", ".**....", start=24)


class Listener:
    """A player who cannot see: keys in, and nothing out but the accessibility tree."""

    def __init__(self, page):
        self.keyboard = page.keyboard
        self._session = page.context.new_cdp_session(page)

    def leave(self):
        """Stop the browser from keeping its accessibility tree up to date."""
        self._session.detach()

    def press(self, key):
        """The live region's text, and the name of what has the focus."""
        self.keyboard.press(key)
        nodes = {n["nodeId"]: n for n in self._session.send("Accessibility.getFullAXTree")["nodes"]}

        def having(name, value):
            wanted = (name, value)
            return [
                node
                for node in nodes.values()
                if wanted
                in [(p["name"], p["value"].get("value")) for p in node.get("properties", [])]
            ]

        (region,) = having("live", "polite")
        said = "".join(nodes[child]["name"]["value"] for child in region["childIds"])
        return said.strip(), having("focused", True)[-1]["name"]["value"]

    def read_board(self):
        self.keyboard.press("PageUp")
        cells = {}
        while True:
            row, parts = re.fullmatch(r"Row (\d+): (.*)\.", self.press("l")[0]).groups()
            states = []
            for state, _, last in (part.partition(" to column ") for part in parts.split(", ")):
                states += [state] * (int(last) - len(states) if last else 1)
            cells |= {(x, int(row) - 1): state for x, state in enumerate(states)}
            if self.press("ArrowDown")[0] == "Bottom edge.":
                return cells

    def open(self, cell):
        row, column = map(int, re.findall(r"(?:row|column) (\d+)", self.press("Shift")[1]))
        dx, dy = cell[0] + 1 - column, cell[1] + 1 - row
        for key in "d" * dx + "a" * -dx + "s" * dy + "w" * -dy:
            self.keyboard.press(key)
        return self.press("Space")[0]

    def play_by_logic(self):
        said = self.open((3, 3))
        while not said.startswith("You ") and (safe := deduce(self.read_board())[0]):
            said = next(filter(re.compile("You ").match, map(self.open, sorted(safe))), "")
        return said


def test_a_game_is_won_from_what_is_spoken_alone(player):
    player.follow(NEEDS_NO_GUESS)
    expect(player.note).to_contain_text("A shared board")
    player.page.mouse.move(0, 0)
    listener = Listener(player.page)
    assert listener.play_by_logic().startswith("You won in")
    assert listener.press("g")[0].startswith("Won. 0 mines left. 0 cells hidden")
    listener.leave()


def test_the_same_sentence_twice_changes_the_live_region_twice(player):
    player.press("Home")
    texts = []
    for _ in range(3):
        player.press("ArrowLeft")
        texts.append(player.voice.text_content())
    assert {text.strip() for text in texts} == {"Left edge."}
    assert texts[0] != texts[1] != texts[2]


def test_the_clock_is_in_no_live_region(player):
    assert player.clock.evaluate("clock => clock.closest('[aria-live], [role=status]')") is None


def test_a_bare_click_opens_or_in_flag_mode_flags(player):
    player.switch("Flag mode").dispatch_event("click")
    player.cell((0, 0)).dispatch_event("click")
    player.switch("Flag mode").dispatch_event("click")
    player.cell((9, 5)).dispatch_event("click")
    assert (player.having("flagged"), player.cells()[9, 5]) == ({(0, 0)}, "blank")


def test_the_cursor_follows_a_readers_focus(player):
    player.hover((1, 1))
    player.cell((2, 8)).focus()
    player.press("f")
    assert player.having("flagged") == {(2, 8)}


def test_buttons_read_on_a_phone(phone):
    phone.running_game(phone.tap)
    phone.button("Cursor").dispatch_event("click")
    expect(phone.button("Cursor")).to_have_attribute("aria-pressed", "true")
    for button, words in [
        ("Read row", "Row 4: "),
        ("Read around", "Blank, touching 0 hidden and 0 flagged. Above: "),
        ("Read game", "Playing. 30 mines left"),
        ("Next number", ", row "),
    ]:
        phone.button(button).focus()
        phone.button(button).dispatch_event("click")
        expect(phone.voice).to_contain_text(words)
