"""Plays the built game as a person would: by real input, reading what the board shows."""

import json
import re
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect

from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from minesweeper.rules import Shape
from tests.boards import layout_from, position_from
from tests.e2e.deducing import around, deduce, shown_mines, spots
from tests.e2e.pacing import (
    AFTER_THE_SLICES,
    FOLLOW_PRESSES,
    HISTORY_IS_STILL,
    UNHURRIED,
    wait_for_paint,
)

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
STILL = {"reduced_motion": "reduce"}
"""For a context whose animations are not under test: software draws each of their frames."""
START_TIMEOUT_MS = 60_000

READ_CELLS = """grid => [...grid.querySelectorAll('[role=gridcell]')].map(cell => [
    cell.ariaColIndex - 1, cell.parentNode.ariaRowIndex - 1, cell.ariaLabel.split(',')[0]])"""
READ_LAYOUTS = """grid => [Number(grid.getAttribute("aria-colcount")), Object.keys(localStorage)
  .filter(key => /^minesweeper\\.game\\.\\w+$/.test(key))
  .map(key => JSON.parse(localStorage[key]))
  .filter(game => game.mines).map(game => [game.board, game.mines])]"""
CENTRE = """(grid, selector) => {
  const box = grid.querySelector(selector)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
MATCHING = """(grid, selector) => [...grid.querySelectorAll(selector)]
  .map(cell => [cell.ariaColIndex - 1, cell.parentNode.ariaRowIndex - 1])"""
GAME = "document.querySelector('mine-sweeper')"
GRID = f"{GAME}?.shadowRoot?.querySelector('[role=grid]')"
OPEN = "[role=gridcell]:not([data-face=hidden], [data-face=flag])"
NOTE_SPEECH = """voice => {
  const said = window.said = [];
  const note = change => said.push(...[...change.addedNodes].map(text => text.data));
  new MutationObserver(changes => changes.forEach(note)).observe(voice, { childList: true });
}"""
_LEVELS_OF_SETTINGS = {"Controls and keys": "dialog.handling", "More": "dialog.rare"}
_DEEPER = {
    "Open": ("Settings", "More", "Open"),
    "Keys": ("Settings", "Controls and keys", "All keys"),
    "Language": ("Settings", "Language"),
    "Back up": ("Settings", "Back up", "Save a backup"),
}


def settings(**values):
    """Return storage that holds these settings, for a visit to begin with."""
    names = {f"minesweeper.{name.replace('_', '-')}": value for name, value in values.items()}
    return {"localStorage": names}


def link_to(*rows, start=0, shape=Shape.SQUARE):
    """Return the link to the board that `rows` draw, with `*` for a mine."""
    return board_link(board_record(layout_from(*rows, shape=shape), start))


def selector_of(cell):
    x, y = cell
    return f'[aria-rowindex="{y + 1}"] > [aria-colindex="{x + 1}"]'


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(self, page, element=None, *, is_unhurried=True):
        if is_unhurried:
            page.add_init_script(UNHURRIED)
            page.evaluate(UNHURRIED)
        page.add_init_script(FOLLOW_PRESSES)
        page.evaluate(FOLLOW_PRESSES)
        self.page, self._is_alone = page, element is None
        self.element = element or page.locator("mine-sweeper")
        self.grid = self.element.get_by_role("grid")
        self.voice = self.element.locator(".voice[aria-live=polite]")
        self.counter = self.element.locator(".counter")
        self.clock = self.element.get_by_role("timer")
        self.dialog = self.element.get_by_role("dialog")
        self.note = self.element.locator(".note")
        self.result = self.element.locator(".result")

    def visit(self, url):
        self.page.goto(url)
        return self.ready()

    def follow(self, link):
        self.page.evaluate("link => location.assign(link)", link)

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        if self._is_alone:  # `expect` would soon look only twice a second.
            has_rows = f"() => {GRID}?.querySelector('[role=row]')"
            self.page.wait_for_function(has_rows, polling=40, timeout=START_TIMEOUT_MS)
        expect(self.grid.get_by_role("row").first).to_be_visible(timeout=START_TIMEOUT_MS)
        return self

    def button(self, name):
        return self.element.get_by_role("button", name=name)

    def use(self, control):
        """Clicks it, and waits for the history to let go of any sheet that it closed."""
        control.click()
        self.wait_for_history()

    def wait_for_history(self):
        with suppress(Error):  # The page is being left, which only the slower way survives.
            if self.page.evaluate(f"Boolean(({HISTORY_IS_STILL})())"):
                return
        self.page.wait_for_function(HISTORY_IS_STILL)

    def ask(self, script, argument=None):
        """Return `script(element, argument)`, in one round trip where a locator takes four."""
        script = f"async (...given) => (await window.pressShown, ({script})(...given))"
        if not self._is_alone:
            return self.element.evaluate(script, argument)
        call = f"async argument => JSON.stringify(await ({script})({GAME}, argument) ?? null)"
        return json.loads(self.page.evaluate(call, argument))

    def _ask_grid(self, script, argument=None):
        """Return `script(grid, argument)`, once there is a grid to be seen."""
        if_shown = f"""(game, argument) => {{
          const grid = game?.shadowRoot?.querySelector("[role=grid]");
          if (grid?.checkVisibility({{ visibilityProperty: true }}))
            return [({script})(grid, argument)];
        }}"""
        answer = self.ask(if_shown, argument)
        return answer[0] if answer else self.grid.evaluate(script, argument)

    def choose(self, preset):
        self.list_boards()
        self.use(self.dialog.get_by_role("button", name=preset))

    def list_boards(self):
        self.leave_other_places()
        self.use(self.button("Board:"))

    def leave_other_places(self):
        if self.dialog.is_visible():
            self.close_sheet()
        if self.button("Back to game").is_visible():
            self.use(self.button("Back to game"))

    def choose_guessing(self, level):
        """For a fresh game: "Ordinary", "Fair", "Simple", "Any logic" or "Deep"."""
        self.choose(level)
        self.close_sheet()

    def go(self, place):
        tab = self.element.get_by_role("navigation").get_by_role("button", name=place)
        if tab.is_visible():
            self.use(tab)
        elif place == "Daily":
            self.use(self.button("Menu"))
            self.use(self.dialog.locator("[data-command=daily]"))
        else:
            self.from_menu(place)
        self.page.evaluate(AFTER_THE_SLICES)
        self.wait_for_history()

    @contextmanager
    def hearing(self, pattern):
        """Expect the block to lead to this speech, which a later sentence may have replaced."""
        self.voice.evaluate(NOTE_SPEECH)
        yield
        self.page.wait_for_function("text => RegExp(text).test(said.join(' '))", arg=pattern)

    def switch(self, name):
        return self.element.get_by_role("switch", name=name)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def set(self, label, value=True):
        field = self.find_setting(lambda sheet: sheet.get_by_label(re.compile(rf"^\s*{label}")))
        field.set_checked(value) if isinstance(value, bool) else field.fill(str(value))
        self.close_sheet()

    def find_setting(self, locate):
        """Open the level of the settings in which `locate(sheet)` finds a field, and return it."""
        self.from_menu("Settings")
        for level, sheet in _LEVELS_OF_SETTINGS.items():
            if locate(self.element.locator(sheet)).count():
                self.pick(level)
        return locate(self.dialog)

    def pick(self, *items):
        """Use each of these buttons in turn, in whichever sheet is open by then."""
        for item in items:
            self.use(self.dialog.get_by_role("button", name=re.compile(f"^{item}")))

    def close_sheet(self):
        self.use(self.dialog.get_by_role("button", name="Close", exact=True))

    def from_menu(self, item):
        """Choose a row of the menu, or one of the things that lie deeper."""
        self.use(self.button("Menu"))
        expect(self.dialog).to_be_visible()
        is_here = self.dialog.get_by_role("button", name=re.compile(f"^{item}")).count()
        self.pick(*((item,) if is_here else _DEEPER.get(item, (item,))))

    def take_up(self, game):
        """Go on with one of the unfinished games."""
        self.from_menu("Unfinished games")
        self.pick(game)

    def copy(self, row):
        """Return what a row of the open sheet puts on the clipboard."""
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.use(self.dialog.get_by_role("button", name=row))
        expect(self.dialog.get_by_role("status")).not_to_be_empty()
        return self.page.evaluate("navigator.clipboard.readText()")

    def open_file(self, name, data):
        self.choose_file({"name": name, "mimeType": "application/octet-stream", "buffer": data})

    def choose_file(self, file):
        """Give a large one by its path: Playwright takes half a second for each MB of bytes."""
        self.from_menu("Open")
        with self.page.expect_file_chooser() as chooser:
            self.use(self.button("Choose a file"))
        chooser.value.set_files(file)

    def drop(self, *paths):
        """As from a file manager, which is the only way to hand a page a real folder."""
        x, y = centre(self.element)
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        session = self.page.context.new_cdp_session(self.page)
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "x": x, "y": y, "data": data})

    def cell_size(self):
        return self.cell(self.cursor()).bounding_box()["width"]

    def choose_custom(self, width, height, mines):
        if not self.element.get_by_role("textbox", name="Width").is_visible():
            self.choose("Custom")
        for name, value in (("Width", width), ("Height", height), ("Mines", mines)):
            self.element.get_by_role("textbox", name=name).fill(str(value))
        self.page.keyboard.press("Enter")

    def cell(self, cell):
        return self.grid.locator(selector_of(cell))

    def point(self, cell):
        return tuple(self._ask_grid(CENTRE, selector_of(cell)) or centre(self.cell(cell)))

    def cells(self):
        return {(x, y): state for x, y, state in self._ask_grid(READ_CELLS)}

    def having(self, *states):
        return {cell for cell, state in self.cells().items() if state in states}

    def opened(self):
        return self.having("blank", *"12345678")

    def matching(self, selector):
        return {tuple(cell) for cell in self._ask_grid(MATCHING, selector)}

    def marked(self, name):
        return self.matching(f".{name}")

    def pressed(self):
        return self.marked("pressed")

    def cursor(self):
        (cell,) = self.matching('[tabindex="0"]')
        return cell

    def hover(self, cell):
        self.page.mouse.move(*self.point(cell))

    def click(self, cell, button="left"):
        self.page.mouse.click(*self.point(cell), button=button)
        wait_for_paint(self.page)

    def tap(self, cell):
        self.page.touchscreen.tap(*self.point(cell))
        wait_for_paint(self.page)

    def open_by_keys(self, cell, last_key="Space"):
        (x, y), (to_x, to_y) = self.cursor(), cell
        keys = ["d"] * (to_x - x) + ["a"] * (x - to_x) + ["s"] * (to_y - y) + ["w"] * (y - to_y)
        for key in [*keys, last_key]:
            self.page.keyboard.press(key)

    def position(self):
        cells = self.cells()
        width, height = (side + 1 for side in max(cells))
        symbols = {"hidden": "?", "flagged": "F", "blank": "0"}
        rows = [
            [symbols.get(cells[x, y], cells[x, y]) for x in range(width)] for y in range(height)
        ]
        flags = list(cells.values()).count("flagged")
        return position_from(*map("".join, rows), mines=int(self.counter.text_content()) + flags)

    def is_over(self):
        return self.result.is_visible()

    def mines(self):
        """Return the mines of the game on the board, read from its saved record."""
        shown = self.cells()
        numbers = {cell: int(state) for cell, state in shown.items() if state.isdigit()}
        columns, layouts = self._ask_grid(READ_LAYOUTS)
        (mines,) = {
            mines
            for mines in (shown_mines(*layout, columns) for layout in layouts)
            if all(len(mines.intersection(around(cell))) == n for cell, n in numbers.items())
        }
        return mines

    def running_game(self, act=None):
        """Deal a new game, and open one cell."""
        self.press("n")
        (act or self.click)(min(self.marked("start"), default=(3, 3)))
        expect(self.grid.locator(OPEN).first).to_be_attached()

    def open_a_safe_cell(self, act=None):
        """Open one that a number proves, or else guess as a lucky player would."""
        cells = self.cells()
        hidden = {cell for cell, state in cells.items() if state == "hidden"}
        (act or self.click)(min(hidden & deduce(cells)[0] or hidden - self.mines()))

    def find_spot(self, act=None):
        """Deal a new game, and play it until it shows a `Spot`, which is mostly at once."""
        self.running_game(act)
        while not (spot := next(spots(self.cells()), None)):
            self.open_a_safe_cell(act)
        return spot

    def way_to_win(self):
        """Yield the fewest cells that clear the board. Each must be opened before the next."""
        mines = self.mines()
        safe = self.having("hidden") - mines
        while blanks := [cell for cell in safe if mines.isdisjoint(around(cell))]:
            yield min(blanks)
            safe = self.having("hidden") - mines
        yield from sorted(safe)

    def win(self, act=None):
        """Deal a new game, and win it."""
        self.running_game(act)
        for cell in self.way_to_win():
            (act or self.click)(cell)
        expect(self.result).to_contain_text("You won")

    def win_at_one_click(self):
        """Win on a board whose every mine lies outside the first click's 3×3."""
        self.choose_custom(4, 4, 7)
        self.click((1, 1))
        expect(self.result).to_contain_text("You won")
