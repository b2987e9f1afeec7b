"""The half of the WebAssembly that arrives after the start."""

import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from minesweeper import features
from minesweeper.app.feature import Download
from minesweeper.app.hook import COMMANDS
from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from minesweeper.site.runtime import halves
from tests.e2e.drivers import Firefox, WebKit, eventually
from tests.e2e.inside import evaluate, expose_pyodide
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, PHONE, Player
from tests.e2e.stored import wait_for_snapshot
from tests.e2e.test_other_browsers import Game
from tests.split import between_games, tour, ways_in

STALE = (
    "Ordinary play waited for the rest of the WebAssembly, so the list of hot functions is stale. "
    "Run `python -m tools.runtime.hot_functions`, and commit hot_functions.txt."
)
COLD = "__import__('unicodedata').name(bytes([205, 230]).decode('gb18030'))"
ITS_ANSWER = "CJK UNIFIED IDEOGRAPH-73A9"
# No move needs the rest, so the tests make one that does, after its cell has been flagged.
MISS_IN_A_MOVE = """() => {
  const saving = pyodide.pyimport("minesweeper.app.storage.saving");
  pyodide.pyimport("builtins").setattr(saving, "_holds_anything", (game) =>
    game.position.mines_left === 30 || pyodide.pyimport("unicodedata").name("x"));
}"""
NOTE_KEYS_LEFT_TO_THE_BROWSER = """() => {
  window.keys = [];
  addEventListener("keydown", (event) => event.defaultPrevented || keys.push(event.key));
}"""
NEVER_LINK_IN_THE_BACKGROUND = """{
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (source, imports) =>
  imports?.core ? new Promise(() => {}) : instantiate(source, imports);
}"""
AS_CHROME_112 = """WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Module, [bytes]) {
  if (bytes.byteLength > 4096) throw new RangeError("Too large for the main thread");
  return new Module(bytes);
} })"""


@pytest.fixture
def served(host, site):
    write_site(site, host.folder)
    return host


def refuse(handler):
    handler.send_error(503)


def only_at_a_miss(handler):
    """The second try of a miss, and nothing else, asks with a query."""
    handler.send_file() if "?again" in handler.path else refuse(handler)


def misses(host):
    return [path for path in host.requests if "rest.wasm?" in path]


def asked_for_the_rest(host):
    return len([path for path in host.requests if "rest.wasm" in path])


@pytest.mark.parametrize(
    ("device", "ways"),
    [
        (DESKTOP, [tour.by_keys, tour.by_mouse]),
        (PHONE, [tour.by_touch]),
        (DESKTOP, [ways_in.each_waits_and_is_cancelled, between_games.all_of_it]),
        *(
            (DESKTOP | {"locale": code}, [ways_in.a_paste_waits, tour.without_words])
            for code in tour.LANGUAGES
        ),
    ],
)
def test_ordinary_play_does_without_the_rest_and_all_else_waits(browser, served, device, ways):
    served.faults["rest.wasm"] = only_at_a_miss
    with watched_page(browser, device) as page:
        player = Player(page).visit(served.url)
        try:
            for play in ways:
                play(player)
        finally:
            assert not misses(served), STALE
        expect(page.get_by_text("Ready to play offline.")).to_have_count(0)


def test_the_tour_gives_every_command_that_does_not_wait():
    needs = features.load().needs
    early = {each for each in COMMANDS.values() if needs(each) is Download.LATER}
    assert set().union(*between_games.STEPS.values()) == early


def held_up(host, bytes_a_beat):
    """The rest comes only at this pace, until the event that is yielded is set."""
    over = threading.Event()

    def crawl(handler):
        with (host.folder / handler.path[1:].partition("?")[0]).open("rb") as file:
            handler.send_response(200)
            handler.end_headers()
            handler.wfile.write(file.read(5000))
            while not over.wait(0.2):
                handler.wfile.write(file.read(bytes_a_beat))
            handler.wfile.write(file.read())

    host.faults["rest.wasm"] = crawl
    # A click on a frozen page would never return. This ends such a test, which then fails.
    give_up = threading.Timer(120, over.set)
    give_up.start()
    yield over
    give_up.cancel()
    over.set()


@pytest.fixture
def stall(served):
    yield from held_up(served, 0)


@pytest.fixture
def slow_line(served):
    yield from held_up(served, 2000)


def test_a_paste_waits_out_a_stall_and_the_game_goes_on(page, served, stall):
    player = Player(page).visit(served.url)
    spot = player.find_spot()
    ways_in.paste(player, ways_in.EMOJI_GRID)
    expect(player.note).to_contain_text("still downloading")
    player.use(player.button("Cancel"))
    player.click(spot.mine, "right")
    assert player.having("flagged") == {spot.mine}
    ways_in.paste(player, ways_in.EMOJI_GRID)
    expect(player.button("Cancel")).to_be_visible()
    stall.set()
    eventually(lambda: len(player.cells()) == 9)


def test_a_link_that_was_cut_off_opens_once_the_line_is_back(page, served):
    def cut_off(handler):
        handler.send_response(200)
        handler.end_headers()
        handler.wfile.write((served.folder / handler.path[1:]).read_bytes()[:5000])

    served.faults["rest.wasm"] = cut_off
    player = Player(page).visit(served.url + ways_in.challenge_by("Bob 😀"))
    expect(player.note).to_contain_text("has not arrived yet")
    del served.faults["rest.wasm"]
    expect(player.note).to_contain_text("Bob 😀")


def test_a_miss_on_a_line_that_has_stalled_does_not_freeze_the_page(browser, served, stall):
    expose_pyodide(served)
    with browser.new_context(**DESKTOP) as context:
        page = context.new_page()
        player = Player(page).visit(served.url)
        spot = player.find_spot()
        eventually(lambda: asked_for_the_rest(served) > 1)  # The first try has ended in silence.
        page.evaluate(MISS_IN_A_MOVE)
        player.click(spot.mine, "right")
        expect(player.element.get_by_role("alert")).to_contain_text("could not be downloaded")


def test_a_chrome_that_cannot_link_in_mid_call_does_so_before_it_starts(page, served):
    page.add_init_script(AS_CHROME_112)
    expose_pyodide(served)
    player = Player(page).visit(served.url)
    names = [path.rpartition("/")[2] for path in served.requests]
    assert "later.pack" not in names[: names.index("rest.wasm")]
    assert evaluate(page, "__import__('unicodedata').name('x')") == "LATIN SMALL LETTER X"
    player.running_game()


def test_the_rest_comes_once_and_after_the_later_pack(page, served):
    Player(page).visit(served.url)
    wait_for_snapshot(page)
    names = [path.rpartition("/")[2] for path in served.requests]
    assert names.count("rest.wasm") == 1
    assert names.index("later.pack") < names.index("rest.wasm")


def test_a_miss_in_the_middle_of_a_move_loses_neither_it_nor_the_next(page, served, slow_line):
    expose_pyodide(served)
    player = Player(page).visit(served.url)
    spot = player.find_spot()
    points = player.point(spot.mine), player.point(spot.safe[0])
    eventually(lambda: asked_for_the_rest(served))
    page.evaluate(MISS_IN_A_MOVE)
    threading.Timer(1, slow_line.set).start()  # No click returns while the page is blocked.
    page.mouse.click(*points[0], button="right")
    page.mouse.click(*points[1])
    assert (player.having("flagged"), spot.safe[0] in player.opened()) == ({spot.mine}, True)
    game = player.cells()
    assert player.reload().cells() == game


def test_if_it_cannot_load_the_player_is_told_and_a_reload_resumes(browser, served):
    served.faults["rest.wasm"] = refuse
    expose_pyodide(served)
    with browser.new_context(**DESKTOP) as context:
        page = context.new_page()
        player = Player(page).visit(served.url)
        spot = player.find_spot()
        game = player.cells()
        eventually(lambda: asked_for_the_rest(served))
        page.evaluate(MISS_IN_A_MOVE)
        player.click(spot.mine, "right")
        expect(player.element.get_by_role("alert")).to_contain_text("could not be downloaded")
        page.evaluate(NOTE_KEYS_LEFT_TO_THE_BROWSER)
        # Neither a Python that stopped half-way nor the page's scrolling may act on these.
        player.press("n", "Space", "ArrowDown", "PageDown", "End", "Tab")
        assert page.evaluate("keys") == ["n", "Tab"]
        expect(player.button("Reload")).to_be_focused()
        del served.faults["rest.wasm"]
        with page.expect_navigation():
            player.press("Space")
        assert player.ready().cells() == game
        assert page.evaluate("scrollY") == 0
        # This start waited for the rest, so the same move now needs no request.
        served.faults["rest.wasm"] = refuse
        page.evaluate(MISS_IN_A_MOVE)
        player.click(spot.mine, "right")
        assert player.having("flagged") == {spot.mine}


@pytest.mark.parametrize("can_load", [True, False])
def test_a_miss_during_the_start(browser, host, runtime, monkeypatch, can_load):
    monkeypatch.setattr(halves, "hot_functions", lambda: frozenset(range(300, 3000)))
    write_site(build_site(runtime), host.folder)
    host.faults["rest.wasm"] = only_at_a_miss if can_load else refuse
    with browser.new_context(**DESKTOP) as context:
        page = context.new_page()
        page.goto(host.url)
        if can_load:
            Player(page).ready().running_game()
        else:
            expect(page.get_by_text("could not be downloaded")).to_be_visible()
    assert misses(host)


def test_a_miss_in_the_worker(page, served):
    served.faults["rest.wasm"] = only_at_a_miss
    expose_pyodide(served)
    player = Player(page).visit(served.url)
    player.find_spot()
    player.press("h")
    expect(player.note).to_contain_text("Look at", timeout=60_000)
    assert (evaluate(page.workers[0], COLD), len(misses(served))) == (ITS_ANSWER, 1)
    player.find_spot()
    player.press("h")
    expect(player.note).to_contain_text("Look at")


def test_a_miss_offline_and_from_a_snapshot(page, served):
    player = Player(page).visit(served.url)
    assert wait_for_snapshot(page)["size"]
    served.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.add_init_script(f"{NEVER_LINK_IN_THE_BACKGROUND} delete window.XMLHttpRequest")
    player.reload().open_file("dots.mine", "3×2×1\n…\n1H1".encode())  # By unicodedata's tables.
    eventually(lambda: len(player.cells()) == 6)
    assert wait_for_snapshot(page)["size"]


def test_the_page_is_ready_offline_only_once_it_has_the_rest(page, served):
    served.faults["rest.wasm"] = refuse
    player = Player(page).visit(served.url)
    has_none = "navigator.serviceWorker.getRegistration().then(r => !r?.installing && !r?.active)"
    # Three times by the page, and then by its service worker.
    eventually(lambda: page.evaluate(has_none) and asked_for_the_rest(served) > 3)
    eventually(lambda: page.evaluate(has_none))
    expect(page.get_by_text("Ready to play offline.")).to_have_count(0)
    del served.faults["rest.wasm"]
    player.reload()
    expect(page.get_by_text("Ready to play offline.").first).to_be_attached()


@pytest.mark.parametrize("driver", [Firefox, WebKit])
def test_other_browsers_play_without_the_rest_and_load_it_at_a_miss(driver, served, tmp_path):
    served.faults["rest.wasm"] = only_at_a_miss
    expose_pyodide(served)
    with ExitStack() as owner:
        game = Game(driver(owner, tmp_path), served.url)
        game.open((3, 3))
        eventually(lambda: asked_for_the_rest(served))
        assert not misses(served), STALE
        script = f'pyodide.pyimport("builtins").eval("{COLD}", pyodide.toPy({{}}))'
        assert game.driver.evaluate(script) == ITS_ANSWER
        assert len(misses(served)) == 1
        game.open(min(cell for cell, state in game.cells().items() if state == "hidden"))
