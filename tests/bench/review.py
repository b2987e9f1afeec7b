"""Reviews won Expert games in the browser: `python -m tests.bench.review`."""

from itertools import count, islice

from playwright.sync_api import sync_playwright

from minesweeper.coach.review import review
from minesweeper.jobs import finish
from minesweeper.records.links import replay_link
from minesweeper.records.playback import Playback
from minesweeper.records.summary import summarise
from minesweeper.rules.board import PRESETS
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.figures import report, time_ms
from tests.bench.pages import fresh_profile, hosted
from tests.coach.test_review import advised_game
from tests.e2e.player import Player
from tests.e2e.stored import wait_for_snapshot

GAMES = 20
# From following the link to the finished review, and the longest task on the way.
STOPWATCH = """(panel, link) => new Promise(done => {
  const tasks = new PerformanceObserver(list => seen.push(...list.getEntries())), seen = [];
  tasks.observe({ type: "longtask" });
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!panel.textContent.includes("Graded moves")) return;
    observer.disconnect();
    done([performance.now() - start, Math.max(0, ...seen.map(task => task.duration))]);
  }).observe(panel, { childList: true });
  location.assign(link);
})"""


def main():
    games = (advised_game(PRESETS["expert"], seed) for seed in count())
    wins = list(islice((game for game in games if summarise(game).won), GAMES))
    native = [time_ms(finish, review(Playback(game))) for game in wins]
    site = build_site(obtain_runtime(None, print))
    with (
        sync_playwright() as playwright,
        hosted(site) as host,
        fresh_profile(playwright) as context,
    ):
        player = Player(context.new_page()).visit(host.url)
        wait_for_snapshot(player.page)
        panel = player.element.locator(".review")
        times, tasks = zip(
            *(panel.evaluate(STOPWATCH, replay_link(game)) for game in wins), strict=True
        )
    report("a review", times, "the same in CPython", native)
    print(f"longest task: {max(tasks):.0f} ms, and {max(tasks[1:]):.0f} ms after the first review")


if __name__ == "__main__":
    main()
