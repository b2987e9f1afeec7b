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
from tests.bench.pages import hosted
from tests.bench.start import bytes_before_the_first_move
from tests.boards import layout_from
from tests.e2e.drivers import eventually
from tests.e2e.inside import evaluate, expose_pyodide, run_python
from tests.e2e.iphones import IPAD_18, pretend, spy_on, with_a_spy_in_workers
from tests.e2e.pages import NOON, watched_page
from tests.e2e.player import DESKTOP, PHONE, Player
from tests.e2e.stored import wait_for_snapshot, write_storage
from tests.feature_steps import feature_items
from tests.records.games import as_raw, binary_files, clicks
from tests.split.tour import take_a_hint

SAMPLES = Path(__file__).parents[1] / "samples"
COUNT_SHIFTS = """window.shifts = [];
new PerformanceObserver(list => shifts.push(...list.getEntries().flatMap(
  shift => shift.sources.map(source => JSON.stringify(
    [source.node?.className, source.previousRect, source.currentRect]))
))).observe({ type: "layout-shift", buffered: true });"""
PLACES = """host => [host, ...host.shadowRoot.querySelectorAll("button, .gauge, .field, .tray")]
  .filter(part => part.offsetWidth)
  .map(part => [part.dataset.command ?? part.className, part.getBoundingClientRect().toJSON()])"""
START_AFRESH = """game => {
  const parent = game.parentNode;
  game.remove();
  localStorage.clear();
  parent.prepend(game);
}"""
REGULARS = {"board": "30x16x99", "theme": "classic", "no-guess": "any", "hide-clock": "on"}
FEATURES_ON = dict.fromkeys(feature_items("the_start", "SETTINGS_THAT_SHOW"), "on")
GREY, BLUE = "rgb(195, 195, 195)", "rgb(58, 112, 224)"
# As a page might that watches its own globals. It notes each change, however brief.
NOTICE_CHANGES = """window.changes = [];
for (const name of ["fetch", "WebAssembly"]) {
  const noting = (way) => (real, key, ...rest) =>
    changes.push(`${way} ${name}.${key}`) && Reflect[way](real, key, ...rest);
  const ways = ["set", "defineProperty", "deleteProperty"].map((way) => [way, noting(way)]);
  let value = new Proxy(window[name], Object.fromEntries(ways));
  const set = (other) => changes.push(`set ${name}`) && (value = other);
  Object.defineProperty(window, name, { get: () => value, set, configurable: false });
}"""
FAIL_IN_THE_LIBRARY = """import random, traceback
try:
    random.choice([])
except IndexError:
    text = traceback.format_exc()
text"""
LINK_ONLY_AT_A_MISS = """{
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (source, imports) =>
  imports?.core ? new Promise(() => {}) : instantiate(source, imports);
delete window.XMLHttpRequest;
}"""
ON_ITS_SIDE = PHONE | {"viewport": {"width": 740, "height": 360}}


@pytest.fixture
def gate(host, site):
    """An event until which Python cannot start."""
    write_site(site, host.folder)
    opened = threading.Event()
    host.faults[".wasm"] = lambda handler: opened.wait(60) and handler.send_file()
    yield opened
    opened.set()


def sketched(page, url):
    page.goto(url, wait_until="domcontentloaded")
    return page.locator("mine-sweeper .sketch .cell")


def give_early(way, player, cell):
    """Use the sketch in this `way`, and return a check that the game has done what was asked."""
    if way == "button":
        player.button("Board:").click()
        expect(player.button("Board:")).to_contain_class("held")
        return lambda: expect(player.dialog).to_have_accessible_name("New game")
    if way == "keys":
        player.press("ArrowUp", "a", "Space")
    elif way == "tap":
        cell.tap()
    else:
        cell.click(button=way)
    expect(cell).to_contain_class("pressed")
    face = "flag" if way == "right" else "0"
    return lambda: expect(player.cell((6, 4))).to_have_attribute("data-face", face)


@pytest.mark.parametrize(
    ("device", "settings", "size", "tile", "way"),
    [
        (DESKTOP, REGULARS, (30, 16, 99), GREY, "button"),
        (PHONE, REGULARS, (16, 30, 99), GREY, None),
        (DESKTOP, {}, (16, 12, 30), BLUE, "left"),
        (PHONE, {}, (12, 16, 30), BLUE, "tap"),
        (ON_ITS_SIDE, {}, (16, 12, 30), BLUE, "keys"),
        (DESKTOP, FEATURES_ON, (16, 12, 30), BLUE, "right"),
    ],
)
def test_the_saved_board_is_painted_at_once_holds_a_first_input_and_nothing_shifts(
    browser, host, gate, device, settings, size, tile, way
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
        check_the_input = way and give_early(way, player, cells.nth(4 * columns + 6))
        gate.set()
        if check_the_input:
            check_the_input()
        expect(page.get_by_text("Ready to play offline.").first).to_be_attached()
        assert player.cell((1, 1)).bounding_box() == cell
        assert page.evaluate("shifts") == []
        if way == "button":
            player.press("Escape")
        elif player.opened():  # A running game has other buttons than the sketch.
            player.element.evaluate(START_AFRESH)
            player.ready()
        assert player.element.evaluate(PLACES) == places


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
    expect(player.note).to_contain_text("didn’t download")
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


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_a_game_is_played_resumed_and_won_with_no_later_pack(browser, host, site, locale):
    write_site(site, host.folder)
    expose_pyodide(host)
    host.faults["sw.js"] = host.faults["later.pack"] = lambda handler: handler.send_error(503)
    with watched_page(browser, DESKTOP | {"locale": locale}) as page:
        player = Player(page).visit(host.url)
        player.press("Space", "Home", "f", "f", "c", "l", "g", "p", "p", "+", "0")
        cells = player.cells()
        assert player.reload().cells() == cells
        mines = player.mines()
        while safe := player.matching("[data-face=hidden]") - mines:
            player.click(min(safe))
        expect(player.result).to_be_visible()
        with pytest.raises(Exception, match="ZeroDivisionError"):
            evaluate(page, "1 / 0")


def test_a_traceback_can_pass_through_the_library(page, online):
    expose_pyodide(online)
    Player(page).visit(online.url)
    eventually(lambda: "/sw.js" in online.requests)  # It follows the other downloads.
    assert "in choice" in run_python(page, FAIL_IN_THE_LIBRARY)


def imported_anywhere():
    """By the part of the source that the page runs, inside functions too."""
    with ZipFile(BytesIO(browser_wheel()[1])) as wheel:
        sources = [wheel.read(name) for name in wheel.namelist() if name.endswith(".py")]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    return modules - {"minesweeper.rules.drawing"}  # Only a bot prints a position.


@pytest.fixture(scope="module")
def first_visit(browser, site):
    """A page that has stored the game and its snapshot, and the server, which has since stopped."""
    with watched_page(browser, DESKTOP) as page:
        page.add_init_script(NOTICE_CHANGES)
        with hosted(site) as host:  # Unzipped, the rest is too large for a private window's cache.
            Player(page).visit(host.url)
            wait_for_snapshot(page)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        yield page, host


def test_the_start_leaves_the_pages_fetch_and_webassembly_alone(first_visit):
    assert first_visit[0].evaluate("changes") == []


def test_the_rest_comes_once_and_after_the_later_pack(first_visit):
    names = [path.rpartition("/")[2] for path in first_visit[1].requests]
    assert names.count("rest.wasm") == 1
    assert names.index("later.pack") < names.index("rest.wasm")


def test_later_visits_use_a_snapshot_deal_different_boards_and_can_miss_offline(first_visit):
    page, host = first_visit
    snapshot = wait_for_snapshot(page)
    assert 10_000_000 < snapshot["size"] < 20_000_000  # Of 31 MB, without the zeroes.
    player = Player(page).reload()
    player.running_game()
    assert page.evaluate("changes") == []
    deal = player.cells()

    player = Player(page.context.new_page())
    player.page.add_init_script(LINK_ONLY_AT_A_MISS)
    player.visit(host.url).running_game()
    assert player.cells() != deal
    player.open_file("dots.mine", "3×2×1\n…\n1H1".encode())  # By unicodedata's tables.
    eventually(lambda: len(player.cells()) == 6)
    assert wait_for_snapshot(page) == snapshot


def test_the_plain_build_runs_the_same_game_by_micropip_offline_and_on_an_ipad(page, host, runtime):
    write_site(with_a_spy_in_workers(build_site(runtime, plain=True)), host.folder)
    news = spy_on(page)
    pretend(page, IPAD_18)
    page.add_init_script(NOTICE_CHANGES)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    player = Player(page).visit(host.url)
    expect(page.get_by_text("Ready to play offline.").first).to_be_visible()
    large = [address for address in asked if address.endswith((".whl", ".wasm", ".zip"))]
    assert len(large) == len(set(large)) == 4  # Both wheels, the wasm and the library, once each.
    assert page.evaluate("changes") == []
    host.stop()
    player.reload().win_at_one_click()
    player.use(player.button("Details"))
    expect(player.dialog).to_contain_text("Clicks")
    player.choose("Arcade")
    take_a_hint(player)
    # The stock loader makes the marker as it is imported, but nothing calls it.
    assert set(news) == {"page", "worker", "marker made"}


def test_an_idle_page_sets_no_timer_but_the_clocks(page, url):
    page.clock.install(time=NOON)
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
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        page.clock.run_for(5000)
        before = page.evaluate("timers")
        page.clock.run_for(60_000)
        count = page.evaluate("timers") - before
        page.clock.resume()
        return count

    idle = len(feature_items("the_start", "TIMERS_IN_AN_IDLE_MINUTE"))
    eventually(lambda: timers_in_a_minute() == idle, seconds=30)  # Downloads have watchdogs.
    player.click((7, 5))
    assert 59 <= timers_in_a_minute() - idle <= 63
    player.press("p")
    assert timers_in_a_minute() == idle
