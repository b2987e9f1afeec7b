"""A start that has failed must not fail for ever."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from minesweeper.site.sources import find_sources
from tests.e2e.drivers import eventually
from tests.e2e.pages import NOON, seeded_context
from tests.e2e.player import DESKTOP, STILL, Player
from tests.e2e.stored import wait_for_snapshot

ZERO_4_KB = """async ({ name, url }) => {
  const cache = await caches.open(name), stored = await cache.match(url);
  const bytes = new Uint8Array(await stored.arrayBuffer()), middle = bytes.length >> 1;
  const start = bytes.findIndex((byte, place) => place > middle && byte);
  await cache.put(url, new Response(bytes.fill(0, start, start + 4096), stored));
}"""
CUT_STORED = """async (end) => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (!request.url.endsWith(end)) continue;
      const stored = await cache.match(request);
      await cache.put(request, new Response((await stored.blob()).slice(0, 5000), stored));
    }
  }
}"""
# Only a start from a snapshot reads a stored response's "Checksum".
HANG_IN_A_RESTORE = """
const { get } = Headers.prototype, { instantiate } = WebAssembly;
Headers.prototype.get = function (name) {
  if (name === "Checksum") window.isRestoring = true;
  return get.call(this, name);
};
WebAssembly.instantiate = (module, imports) => {
  if (!window.isRestoring || !imports?.env) return instantiate(module, imports);
  window.isRestoring = false;
  window.hasHung = true;
  return new Promise(() => {});
};"""
HAS_MARK = "({ url }) => caches.match(`${url}-on-trial`).then(Boolean)"
FETCH_LATER_PACK = """async () => {
  const { describe } = await import(document.querySelector("[href$='runtime.js']").href);
  window.outcome = undefined;
  describe({ laterPack: "later.pack" }).fetchLaterPack()
    .then(bytes => outcome = bytes.byteLength, () => outcome = "rejected");
}"""


@pytest.fixture
def page(browser):
    """Not watched for errors, since the faults here cause some."""
    with seeded_context(browser, DESKTOP | STILL) as context:
        yield context.new_page()


@pytest.fixture
def served(host, site):
    write_site(site, host.folder)
    return host


def cut_short(handler):
    """As a proxy or a full disk leaves it: two thirds of the file, and no sign of the rest."""
    name = handler.path.partition("?")[0]
    data = (handler.server.folder / name[1:]).read_bytes()
    handler.send_response(200)
    handler.send_header("Content-Type", handler.guess_type(name))
    handler.end_headers()
    handler.wfile.write(data[: len(data) * 2 // 3])


def once(host, end, fault):
    host.faults[end] = lambda handler: (host.faults.pop(end, None), fault(handler))


@pytest.mark.parametrize(
    "file",
    [
        ".wasm",
        "python.pack",
        "first.pack",
        "asm.mjs",
        "runtime.js",
        "snapshot.js",
        "mine-sweeper.js",
    ],
)
def test_a_short_file_in_the_http_cache_is_replaced(page, online, file):
    once(online, file, cut_short)
    player = Player(page).visit(online.url)
    online.requests.clear()
    player.reload()
    assert [path for path in online.requests if "again" in path] == []


def test_a_file_that_stays_short_is_called_a_download_and_reload_heals_it(page, online):
    online.faults[".wasm"] = cut_short
    page.goto(online.url)
    expect(page.get_by_text("didn’t download")).to_be_visible()
    del online.faults[".wasm"]
    page.get_by_role("button", name="Reload").click()
    Player(page).ready()


def test_a_cached_loader_from_before_a_deploy_hands_over(page, online, runtime, tmp_path):
    sources = tmp_path / "sources"
    shutil.copytree(find_sources() / "web", sources / "web")
    shutil.copy(find_sources() / "index.html", sources)
    with (sources / "web" / "game.html").open("a") as markup:
        markup.write("<p>The next release</p>")
    script = '<script src="mine-sweeper.js"></script>'
    (online.folder / "about.html").write_text(script)
    (online.folder / "post.html").write_text(script + "<mine-sweeper></mine-sweeper>")
    page.goto(online.url + "about.html")
    write_site(build_site(runtime, sources), online.folder)

    Player(page).visit(online.url + "post.html").running_game()
    expect(page.get_by_text("The next release")).to_be_attached()
    assert any("again" in path for path in online.requests)
    online.requests.clear()
    Player(page).reload()
    assert not any("again" in path for path in online.requests)


def test_a_short_file_in_the_offline_store_is_replaced(page, served):
    player = Player(page).visit(served.url)
    snapshot = wait_for_snapshot(page)
    page.evaluate(CUT_STORED, "pyodide.asm.wasm")
    player.reload().running_game()
    assert wait_for_snapshot(page) == snapshot


def test_a_damaged_snapshot_is_given_up(page, served):
    player = Player(page).visit(served.url)
    page.evaluate(ZERO_4_KB, wait_for_snapshot(page))
    player.reload().running_game()
    assert wait_for_snapshot(page)["size"] == 0


def test_a_restore_that_never_ends_is_given_up(page, served):
    player = Player(page).visit(served.url)
    wait_for_snapshot(page)
    page.add_init_script(HANG_IN_A_RESTORE)
    page.clock.install(time=NOON)
    page.reload()
    page.wait_for_function("() => window.hasHung")
    page.clock.fast_forward(11_000)
    player.ready()
    assert wait_for_snapshot(page)["size"] == 0


def test_after_a_page_that_hung_the_snapshot_is_made_once_more_and_then_given_up(page, served):
    player = Player(page).visit(served.url)
    snapshot = wait_for_snapshot(page)
    page.add_init_script(HANG_IN_A_RESTORE)

    def leave_while_hanging():
        page.reload()
        page.wait_for_function("() => window.hasHung")
        eventually(lambda: page.evaluate(HAS_MARK, snapshot))
        player.reload()
        assert not page.evaluate("window.hasHung")

    leave_while_hanging()
    eventually(lambda: not page.evaluate(HAS_MARK, snapshot))
    assert wait_for_snapshot(page)["size"] > 0
    leave_while_hanging()
    eventually(lambda: wait_for_snapshot(page)["size"] == 0)


def test_the_later_pack_is_tried_again_after_silence_or_damage_and_then_refused(page, online):
    over = threading.Event()

    def stall(handler):
        cut_short(handler)
        over.wait(60)

    def tries():
        return sum(path.endswith("later.pack") for path in online.requests)

    def fetched():
        before = tries()
        page.evaluate(FETCH_LATER_PACK)
        eventually(lambda: tries() > before)
        return eventually(lambda: (page.clock.fast_forward(1000), page.evaluate("outcome"))[1])

    online.faults[".wasm"] = lambda handler: over.wait(60)  # So that only the test asks for it.
    page.clock.install(time=NOON)
    page.goto(online.url, wait_until="domcontentloaded")
    try:
        online.faults["later.pack"] = stall
        assert fetched() == "rejected"
        assert tries() > 1
        began = page.evaluate("Date.now()")
        assert fetched() == "rejected"
        assert page.evaluate("Date.now()") - began > 3 * 30_000  # It has grown more patient.
        online.faults["later.pack"] = cut_short
        assert fetched() == "rejected"
        del online.faults["later.pack"]
        page.evaluate(FETCH_LATER_PACK)
        assert page.wait_for_function("() => outcome").json_value() > 100_000
    finally:
        over.set()
