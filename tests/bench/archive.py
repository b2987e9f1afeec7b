"""The start and the statistics with 10,000 stored games: `python -m tests.bench.archive`."""

from argparse import ArgumentParser
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from minesweeper.play.round import Round
from minesweeper.records.record import Origin, board_record
from minesweeper.records.record_text import to_text
from minesweeper.records.totals import LATEST_KEPT
from minesweeper.rules.board import PRESETS
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Open
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.pages import fresh_profile, hosted
from tests.bench.start import visit
from tests.e2e.player import PHONE, Player
from tests.e2e.stored import wait_for_snapshot, write_storage
from tests.records.at_once import summarise

FIGURES = ".statistics .totals > div"
UNTIL_PAINTED = """games => {
  addEventListener("click", event => window.clickedAt = event.timeStamp - unhurriedMs, true);
  window.opened = new Promise(done => new MutationObserver(() => requestAnimationFrame(() =>
    setTimeout(() => done(performance.now() - clickedAt)))).observe(games, { childList: true }));
}"""
NOTE_LONG_TASKS = """() => {
  window.longest = 0;
  new PerformanceObserver(tasks => tasks.getEntries().forEach(task =>
    longest = Math.max(longest, task.duration))).observe({ type: "longtask" });
}"""


def stored_games(count, first=0):
    """All Expert wins, which is the most that the statistics can have to do."""
    game = Round(board_record(deal(PRESETS["expert"], 0, Random(1)), 0))
    for cell in range(480):
        if cell not in game.record.layout.mines and not game.position.face(cell).is_open:
            game.play(Open(cell), 200 * cell)
    record = replace(game.record, origin=Origin.DEALT, id="ID")
    text, summary, random = to_text(record), summarise(record), Random(1 + first)
    names = [f"{random.getrandbits(64):016x}" for _ in range(count)]
    lines = (
        summary._replace(
            id=name, date_ms=10**12 + n * 10**6, time_ms=random.randrange(60_000, 200_000)
        )
        for n, name in enumerate(names, first)
    )
    games = {name: text.replace("ID", name) for name in names}
    return {"games": games, "summaries": {each.id: each.line for each in lines}}


def one_more_game(number):
    """As the game files it, with a note for the totals, which the next opening has to take in."""
    stored = stored_games(1, number)
    return stored | {"totals": {line: line for line in stored["summaries"].values()}}


def time_to_paint(player, selector, act):
    """Also return the longest task meanwhile, or 0 if none took 50 ms."""
    player.element.locator(selector).evaluate(UNTIL_PAINTED)
    player.page.evaluate(NOTE_LONG_TASKS)
    act()
    return player.page.evaluate("opened"), player.page.evaluate("longest")


def reading_every_game(player, games):
    """Time the two things that still do: the first opening, and listing more than is kept."""
    timed = {
        "the first opening, with no totals": time_to_paint(
            player, FIGURES, lambda: player.go("Stats")
        )
    }
    if games > LATEST_KEPT:
        more = partial(player.use, player.element.locator(".statistics .show-more"))
        more(), more()
        timed["the third Show more"] = time_to_paint(player, ".statistics .games", more)
    for name, (took, longest) in timed.items():
        task = f"{longest:.0f} ms" if longest else "under 50 ms"
        print(f"{name}: {took:.0f} ms with {games:,} games; the longest task {task}")


def one_visit(context, url, way, then_stored):
    page, _, start = visit(context, url, plays=True)
    player = Player(page)
    player.element.locator(FIGURES).evaluate(UNTIL_PAINTED)
    if way == "from a phone's menu":
        page.set_viewport_size(PHONE["viewport"])
        player.from_menu("Stats")
    else:
        player.go("Stats")
    statistics = page.evaluate("opened")
    write_storage(page, url, then_stored)
    page.evaluate("localStorage.clear()")
    page.close()
    return start, statistics


def main(games, runs):
    site = build_site(obtain_runtime(None, print))
    with sync_playwright() as playwright, hosted(site) as one, hosted(site) as other:
        times = {host.url: defaultdict(list) for host in (one, other)}
        with fresh_profile(playwright) as context:
            for url, count in zip(times, (0, games), strict=True):
                page = context.new_page()
                write_storage(page, url, stored_games(count))
                player = Player(page).visit(url)
                wait_for_snapshot(page)
                reading_every_game(player, count)
                write_storage(page, url, one_more_game(count) if count else {})
                page.close()
            # The sites take turns: a visit straight after another finds its database still open.
            visits = product(range(runs), ("from the bar", "from a phone's menu"), times)
            for number, (_, way, url) in enumerate(visits, games + 1):
                then_stored = one_more_game(number) if url == other.url else {}
                start, statistics = one_visit(context, url, way, then_stored)
                times[url]["start"].append(start)
                times[url][f"statistics, {way}"].append(statistics)
    for name in times[one.url]:
        empty, full = (median(figures[name]) for figures in times.values())
        print(
            f"{name}: {full:.0f} ms with {games:,} games, {empty:.0f} with none, {full / empty:.2f}"
        )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=9)
    main(**vars(parser.parse_args()))
