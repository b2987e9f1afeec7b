"""Times reviews: `python -m tests.bench.review [--native] [--side 100]`.

In CPython, a large game against one of four times the area, and the longest slices. In the
browser, won Expert games.
"""

from argparse import ArgumentParser
from itertools import count, islice, pairwise
from statistics import mean
from time import perf_counter

from playwright.sync_api import sync_playwright

from minesweeper.coach.review import review
from minesweeper.jobs import finish
from minesweeper.records.links import replay_link
from minesweeper.rules.board import PRESETS
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from minesweeper.solver.hints import find_hint
from tests.bench.figures import report, time_ms
from tests.bench.pages import fresh_profile, hosted
from tests.coach.games import islands, lucky_win
from tests.coach.test_review import advised_game
from tests.e2e.player import Player
from tests.e2e.stored import wait_for_snapshot
from tests.records.at_once import playback_of, summarise

RUNS = 5
SEEDS = (1, 2, 3)
# From following the link to the finished review.
STOPWATCH = """(panel, link) => new Promise(done => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!panel.textContent.includes("The review found")) return;
    observer.disconnect();
    done(performance.now() - start);
  }).observe(panel, { childList: true, subtree: true });
  location.assign(link);
})"""


def longest_slice_ms(job):
    ends = [perf_counter(), *(perf_counter() for _ in job), perf_counter()]
    return 1000 * max(end - start for start, end in pairwise(ends))


def mean_ms(games):
    return mean(time_ms(finish, review(game)) for game in games)


def growth(side):
    # Guesses cost most, and their number varies, so each run is over several deals.
    small_games, large_games = ([lucky_win(n, seed) for seed in SEEDS] for n in (side, 2 * side))
    runs = [(mean_ms(large_games), mean_ms(small_games)) for _ in range(RUNS)]
    times, baseline = zip(*runs, strict=True)
    report(f"a review on {2 * side}×{2 * side}", times, f"{side}×{side} (target: 6)", baseline)
    large = large_games[0]
    jobs = {
        "that review": review(large),
        "a hint in that game": find_hint(large.position_after(len(large.steps) * 4 // 5), 0),
        "a hint among lone numbers": find_hint(islands(2 * side), 0),
    }
    for name, job in jobs.items():
        print(f"longest slice of {name}: {longest_slice_ms(job):.0f} ms")


def in_browser(wanted):
    games = (advised_game(PRESETS["expert"], seed) for seed in count())
    wins = list(islice((game for game in games if summarise(game).won), wanted))
    native = [time_ms(finish, review(playback_of(game))) for game in wins]
    site = build_site(obtain_runtime(None, print))
    with (
        sync_playwright() as playwright,
        hosted(site) as host,
        fresh_profile(playwright) as context,
    ):
        player = Player(context.new_page()).visit(host.url)
        wait_for_snapshot(player.page)
        panel = player.element.locator(".review")
        times = [panel.evaluate(STOPWATCH, replay_link(game)) for game in wins]
    report("a review", times, "the same in CPython", native)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--native", action="store_true", help="leave the browser out")
    parser.add_argument("--side", type=int, default=100, choices=range(10, 101, 10))
    parser.add_argument("--games", type=int, default=20, choices=range(2, 101), metavar="N")
    arguments = parser.parse_args()
    growth(arguments.side)
    if not arguments.native:
        in_browser(arguments.games)
