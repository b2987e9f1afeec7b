import ast
import json
import threading
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from minesweeper.site.wheel import browser_wheel
from tests.bench.start import bytes_before_the_first_move
from tests.boards import layout_from
from tests.e2e.drivers import eventually
from tests.e2e.inside import evaluate, expose_pyodide, run_python
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, PHONE, Player
from tests.e2e.stored import wait_for_snapshot, write_storage
from tests.records.games import as_raw, binary_files, clicks

SAMPLES = Path(__file__).parents[1] / "samples"
COUNT_SHIFTS = """window.shifts = [];
new PerformanceObserver(list => shifts.push(...list.getEntries().flatMap(
  shift => shift.sources.map(source => JSON.stringify(
    [source.node?.className, source.previousRect, source.currentRect]))
))).observe({ type: "layout-shift", buffered: true });"""
PLACES = """host => [host, ...host.shadowRoot.querySelectorAll("button, .gauge, .field, .tray")]
  .filter(part => part.offsetWidth)
  .map(part => [part.dataset.command ?? part.className, part.getBoundingClientRect().toJSON()])"""
REGULARS = {"board": "30x16x99", "theme": "classic", "no-guess": "any", "hide-clock": "on"}
ON_ITS_SIDE = PHONE | {"viewport": {"width": 740, "height": 360}}


@pytest.fixture
def gate(host, site):
    """Python cannot start until this is set."""
    write_site(site, host.folder)
    opened = threading.Event()
    host.faults[".wasm"] = lambda handler: opened.wait(60) and handler.send_file()
    yield opened
    opened.set()


def sketched(page, url):
    page.goto(url, wait_until="domcontentloaded")
    return page.locator("mine-sweeper .sketch .cell")


@pytest.mark.parametrize(
    ("device", "settings", "size", "tile"),
    [
        (DESKTOP, REGULARS, (30, 16, 99), "rgb(195, 195, 195)"),
        (PHONE, REGULARS, (16, 30, 99), "rgb(195, 195, 195)"),
        (DESKTOP, {}, (16, 12, 30), "rgb(58, 112, 224)"),
        (PHONE, {}, (12, 16, 30), "rgb(58, 112, 224)"),
        (ON_ITS_SIDE, {}, (16, 12, 30), "rgb(58, 112, 224)"),
        (DESKTOP, {"speed-tools": "on", "classic-start": "on"}, (16, 12, 30), "rgb(58, 112, 224)"),
    ],
)
def test_the_saved_board_is_painted_at_once_and_nothing_shifts(
    browser, host, gate, device, settings, size, tile
):
    columns, rows, mines = size
    with watched_page(browser, device) as page:
        stored = {f"minesweeper.{key}": value for key, value in settings.items()}
        write_storage(page, host.url, {"localStorage": stored})
        page.add_init_script(COUNT_SHIFTS)
        cells, player = sketched(page, host.url), Player(page)
        expect(cells).to_have_count(columns * rows)
        expect(cells.first).to_have_css("background-color", tile)
        expect(player.counter).to_have_text(str(mines))
        cell, places = cells.nth(columns + 1).bounding_box(), player.element.evaluate(PLACES)
        gate.set()
        player.ready()
        expect(page.get_by_text("Ready to play offline.").first).to_be_attached()
        assert player.cell((1, 1)).bounding_box() == cell
        assert player.element.evaluate(PLACES) == places
        assert page.evaluate("shifts") == []


@pytest.mark.parametrize("way", ["click", "tap", "keys", "right button"])
def test_a_first_input_shows_as_pressed_and_is_played_when_python_is_ready(
    browser, host, gate, way
):
    with watched_page(browser, PHONE if way == "tap" else DESKTOP) as page:
        cells, player = sketched(page, host.url), Player(page)
        target = cells.nth(4 * (12 if way == "tap" else 16) + 6)
        if way == "keys":
            player.press("ArrowUp", "a", "Space")
        elif way == "tap":
            target.tap()
        else:
            target.click(button="left" if way == "click" else "right")
        expect(target).to_contain_class("pressed")
        gate.set()
        face = "flag" if way == "right button" else "0"
        expect(player.cell((6, 4))).to_have_attribute("data-face", face)


def test_a_button_pressed_early_is_pressed_when_python_is_ready(page, host, gate):
    sketched(page, host.url)
    player = Player(page)
    player.button("Board:").click()
    expect(player.button("Board:")).to_contain_class("held")
    gate.set()
    expect(player.ready().dialog).to_have_accessible_name("New game")


def test_input_is_never_held_for_a_game_that_is_resumed(page, host, gate):
    write_storage(page, host.url, json.loads((SAMPLES / "storage-1.json").read_text()))
    cells, player = sketched(page, host.url), Player(page)
    expect(cells).to_have_count(16)
    cells.nth(3).click()
    player.press("f")
    assert page.locator("mine-sweeper .pressed").count() == 0
    gate.set()
    assert (player.ready().having("hidden"), player.having("flagged")) == ({(3, 0)}, {(2, 0)})


def test_what_loads_before_the_first_move_and_that_nothing_needed_was_trimmed(page, host, site):
    write_site(site, host.folder)
    expose_pyodide(host)
    host.faults["sw.js"] = host.faults["later.pack"] = lambda handler: handler.send_error(503)
    player = Player(page).visit(host.url)
    player.click((7, 5))
    assert page.evaluate("['Suspending' in WebAssembly, pyodide._module.jspiSupported]") == [
        True,
        False,
    ]
    loaded = evaluate(page, "' '.join(__import__('sys').modules)").split()
    assert "minesweeper" in loaded
    assert not [
        name for name in loaded if name.startswith(("minesweeper.solver", "minesweeper.coach"))
    ]
    asked = {path[1:].removesuffix("?real") or "index.html" for path in host.requests}
    later = {path for path in asked if path.endswith(("sw.js", "later.pack", "rest.wasm", ".png"))}
    assert asked - later <= set(bytes_before_the_first_move(site))

    player.use(player.button("Menu"))
    expect(player.note).to_contain_text("could not be downloaded")
    del host.faults["later.pack"]
    game = layout_from("..*.*..."), clicks("lc0 lr0 lc3 lr3 lc7 lr7")
    files = binary_files(*game) | {
        "gbk.txt": as_raw(*game, "玩家".encode("gb18030")),
        "windows.txt": as_raw(*game, b"Ren\xe9"),
        "wide.txt": as_raw(*game).decode().encode("utf-16"),
        "id.txt": b"9x9%3A4,4,mb071b49fbd1cb6a0d5868",
        "dots.mine": "3×2×1\n…\n1H1 \x85".encode("utf-8-sig"),
        "backup.jsonl": (SAMPLES / "backup-1.jsonl").read_text().encode("utf-16"),
    }
    for name, data in files.items():
        player.open_file(name, data)
        if name == "backup.jsonl":
            expect(player.note).to_contain_text("Added 3 games")
        else:
            expect(player.dialog).to_be_hidden()
    assert run_python(page, "divmod(7**90_000, 7**45_000) == (7**45_000, 0)")
    for module in sorted(imported_anywhere()):
        run_python(page, f"import {module}")
    report = (
        "import traceback\ntry: (1).rael\nexcept Exception: text = traceback.format_exc()\ntext"
    )
    assert "AttributeError" in run_python(page, report)


def imported_anywhere():
    """By the part of the source that the page runs, inside functions too."""
    with ZipFile(BytesIO(browser_wheel()[1])) as wheel:
        sources = [wheel.read(name) for name in wheel.namelist() if name.endswith(".py")]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    return modules - {"minesweeper.rules.drawing"}  # Only a bot prints a position.


def test_later_visits_use_a_snapshot_and_deal_different_boards(browser, host, site):
    write_site(site, host.folder)
    with browser.new_context(**DESKTOP) as context:
        page = context.new_page()
        player = Player(page).visit(host.url)
        snapshot = wait_for_snapshot(page)
        assert 10_000_000 < snapshot["size"] < 20_000_000  # Of 31 MB, without the zeroes.
        deals = set()
        for _ in range(2):
            player.reload().press("n")
            player.click((7, 5))
            deals.add(str(player.cells()))
        assert (len(deals), wait_for_snapshot(page)) == (2, snapshot)


def test_the_plain_build_runs_the_same_game_by_micropip_and_offline(page, host, runtime):
    write_site(build_site(runtime, plain=True), host.folder)
    player = Player(page).visit(host.url)
    expect(page.get_by_text("Ready to play offline.").first).to_be_visible()
    assert len({path for path in host.requests if path.endswith(".whl")}) == 2
    host.stop()
    player.reload().choose("Easy")
    player.win()
    player.button("Details").click()
    expect(player.dialog).to_contain_text("3BV")
    player.press("Escape")
    player.find_spot()
    player.press("h")
    expect(player.voice).to_contain_text("Look at", timeout=60_000)


def test_an_idle_page_sets_no_timer_but_the_clocks(page, url):
    page.clock.install()
    with page.expect_request_finished(lambda request: request.url.endswith("rest.wasm")):
        player = Player(page).visit(url)
    page.evaluate("""() => {
      window.timers = 0;
      for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const real = window[name];
        window[name] = (...rest) => (timers++, real(...rest));
      }
    }""")

    def timers_in_a_minute():
        page.clock.run_for(5000)
        before = page.evaluate("timers")
        page.clock.run_for(60_000)
        return page.evaluate("timers") - before

    countdown = 1  # To the next daily board, in minutes.
    eventually(lambda: timers_in_a_minute() == countdown, seconds=30)  # Downloads have watchdogs.
    player.click((7, 5))
    assert 59 <= timers_in_a_minute() - countdown <= 63
    player.press("p")
    assert timers_in_a_minute() == countdown
