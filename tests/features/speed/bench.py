"""What the speed players' tools add to a move: `python -m tests.features.speed.bench [ROUNDS]`.

Whole Expert games with a real mouse that moves between its clicks, in one page, with the setting
on and off in turn. Times are those of the game's listeners, by the page's clock.
"""

import sys
from collections import defaultdict
from random import Random

from playwright.sync_api import sync_playwright

from minesweeper.rules.layout import deal
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.figures import report
from tests.bench.input import EXPERT, late_game, whole_game
from tests.bench.pages import fresh_profile, hosted
from tests.e2e.stored import wait_for_snapshot

MOUSE_MOVES = """() => {
  let start;
  window.slides = [];
  addEventListener("mousemove", () => start = performance.now(), true);
  addEventListener("mousemove", () => slides.push(performance.now() - start));
}"""


def main(rounds="4"):
    moves, slides = defaultdict(list), defaultdict(list)
    site = build_site(obtain_runtime(None, print))
    with (
        hosted(site) as host,
        sync_playwright() as playwright,
        fresh_profile(playwright) as context,
    ):
        player = late_game(context, host.url, EXPERT)
        wait_for_snapshot(player.page)
        player.page.evaluate(MOUSE_MOVES)
        for seed in range(int(rounds)):
            for is_on in (True, False) if seed % 2 else (False, True):
                player.set("Speed tools", is_on)
                player.page.evaluate("slides.length = 0")
                game = whole_game(player, deal(EXPERT, 200, Random(seed)), 200)
                moves[is_on] += [ours["handled"] for ours, _ in game]
                slides[is_on] += player.page.evaluate("slides")
    report("a move", moves[True], "the setting off", moves[False])
    report("a movement of the mouse, recorded", slides[True], "a move without", moves[False])


if __name__ == "__main__":
    main(*sys.argv[1:])
