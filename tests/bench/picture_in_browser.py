"""Times 1080×2400 screenshots in the page: `python -m tests.bench.picture_in_browser [COUNT]`.

Each time runs from the choice of the file to the answer on the screen, by the page's own clock.
"""

import sys
from itertools import cycle

from playwright.sync_api import sync_playwright

from minesweeper import api
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.figures import report, time_ms
from tests.bench.pages import hosted
from tests.e2e import chromium
from tests.e2e.player import DESKTOP, Player
from tests.pictures import scenes
from tools.training import skins

STOPWATCH = """game => {
    const root = game.shadowRoot;
    let start;
    root.addEventListener("change", () => start = performance.now(), { once: true, capture: true });
    window.answered = new Promise(resolve => new MutationObserver((_, observer) => {
        if (!/safe|luck|to read|add up/.test(root.querySelector(".voice").textContent)) return;
        observer.disconnect();
        resolve(performance.now() - start);
    }).observe(root.querySelector(".voice"), { childList: true }));
}"""


def main(count=16):
    times, native = [], []
    with hosted(build_site(obtain_runtime(None, print))) as host, sync_playwright() as playwright:
        host.faults["sw.js"] = lambda handler: handler.send_error(404)
        player = Player(chromium.launch(playwright).new_page(**DESKTOP)).visit(f"{host.url}#solver")
        player.button("Choose a screenshot").wait_for()
        for seed, family in zip(range(count), cycle(skins.TUNED)):
            data, _ = scenes.screenshot(family, seed, screens=[(1080, 2400)], may_scale=False)
            native.append(time_ms(api.read_picture, data))
            player.element.evaluate(STOPWATCH)
            file = {"name": "shot", "mimeType": "image/png", "buffer": data}
            player.element.locator(".open [type=file]").set_input_files(file)
            times.append(player.page.evaluate("answered"))
    report("A 1080×2400 screenshot", times, "the same reading in CPython", native)
    print(f"The first took {times[0]:.0f} ms.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
