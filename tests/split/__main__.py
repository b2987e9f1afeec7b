"""Plays widely on a Pyodide whose functions note that they have run, and prints their places.

`tools.runtime.hot_functions` runs this, and gives it a folder with that wasm and its probe.
"""

import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from minesweeper.site.runtime import Runtime, obtain_runtime
from minesweeper.site.runtime.halves import CORE
from minesweeper.site.sources import find_sources
from tests.e2e import chromium
from tests.e2e.host import Host
from tests.e2e.pages import seeded_context
from tests.e2e.player import DESKTOP, PHONE, Player
from tests.e2e.stored import wait_for_snapshot
from tests.split import between_games, tour, ways_in
from tests.split.in_pyodide import run_pytest

SUITES = [f"tests/{name}" for name in ("app", "features", "play", "rules", "solver/test_hints.py")]
SUITES.append("--ignore-glob=*/test_browser*")
SUITES.append("--ignore-glob=*/features/python/*")  # Its bots would make the compiler hot.
SUITES.append("--ignore-glob=*/test_picture*")  # They draw with Pillow.
NO_WORKER = {"service_workers": "block"}
IN_NODE = """
globalThis.probe = probeOf(coreExports, FIRST_FLAG, (places) => console.error(`ran ${places}`));"""
IN_A_BROWSER = """
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  if (made.exports?.LINKS) {
    const tell = (places) => fetch(`/ran/${places}`, { keepalive: true });
    const { report } = probeOf(made.exports, FIRST_FLAG, tell);
    setInterval(report, 250);
    addEventListener("pagehide", report);
  }
  return made;
};
// What waits for the rest then never runs, and so does not count as hot. A miss still links it.
if (self.withholdsRest) {
  Object.defineProperty(Rest.prototype, "isThere", { value: false });
  // To cancel a wait for a stalled line runs other code than to cancel a pause between tries.
  Rest.prototype.link = async () => (self.stallsRest ? new Promise(() => {}) : false);
}"""
# Python takes other paths where its trampoline, which has garbage-collected types, is refused.
AS_IN_OLDER_BROWSERS = """{
const { Module } = WebAssembly;
const check = (bytes) => {
  if (bytes.length < 999 && bytes.includes(0xfb)) throw new WebAssembly.CompileError();
  return bytes;
};
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}"""


def reports_from_node(runtime, probe):
    run = run_pytest(runtime, *SUITES, probe=probe)
    print("In Pyodide:", *run.stdout.splitlines()[-1:], file=sys.stderr)
    if " passed" not in run.stdout:
        sys.exit(run.stdout + re.sub(r"(?m)^ran .*\n", "", run.stderr))
    return [line[4:] for line in run.stderr.splitlines() if line.startswith("ran ")]


def reports_from_chromium(runtime, probe, folder):
    shutil.copytree(find_sources() / "web", folder / "web")
    shutil.copy(find_sources() / "index.html", folder)
    with (folder / "web/rest.js").open("a", encoding="utf-8") as script:
        script.write(probe)
    site = build_site(runtime, folder)
    write_site(site, folder / "site")
    host = Host(folder / "site")
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        with seeded_context(browser, DESKTOP) as context:
            player = Player(context.new_page()).visit(host.url)
            tour.by_keys(player)
            wait_for_snapshot(player.page)
            tour.by_mouse(player.reload())
            player.reload()
        with seeded_context(browser, DESKTOP | NO_WORKER) as context:
            context.add_init_script("self.withholdsRest = true")
            player = Player(context.new_page()).visit(host.url)
            ways_in.each_waits_and_is_cancelled(player)
            between_games.all_of_it(player)
            player.reload()
        with seeded_context(browser, PHONE | NO_WORKER) as context:
            context.add_init_script(AS_IN_OLDER_BROWSERS)
            player = Player(context.new_page()).visit(host.url)
            tour.by_touch(player)
            tour.start_again_in(tour.LANGUAGES[0], player)
            player.reload().reload()
        for language in tour.LANGUAGES:
            with seeded_context(browser, DESKTOP | NO_WORKER | {"locale": language}) as context:
                context.add_init_script("self.withholdsRest = self.stallsRest = true")
                player = Player(context.new_page()).visit(host.url)
                ways_in.a_paste_waits(player)
                tour.without_words(player)
                player.reload()
        with seeded_context(browser, DESKTOP | NO_WORKER) as context:
            page = context.new_page()
            page.route("**/later.pack", lambda _route: None)
            with page.expect_request("**/later.pack"):
                player = Player(page).visit(host.url)
            tour.start_again(player).reload()  # An element that is removed stops waiting for it.
        # A line that loses one of the later files may well lose the rest too.
        for name in [name for name in site if "later." in name]:
            host.faults[name] = lambda handler: handler.send_error(503)
        with seeded_context(browser, DESKTOP | NO_WORKER | {"locale": "ru"}) as context:
            player = Player(context.new_page()).visit(host.url)
            player.press("Space", "h")
            player.page.wait_for_timeout(3000)  # For the tries that follow.
            player.reload()
    host.stop()
    return [path[5:] for path in host.requests if path.startswith("/ran/")]


def main(folder):
    expect.set_options(timeout=30_000)
    stock = obtain_runtime(None, sys.stderr.write)
    runtime = Runtime(stock.files | {CORE: (folder / CORE).read_bytes()})
    probe = (folder / "probe.js").read_text("utf-8")
    with ThreadPoolExecutor() as pool:
        from_node = pool.submit(reports_from_node, runtime, probe + IN_NODE)
        reports = reports_from_chromium(runtime, probe + IN_A_BROWSER, folder) + from_node.result()
    print(*reports, sep=",")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
