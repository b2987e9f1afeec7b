"""The half of the WebAssembly that arrives after the start."""

import threading
from contextlib import ExitStack, contextmanager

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
from tests.e2e.pages import NOON, seeded_context, watched_page
from tests.e2e.player import DESKTOP, PHONE, Player, link_to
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
# On a stalled line a miss would freeze the page, and the test could not say why.
FAIL_AT_A_MISS = f"XMLHttpRequest = function () {{ throw new Error({STALE!r}); }}"
AS_CHROME_112 = """WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Module, [bytes]) {
  if (bytes.byteLength > 4096) throw new RangeError("Too large for the main thread");
  return new Module(bytes);
} })"""


@pytest.fixture
def served(host, site):
    """The site without its service worker, which would make a snapshot once it had the rest."""
    write_site(site, host.folder)
    host.faults["sw.js"] = lambda handler: handler.send_error(404)
    return host


def refuse(handler):
    handler.send_error(503)


def only_at_a_miss(handler):
    """Answer only a request with a query, which is the second try of a miss."""
    handler.send_file() if "?again" in handler.path else refuse(handler)


def misses(host):
    return [path for path in host.requests if "rest.wasm?" in path]


def asked_for_the_rest(host):
    return len([path for path in host.requests if "rest.wasm" in path])


@contextmanager
def without_the_rest(browser, host, device):
    """Give a player to whom the rest comes only at a miss, and fail if there is one."""
    host.faults["rest.wasm"] = only_at_a_miss
    with watched_page(browser, device) as page:
        try:
            yield Player(page).visit(host.url)
        finally:
            assert not misses(host), STALE


def test_ordinary_play_does_without_the_rest_and_all_else_waits(browser, served):
    with without_the_rest(browser, served, DESKTOP) as player:
        tour.by_mouse(player)
        ways_in.each_waits_and_is_cancelled(player)
        tour.by_keys(player)
        between_games.all_of_it(player)


def test_so_it_is_by_touch_and_in_other_languages_and_a_worker_can_miss_too(browser, served):
    expose_pyodide(served)
    with without_the_rest(browser, served, PHONE) as player:
        tour.by_touch(player)
        for code in tour.LANGUAGES:
            tour.start_again_in(code, player)
            ways_in.a_paste_waits(player)
            tour.without_words(player)
        # A job's progress is a whole number only now and then.
        assert player.page.evaluate("pyodide.pyimport('builtins').round(1, 2)") == 1
        assert not misses(served), STALE
        assert (evaluate(player.page.workers[-1], COLD), len(misses(served))) == (ITS_ANSWER, 1)
        served.requests.clear()
        tour.without_words(player)


def test_the_tour_gives_every_command_that_does_not_wait():
    needs = features.load().needs
    early = {name for name, command in COMMANDS.items() if needs(command) is Download.LATER}
    assert {name for _, names in between_games.steps() for name in names} == early


def held_up(host, bytes_a_beat):
    """Send the rest only at this pace, until the event that is yielded is set."""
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
    page.add_init_script(FAIL_AT_A_MISS)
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


def test_cancel_stays_in_sight_on_a_card_that_is_too_small_for_the_wait(browser, served):
    smallest = PHONE | {"viewport": {"width": 320, "height": 568}}
    with without_the_rest(browser, served, smallest) as player:
        tour.lose(player, player.tap)
        ways_in.paste(player, ways_in.EMOJI_GRID)
        expect(player.note).to_contain_text("hasn’t arrived yet")
        expect(player.button("Read all")).to_be_visible()
        expect(player.button("Cancel")).to_be_in_viewport(ratio=0.99)
        player.use(player.button("Cancel"))
        expect(player.note).to_be_hidden()


def test_a_wait_has_a_small_card_to_itself_and_then_the_result_is_back(browser, served, stall):
    with watched_page(browser, PHONE | {"viewport": {"width": 360, "height": 660}}) as page:
        player = Player(page).visit(served.url)
        tour.lose(player, player.tap)
        ways_in.paste(player, ways_in.EMOJI_GRID)
        expect(player.note).to_contain_text("still downloading")
        expect(player.result).to_be_hidden()
        expect(player.button("Cancel")).to_be_in_viewport(ratio=1)
        player.use(player.button("Cancel"))
        expect(player.result).to_be_visible()


def test_a_link_that_was_cut_off_opens_once_the_line_is_back(page, served):
    def cut_off(handler):
        handler.send_response(200)
        handler.end_headers()
        handler.wfile.write((served.folder / handler.path[1:]).read_bytes()[:5000])

    served.faults["rest.wasm"] = cut_off
    player = Player(page).visit(served.url + link_to("..*.*."))
    expect(player.note).to_contain_text("hasn’t arrived yet")
    del served.faults["rest.wasm"]
    eventually(lambda: len(player.cells()) == 6)


def test_a_miss_on_a_line_that_has_stalled_does_not_freeze_the_page(browser, served, stall):
    expose_pyodide(served)
    with seeded_context(browser, DESKTOP) as context:
        page = context.new_page()
        page.clock.install(time=NOON)
        player = Player(page).visit(served.url)
        spot = player.find_spot()
        eventually(lambda: asked_for_the_rest(served))
        # Until the first try has ended in silence.
        eventually(lambda: page.clock.fast_forward(3000) or asked_for_the_rest(served) > 1)
        page.evaluate(MISS_IN_A_MOVE)
        player.click(spot.mine, "right")
        expect(player.element.get_by_role("alert")).to_contain_text("didn’t download")


def test_a_chrome_that_cannot_link_in_mid_call_does_so_before_it_starts(page, served):
    page.add_init_script(AS_CHROME_112)
    expose_pyodide(served)
    player = Player(page).visit(served.url)
    names = [path.rpartition("/")[2] for path in served.requests]
    assert "later.pack" not in names[: names.index("rest.wasm")]
    assert evaluate(page, "__import__('unicodedata').name('x')") == "LATIN SMALL LETTER X"
    player.running_game()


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
    with seeded_context(browser, DESKTOP) as context:
        page = context.new_page()
        player = Player(page).visit(served.url)
        spot = player.find_spot()
        game = player.cells()
        eventually(lambda: asked_for_the_rest(served))
        page.evaluate(MISS_IN_A_MOVE)
        player.click(spot.mine, "right")
        expect(player.element.get_by_role("alert")).to_contain_text("didn’t download")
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


def test_a_miss_during_the_start_links_the_rest_or_else_says_why(
    browser, host, runtime, monkeypatch
):
    monkeypatch.setattr(halves, "hot_functions", lambda: frozenset(range(300, 3000)))
    write_site(build_site(runtime), host.folder)
    with seeded_context(browser, DESKTOP) as context:
        host.faults["rest.wasm"] = refuse
        page = context.new_page()
        page.goto(host.url)
        expect(page.get_by_text("didn’t download")).to_be_visible()
        assert misses(host)
        host.requests.clear()
        host.faults["rest.wasm"] = only_at_a_miss
        Player(context.new_page()).visit(host.url).running_game()  # That tab would wait for it.
        assert misses(host)


def test_the_page_is_ready_offline_only_once_it_has_the_rest(page, host, site):
    write_site(site, host.folder)
    host.faults["rest.wasm"] = refuse
    player = Player(page).visit(host.url)
    has_none = "navigator.serviceWorker.getRegistration().then(r => !r?.installing && !r?.active)"
    # Three times by the page, and then by its service worker.
    eventually(lambda: page.evaluate(has_none) and "/sw.js" in host.requests)
    eventually(lambda: page.evaluate(has_none) and asked_for_the_rest(host) > 3)
    eventually(lambda: page.evaluate(has_none))
    expect(page.get_by_text("Ready to play offline.")).to_have_count(0)
    del host.faults["rest.wasm"]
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
