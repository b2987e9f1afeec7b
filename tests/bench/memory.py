"""What a page holds after 50 games and after 1,000: `python -m tests.bench.memory`. Linux only.

Two arguments give other counts, the later one first.
"""

import re
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.pages import fresh_profile, hosted
from tests.e2e.inside import expose_pyodide, run_python
from tests.e2e.player import Player

COUNT_THE_LIVING = """window.alive = { nodes: 0, proxies: 0 };
const gone = new FinalizationRegistry(() => alive.nodes--);
for (const name of ["createOscillator", "createGain", "createStereoPanner"]) {
  const create = BaseAudioContext.prototype[name];
  BaseAudioContext.prototype[name] = function () {
    const node = create.call(this);
    alive.nodes++;
    gone.register(node);
    return node;
  };
}"""
# By Pyodide's own tracing, of those made from here on.
COUNT_PROXIES = """() => {
  pyodide._module.enable_pyproxy_allocation_tracing();
  Object.defineProperty(alive, "proxies", { get: () => pyodide._module.pyproxy_alloc_map.size });
}"""
ALL_FILED = """() => !Object.values(localStorage).some(text => text.includes('"done"'))"""
PYTHON_OBJECTS = "import gc; gc.collect(); len(gc.get_objects())"


def play(player, games):
    """Each is lost or won within a few clicks. Every tenth asks the worker for a hint."""
    points = [player.point((x, y)) for y in (0, 7, 4) for x in (0, 7, 3, 5)]
    for game in range(games):
        player.press("n")
        for number, point in enumerate(points):
            player.page.mouse.click(*point)
            if number and player.is_over():
                break
            if number == 0 and game % 10 == 0:
                player.press("h")
                expect(player.button(re.compile("Why|Play it"))).to_be_visible(timeout=60_000)
    player.press("n", *"ffff")
    player.page.wait_for_function(ALL_FILED, timeout=0)  # These games come faster than they file.
    player.page.wait_for_timeout(3000)  # For the last tones.


def holdings(player, context):
    page, session = player.page, context.new_cdp_session(player.page)

    figures = {}
    for name, python in (("page", page), ("worker", page.workers[-1])):
        figures[f"Python objects, {name}"] = run_python(python, PYTHON_OBJECTS)
        figures[f"wasm heap kB, {name}"] = python.evaluate("pyodide._module.HEAP8.length") // 1000
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(500)
    session.send("Performance.enable")
    metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    tab = max(
        (p for p in processes["processInfo"] if p["type"] == "renderer"), key=lambda p: p["cpuTime"]
    )
    status = Path(f"/proc/{tab['id']}/status").read_text()
    figures |= {
        "listeners": metrics["JSEventListeners"],
        "DOM nodes": metrics["Nodes"],
        "JavaScript heap kB": metrics["JSHeapUsedSize"] // 1000,
        "the tab's own memory MB": int(re.search(r"RssAnon:\s*(\d+)", status)[1]) * 1024 // 10**6,
        "audio nodes": page.evaluate("alive.nodes"),
        "live proxies": page.evaluate("alive.proxies"),
    }
    session.detach()
    return figures


def main(games=1000, early_games=50):
    site = build_site(obtain_runtime(None, print))
    with (
        sync_playwright() as playwright,
        hosted(site) as host,
        fresh_profile(playwright) as context,
    ):
        expose_pyodide(host)
        context.add_init_script(COUNT_THE_LIVING)
        context.add_init_script("localStorage['minesweeper.suggested-backup'] = 'on'")
        player = Player(context.new_page()).visit(host.url)
        player.page.evaluate(COUNT_PROXIES)
        player.choose_custom(8, 8, 36)
        play(player, early_games)
        early = holdings(player, context)
        play(player, games - early_games)
        for name, late in holdings(player, context).items():
            print(f"{name:26}{early[name]:9,.0f}{late:9,.0f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
