"""What the tools for thinking add to a move: `python -m tests.features.thinking.bench [TIMES]`.

Flags and steps of the cursor late in a game, on Expert and on 200×200, with all three on and off.
"""

import sys

from playwright.sync_api import sync_playwright

from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.figures import report
from tests.bench.input import EXPERT, HUGE, KEYS, keys_to_paint, late_game
from tests.bench.pages import fresh_profile, hosted
from tests.features.thinking.in_the_page import TOOLS, choose_tools


def main(times="100"):
    site, taken = build_site(obtain_runtime(None, print)), {}
    with (
        hosted(site) as host,
        sync_playwright() as playwright,
        fresh_profile(playwright) as context,
    ):
        for board in (EXPERT, HUGE):
            player = late_game(context, host.url, board)
            for is_on in (False, True):
                choose_tools(player, *TOOLS, on=is_on)
                player.close_sheet()
                player.press("g")
                for name, keys in KEYS.items():
                    taken[name, board, is_on] = keys_to_paint(player, keys, int(times))
            player.page.close()
    for name in KEYS:
        huge = taken[name, HUGE, True]
        report(f"{name} on 200×200, tools on", huge, "tools off", taken[name, HUGE, False])
        report(f"{name} on 200×200, tools on", huge, "Expert", taken[name, EXPERT, True])


if __name__ == "__main__":
    main(*sys.argv[1:])
