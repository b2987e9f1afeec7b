"""Importing Expert replays in the browser: `python -m tests.bench.importing [COUNT] [avf|evf]`.

Each is a different win of about 80 s with 8,000 mouse events, as many as a real one has.
"""

import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from minesweeper.formats.files import read_file
from minesweeper.rules.board import PRESETS
from minesweeper.rules.game import Game
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Open
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.figures import time_ms
from tests.bench.pages import fresh_profile, hosted
from tests.e2e.folders import will_pick
from tests.e2e.player import Player
from tests.records.games import MouseEvent, as_avf, as_evf

EVENTS, BASELINE_FILES = 8_000, 20
WRITERS = {"avf": as_avf, "evf": lambda *game: as_evf(*game, 4)}


def expert_win(random):
    layout = deal(PRESETS["expert"], 0, random)
    game, cells, events = Game(layout), [], []
    for cell in range(layout.grid.area):
        if cell not in layout.mines and not game.face(cell).is_open:
            game.play(Open(cell))
            cells.append(cell)
    for cell in cells:
        x, y = (16 * n + 6 for n in layout.grid.xy(cell))
        for name in ["mv"] * (EVENTS // len(cells) - 1) + ["lc", "lr"]:
            place = x + random.getrandbits(2), y + random.getrandbits(2)
            events.append(MouseEvent(10 * len(events), name, *place))
    return layout, events[EVENTS // len(cells) - 1 :]


def import_folder(folder, count):
    """The seconds that it took."""
    site = build_site(obtain_runtime(None, print))
    with sync_playwright() as playwright, hosted(site) as host, fresh_profile(playwright) as tabs:
        page = tabs.new_page()
        player = Player(page).visit(host.url)
        expect(page.get_by_text("Ready to play offline.").first).to_be_attached(timeout=60_000)
        will_pick(player, folder)
        player.from_menu("Open")
        start = perf_counter()
        player.use(player.button("Choose a folder"))
        report = player.element.locator(".collection .report")
        report.wait_for(timeout=600_000)
        seconds = perf_counter() - start
        expect(report).to_contain_text(f"Added {count:,} replays.")
        return seconds


def main(count="1000", suffix="avf"):
    random = Random(1)
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.{suffix}") for number in range(int(count))]
        for path in paths:
            path.write_bytes(WRITERS[suffix](*expert_win(random)))
        some = paths[:BASELINE_FILES]
        baseline = sum(time_ms(read_file, path.read_bytes(), path.name) for path in some) / len(
            some
        )
        seconds = import_folder(folder, len(paths))
    each_ms = 1000 * seconds / len(paths)
    print(f"{len(paths):,} .{suffix} files: {seconds:.1f} s; the target is 120 s for 1,000")
    print(f"each: {each_ms:.0f} ms, {each_ms / baseline:.2f} of CPython's read, {baseline:.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
