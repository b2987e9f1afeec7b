"""On iOS 18, WebAssembly's garbage-collected types can crash the tab, so no Python uses them."""

import re

import pytest
from playwright.sync_api import expect

from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from minesweeper.site.runtime import MICROPIP_WHEEL, Runtime
from tests.e2e.drivers import eventually
from tests.e2e.host import Host
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, Player
from tests.e2e.stored import wait_for_snapshot
from tests.features.python.programmer import Programmer

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
_PHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) {_WEBKIT}"
_MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_WEBKIT}"
# Each with its number of touch points.
IPHONE_18 = f"{_PHONE} Version/18.6 Mobile/15E148 Safari/604.1", 5
IPHONE_26 = f"{_PHONE} Version/26.0 Mobile/15E148 Safari/604.1", 5
CHROME_ON_IPHONE = f"{_PHONE} CriOS/138.0.7204.156 Mobile/15E148 Safari/604.1", 5
INSIDE_AN_APP = f"{_PHONE} Mobile/15E148", 5
IPAD_18 = f"{_MAC} Version/18.3 Safari/605.1.15", 5
IPAD_26 = f"{_MAC} Version/26.0 Safari/605.1.15", 5
MAC_18 = IPAD_18[0], 0

# Runs wherever a Python starts, before Pyodide's scripts. It tells the server what became of
# Pyodide's two modules with such types, each of which it knows by an export.
SPY = b"""{
const tell = (news) => fetch(`/told/${"document" in self ? "page" : "worker"}/${news}`);
const { Instance, instantiate } = WebAssembly;
let marker;
WebAssembly.Instance = new Proxy(Instance, { construct(_, given) {
  const made = new Instance(...given);
  if (made.exports.trampoline_call) tell("trampoline");
  return made;
} });
WebAssembly.instantiate = async (source, imports) => {
  const made = await instantiate(source, imports);
  if (made.exports?.JsvError_Check) {
    marker = made.exports.JsvError_Check;
    await tell("marker-made");
  } else if (imports?.env?.JsvError_Check && !imports.core) {
    if (imports.env.JsvError_Check === marker) await tell("marker-used");
    await tell("started");
  }
  return made;
};
}"""
BOTH = {"trampoline", "marker-made", "marker-used"}


def spied_on(site, host):
    """The service worker stores only files with the right hash, so that is left out."""
    (script,) = (name for name in site if name.endswith("/runtime.js"))
    unchecked = re.sub(rb'(/runtime\.js": )"[^"]+"', rb'\1""', site["sw.js"])
    write_site(site | {script: site[script] + SPY, "sw.js": unchecked}, host.folder)
    return host


def told(host):
    return [path.removeprefix("/told/") for path in host.requests if path.startswith("/told/")]


def gc_modules(host):
    return {news.partition("/")[2] for news in told(host)} - {"started"}


def pretend(page, device):
    """As on the device itself, a worker has the user agent but no touch points."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setUserAgentOverride", {"userAgent": device[0]})
    touch = {"enabled": bool(device[1]), "maxTouchPoints": device[1] or 1}
    session.send("Emulation.setTouchEmulationEnabled", touch)


def take_a_hint(player):
    player.find_spot(player.open_by_keys)
    player.press("h")
    expect(player.note).to_contain_text("Look at", timeout=60_000)


@pytest.mark.parametrize(
    ("device", "modules"),
    [
        pytest.param(IPHONE_18, set(), id="iPhone 18"),
        pytest.param(CHROME_ON_IPHONE, set(), id="Chrome on an iPhone"),
        pytest.param(INSIDE_AN_APP, set(), id="inside an app"),
        pytest.param(IPAD_26, BOTH, id="iPad 26"),
        pytest.param(MAC_18, BOTH, id="Mac"),
    ],
)
def test_only_the_devices_at_risk_do_without(browser, host, site, device, modules):
    spied_on(site, host)
    with watched_page(browser, DESKTOP | {"service_workers": "block"}) as page:
        pretend(page, device)
        player = Player(page).visit(host.url)
        player.running_game(player.open_by_keys)
    assert (told(host).count("page/started"), gc_modules(host)) == (1, modules)


def test_an_ipad_does_without_in_every_worker_and_from_its_snapshot(page, host, site):
    pretend(page, IPAD_18)
    player = Player(page).visit(spied_on(site, host).url)
    assert wait_for_snapshot(page)["size"]
    take_a_hint(player.reload())
    player.go("Python")
    programmer = Programmer(page).ready()
    programmer.write("raise SystemError")
    programmer.run("Step", "error on line 1")
    eventually(lambda: told(host).count("worker/started") == 3)  # Snapshot, solver and bots.
    assert (told(host).count("page/started"), gc_modules(host)) == (2, set())
    assert wait_for_snapshot(page)["size"]  # One that had failed would be empty.


def test_a_snapshot_that_calls_the_trampoline_is_not_restored_without_it(page, host, site):
    pretend(page, IPHONE_26)
    player = Player(page).visit(spied_on(site, host).url)
    wait_for_snapshot(page)
    assert gc_modules(host) == BOTH
    host.requests.clear()
    pretend(page, IPHONE_18)
    player.reload().running_game(player.open_by_keys)
    assert (told(host).count("page/started"), gc_modules(host)) == (1, set())


@pytest.mark.parametrize("is_hosted", [False, True], ids=["plain", "from a CDN"])
def test_stock_pyodide_does_without_too(browser, host, runtime, tmp_path, request, is_hosted):
    if is_hosted:
        write_site(runtime.files, tmp_path / "cdn")
        cdn = Host(tmp_path / "cdn")
        request.addfinalizer(cdn.stop)
        cdn.extra_headers["Access-Control-Allow-Origin"] = "*"
        runtime = Runtime({MICROPIP_WHEEL: runtime.files[MICROPIP_WHEEL]}, cdn.url)
    spied_on(build_site(runtime, plain=True), host)
    with watched_page(browser, DESKTOP | {"service_workers": "block"}) as page:
        pretend(page, IPAD_18)
        take_a_hint(Player(page).visit(host.url))
    # The stock loader makes the marker as it is imported, but nothing calls it.
    assert ("worker/started" in told(host), gc_modules(host)) == (True, {"marker-made"})
