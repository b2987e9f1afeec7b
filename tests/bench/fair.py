"""The Fair rule on Expert: `python -m tests.bench.fair wins` and `python -m tests.bench.fair wait`.

`wins` has a player who makes only proven moves and forced guesses, and fails if it ever loses.
`wait` times real clicks until the board has changed, beside the same in ordinary games.
"""

import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from contextlib import ExitStack
from multiprocessing import Pool
from random import Random
from time import process_time

from playwright.sync_api import expect, sync_playwright

from minesweeper import api
from minesweeper.coach.pockets import sealed_pocket
from minesweeper.jobs import finish
from minesweeper.records.record import played
from minesweeper.rules import Face, Open, Status
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from minesweeper.solver.facts import Facts
from minesweeper.solver.odds import examine, weigh
from tests.bench.figures import quantile, report
from tests.bench.pages import fresh_profile, hosted
from tests.e2e.player import DESKTOP, Player
from tests.e2e.stored import wait_for_snapshot

A_FRAME_MS, LONGEST_MS = 1000 / 60, 50
# From the release of the button until the page shows the move, however many tasks that takes.
# Until the cell has changed, and then the work of the frame that paints it.
STOPWATCH = """grid => {
  let start, done;
  addEventListener("mouseup", () => {
    start = performance.now();
    window.waited = new Promise(resolve => done = resolve);
  }, true);
  new MutationObserver(() => {
    if (start && window.aimedAt?.dataset.face != "hidden") {
      const changed = performance.now() - start, finish = done;
      start = 0;
      requestAnimationFrame(() => {
        const frame = performance.now(), { port1, port2 } = new MessageChannel();
        port1.onmessage = () => finish(changed + performance.now() - frame);
        port2.postMessage(0);
      });
    }
  }).observe(grid, { subtree: true, attributes: true, childList: true });
}"""
AIM = "cell => /^hidden/.test((window.aimedAt = cell).ariaLabel)"
HIT = "[data-face=hit-mine]"


def choose(position, random):
    """Return a kind of move and some cells to open, from the position alone."""
    facts = Facts.seen_in(position)
    finish(facts.settle())
    if facts.safe and random.random() < 0.9:
        return "proven by single numbers", facts.board.cells(facts.safe)
    result = finish(examine(position))
    odds = finish(weigh(result))
    if not odds.safe:
        return "forced guesses", [random.choice(sorted(set(position.hidden()) - odds.mines))]
    for border in result.tallies:
        if len(border.ways) == 1 and (cells := sorted(border.cells - odds.safe - odds.mines)):
            cell = random.choice(cells)
            if cell in finish(sealed_pocket(result, cell)):
                return "sealed guesses taken early", [cell]
    harder = sorted(odds.safe.difference(facts.board.cells(facts.safe)))
    if harder:
        return "proven by more", harder
    return "proven by single numbers", sorted(odds.safe)


def play_one(seed):
    began, random, counts = process_time(), Random(f"player {seed}"), Counter()
    game = api.new_game("expert", seed=seed, fair=True)
    while game.status is Status.PLAYING:
        kind, cells = choose(game.position, random)
        before = game.position
        for cell in cells:
            if game.face(cell) is Face.HIDDEN:
                layout = game.record.layout
                game.play(Open(cell))
                counts.update({kind: 1, "layouts drawn": game.record.layout is not layout})
        counts["moves held back as too tangled"] += game.position == before
    counts["games won"] = game.status is Status.WON
    counts["replayed on the last layout"] = played(game.record).position == game.position
    counts["ms of CPU"] = round(1000 * (process_time() - began))
    return counts


def wins(games):
    totals = Counter()
    with Pool() as pool:
        for counts in pool.imap_unordered(play_one, range(games), chunksize=10):
            totals.update(counts)
    for name, count in totals.most_common():
        print(f"{count:10,} {name}")
    return totals["games won"] == totals["replayed on the last layout"] == games


def timed_game(player, random):
    """Yield each move's kind and wait. Some are needless guesses, and every loss is undone."""
    player.running_game()
    while not player.is_over():
        position = player.position()
        kind, cells = choose(position, random)
        if kind.startswith("proven") and random.random() < 0.15:
            odds = api.odds(position)
            if unproven := sorted(set(position.hidden()) - odds.safe - odds.mines):
                kind, cells = "needless guesses", [random.choice(unproven)]
        for spot in map(position.grid.xy, cells):
            if player.cell(spot).evaluate(AIM):
                player.click(spot)
                waited_ms = player.page.evaluate("waited")
                yield f"{kind} that lost" if player.matching(HIT) else kind, waited_ms
        if player.is_over() and player.button("Undo").is_visible():
            expect(player.result.locator(".verdict")).to_be_visible()
            player.press("z")
            expect(player.result).to_be_hidden()


def wait(games):
    fair, ordinary = defaultdict(list), defaultdict(list)
    with ExitStack() as owner:
        url = owner.enter_context(hosted(build_site(obtain_runtime(None, print)))).url
        page = owner.enter_context(fresh_profile(owner.enter_context(sync_playwright()))).new_page()
        page.set_viewport_size(DESKTOP["viewport"])
        player = Player(page).visit(url)
        wait_for_snapshot(page)
        player.choose("Expert")
        player.grid.evaluate(STOPWATCH)
        for seed in range(games):
            for level, times in (("Ordinary", ordinary), ("Fair", fair)):
                player.choose_guessing(level)
                for kind, ms in timed_game(player, Random(seed)):
                    times["every move"].append(ms)
                    times[kind].append(ms)
                    times["every move that did not lose"] += [] if "lost" in kind else [ms]
    for kind, times in sorted(fair.items()):
        like = kind if ordinary[kind] else "every move"
        report(f"Fair: {kind}", times, f"ordinary: {like} ({len(ordinary[like])})", ordinary[like])
    every = fair["every move"]
    return quantile(every, 0.5) <= A_FRAME_MS and quantile(every, 0.99) <= LONGEST_MS


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["wins", "wait"])
    parser.add_argument("--games", type=int, help="10,000 for wins, and 3 of each kind for wait")
    options = parser.parse_args()
    is_met = wins(options.games or 10_000) if options.what == "wins" else wait(options.games or 3)
    print("The target is met." if is_met else "The target is missed.")
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
