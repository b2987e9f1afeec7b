"""Restoring a backup of Expert wins with paths, and saving it: `python -m tests.bench.restoring`.

The file is as version 2 of the formats wrote it. CPU time is that of the tab's process, which has
the page and its workers, and then that of all the browser's processes, which includes IndexedDB's.
With `--against COMMIT`, that commit's site is the baseline. Linux only.
"""

import json
import re
from argparse import ArgumentParser
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from minesweeper.records.backup import MAX_BACKUP_BYTES, MAX_BACKUP_GAMES
from minesweeper.records.record import Act, Entry, Record, apply
from minesweeper.records.record_text import to_text
from minesweeper.records.trail import Trail
from minesweeper.rules import PRESETS, Face, Status
from minesweeper.rules.layout import deal
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.pages import fresh_profile, hosted, site_at
from tests.e2e.player import Player
from tests.e2e.stored import wait_for_snapshot

DIFFERENT_GAMES, GAME_BYTES, HEAD_BYTES = 50, 15_000, 100
ROOT = "document.querySelector('mine-sweeper').shadowRoot"


def expert_win(random, size):
    """About 270 clicks of every kind, as in real replays, and a path that fills `size` bytes."""
    board = PRESETS["expert"]
    record = Record(board, deal(board, 0, random), id="ID", date_ms=1_790_000_000_000)
    game, mines = record.new_game(), record.layout.mines

    def click(act, cell):
        record.clock_ms += random.randrange(80, 500) if record.entries else 0
        record.entries.append(Entry(record.clock_ms, act, cell))
        apply(record.entries[-1], game)

    for cell in range(board.grid.area):
        if game.face(cell) is Face.HIDDEN and (cell not in mines or random.random() < 0.6):
            click(Act.FLAG if cell in mines else Act.OPEN, cell)
        if game.status is Status.PLAYING and game.face(cell).is_open and random.random() < 0.3:
            position = game.position
            is_due = len(position.around(cell, Face.FLAG)) == position.face(cell)
            if position.has_work(cell) and (is_due or random.random() < 0.3):
                click(Act.CHORD if is_due else Act.IDLE_CHORD, cell)
    trail, room, x, y = Trail(), size - len(line(to_text(record), 0)), 480, 256
    while len(trail.text()) < room - 200:
        for _ in range(40):
            x, y = (x + random.randint(-9, 9)) % 960, (y + random.randint(-9, 9)) % 512
            trail.add(16 * len(trail.times) + random.randrange(3), x, y)
    record.path = trail.text()
    return to_text(record).replace('"version":3', '"version":2')


def line(text, name):
    return json.dumps(["finished", text.replace('"ID"', f'"{name:016x}"', 1)]) + "\n"


def write_backup(path, games, game_bytes):
    random = Random(1)
    texts = [expert_win(random, game_bytes) for _ in range(DIFFERENT_GAMES)]
    head = {"format": "minesweeper backup", "version": 2, "lines": games, "settings": {}}
    with path.open("w") as file:
        file.write(json.dumps(head) + "\n")
        file.writelines(line(text, random.getrandbits(64)) for text in islice(cycle(texts), games))


class Tab:
    def __init__(self, context, url):
        self.page = context.new_page()
        Player(self.page).visit(url)
        wait_for_snapshot(self.page)
        self._browser = context.browser.new_browser_cdp_session()
        self.figures = {}

    def _processes(self):
        return self._browser.send("SystemInfo.getProcessInfo")["processInfo"]

    @contextmanager
    def timing(self, doing):
        before, began = {each["id"]: each["cpuTime"] for each in self._processes()}, perf_counter()
        yield
        wall, after = perf_counter() - began, self._processes()
        spent = {each["id"]: each["cpuTime"] - before.get(each["id"], 0) for each in after}
        tab = max((each["id"] for each in after if each["type"] == "renderer"), key=spent.get)
        peak_kb = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{tab}/status").read_text())[1]
        self.figures[doing] = spent[tab], sum(spent.values()), wall, int(peak_kb) * 1024 / 10**6

    def wait_for_note(self, start):
        said = f"start => {ROOT}.querySelector('.note p').textContent.startsWith(start)"
        self.page.wait_for_function(said, arg=start, polling=100, timeout=0)
        return self.page.evaluate(f"{ROOT}.querySelector('.note p').textContent")

    def restore(self, path, games):
        with self.timing("restoring"):
            self.page.locator("mine-sweeper [type=file]").first.set_input_files(path)
            note = self.wait_for_note("Added")
        assert note == f"Added {games:,} games.", note

    def save(self, games):
        """A file at the limit comes out in two parts, as room is kept for the settings."""
        with self.timing("saving"):
            while games > 0:
                with self.page.expect_download(timeout=0) as download:
                    self.page.evaluate(f"{ROOT}.querySelector('[data-command=back-up]').click()")
                with download.value.path().open() as file:
                    games -= json.loads(file.readline())["lines"]
        assert games == 0


def main(games, against, limit):
    game_bytes = GAME_BYTES
    if limit:  # Both limits at once, or as near as whole games come.
        games, game_bytes = MAX_BACKUP_GAMES, (MAX_BACKUP_BYTES - HEAD_BYTES) // MAX_BACKUP_GAMES
    sites = {"now": build_site(obtain_runtime(None, print))}
    sites |= {against: site_at(against)} if against else {}
    figures = {}
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        write_backup(path := Path(scratch, "backup.jsonl"), games, game_bytes)
        print(f"{games:,} games in {path.stat().st_size / 10**6:,.1f} MB")
        for name, site in sites.items():
            with hosted(site) as host, fresh_profile(playwright) as context:
                tab = Tab(context, host.url)
                tab.restore(path, games)
                tab.save(games)
                figures[name] = tab.figures
    print(f"{'':22}{'CPU s, tab':>12}{'CPU s, all':>12}{'wall s':>12}{'peak MB':>12}")
    for doing, ours in figures["now"].items():
        rows = {name: each[doing] for name, each in figures.items()}
        if against:
            rows["ratio"] = [now / then for now, then in zip(ours, rows[against], strict=True)]
        for name, row in rows.items():
            print(f"{doing:10}{name:12}" + "".join(f"{figure:12.2f}" for figure in row))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=10_000)
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--limit", action="store_true", help="the largest file that is allowed")
    main(**vars(parser.parse_args()))
