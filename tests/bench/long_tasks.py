"""The longest task on the page's thread: `python -m tests.bench.long_tasks`. Linux only.

Each case is a first visit, so that it pays for all the modules that it needs. A task's CPU time
holds on a busy machine, and its whole duration does not.
"""

import re
from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event

from playwright.sync_api import sync_playwright

from minesweeper.records.backup import BackupWriter, Shelf
from minesweeper.records.errors import MAX_FILE_BYTES
from minesweeper.records.links import replay_link
from minesweeper.records.record import Act, Entry, board_record
from minesweeper.records.record_text import to_text
from minesweeper.rules.board import PRESETS, Board
from minesweeper.rules.layout import deal
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.archive import stored_games
from tests.bench.pages import fresh_profile, hosted, site_at
from tests.bench.watched import WatchedTab
from tests.boards import layout_from
from tests.coach.test_review import advised_game
from tests.e2e.folders import lack_picker, will_pick
from tests.e2e.stored import wait_for_snapshot
from tests.pictures import scenes
from tests.records.at_once import summarise
from tests.records.games import as_raw, clicks
from tools.training import skins

FAULTS = Path(__file__).parents[3] / "shared/faults"
TARGET_MS = 100
PLAYING_MS = 1000
LARGE_BOARDS = 200
FOLDER_FILES = 1000
OLDER_PICKER = "a folder, by the older picker"
COMPARED = {"the first review": "the first review", "a folder": OLDER_PICKER}
"""Each case, and what it is in a release that has only the older picker."""
HAS_REST = "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('rest.wasm'))"
IS_SETTLED = "!find('dialog[open], .note.waiting:not([hidden])')"
# The second wording is the last release's.
IS_REVIEWED = "/The review found|Graded moves/.test(find('.review').textContent)"
NOTE = "find('.note p').textContent"
OPENINGS = {
    "the menu": ("[data-command=menu]", "find('dialog[open]')"),
    "a hint": ("[data-command=hint]", f"{NOTE} && {IS_SETTLED}"),
    "Daily": ("[value=daily]", "find('[value=daily][aria-current]')"),
    "Learn": ("[value=learn]", "find('.page.learn:not([hidden])')"),
    "Puzzles": ("[value=puzzles]", "find('.page.puzzles:not([hidden])')"),
    "Stats": ("[value=stats]", "find('.page.statistics:not([hidden])')"),
    "the Solver": ("[value=solver]", "find('.page.solver-start:not([hidden])')"),
    "Python": ("[value=python]", "find('.bench .cm-content')"),
}
"""What to click, and what shows that it has opened."""


def raw_file(size):
    """Mostly movement, as real ones are, and a flag put on or taken off every hundred events."""
    start = as_raw(layout_from("..*.*..."), clicks("lc0 lr0"))
    lines, names = [start], ["mv"] * 98 + ["rc", "rr"]
    while len(start) + 22 * len(lines) < size - 100:
        count = len(lines)
        lines.append(f"{1 + count / 1000:09.3f} {names[count % 100]} (040 08)\n".encode())
    return b"".join(lines)


def backup_file(size):
    """Expert wins, after some games that take few bytes and much measuring."""
    (sample,) = stored_games(1)["games"].values()
    writer = BackupWriter()
    count = size // len(BackupWriter().line(Shelf.FINISHED, sample))
    lines = [writer.line(Shelf.FINISHED, text) for text in stored_games(count)["games"].values()]
    board = board_record(deal(Board(60, 60, 500), 0, Random(1)), 0)
    board.entries = [Entry(0, Act.OPEN, 0)]
    texts = (to_text(replace(board, id=f"{number:016x}")) for number in range(LARGE_BOARDS))
    lines[:LARGE_BOARDS] = [BackupWriter().line(Shelf.FINISHED, text) for text in texts]
    return writer.head({}) + b"".join(lines)


def screenshot():
    return scenes.screenshot(next(iter(skins.TUNED)), 0, screens=[(1080, 2400)], may_scale=False)[0]


class Cases:
    def __init__(self, context, host, scratch):
        self._context, self._host, self._scratch = context, host, scratch
        self.longest = {}

    def _visit(self):
        """Return a tab that has all the code, and no service worker or snapshot at work."""
        self._host.faults = {"sw.js": lambda handler: handler.send_error(404)} | self._host.faults
        tab = WatchedTab(self._context, self._host.url, self.longest)
        tab.wait(HAS_REST)
        return tab

    def _written(self, name, data):
        (path := self._scratch / name).write_bytes(data)
        return path

    def after_the_start(self):
        is_watched, faults = Event(), self._host.faults

        def hold_back(handler):
            is_watched.wait()
            self._host.faults = faults
            handler.do_GET()

        self._host.faults = {"later.pack": hold_back} | faults
        tab = WatchedTab(self._context, self._host.url, self.longest)
        with tab.watching("the first move, and what downloads after it"):
            tab.click("[role=gridcell]")
            is_watched.set()
            wait_for_snapshot(tab.page)
        return tab

    def opening(self, name):
        tab, (control, is_open) = self._visit(), OPENINGS[name]
        tab.player.running_game()
        with tab.watching(name):
            tab.click(control)
            tab.wait(is_open)
        return tab

    def ending(self):
        tab = self._visit()
        tab.player.running_game()
        mine = tab.player.point(min(tab.player.mines()))
        with tab.watching("the first loss"):
            tab.page.mouse.click(*mine)
            tab.wait("find('[data-command=replay]:not([hidden])')")
            tab.page.wait_for_timeout(PLAYING_MS)
        with tab.watching("the first loss, reviewing"):
            tab.page.keyboard.press("v")
            tab.wait(IS_REVIEWED)
        return tab

    def review(self):
        games = (advised_game(PRESETS["expert"], seed) for seed in count())
        link, tab = replay_link(next(game for game in games if summarise(game).won)), self._visit()
        with tab.watching("the first review"):
            tab.player.follow(link)
            tab.wait(IS_REVIEWED)
        return tab

    def folder(self, name):
        """The older picker is all that Firefox and Safari have, and Chromium's second try."""
        (folder := self._scratch / "replays").mkdir(exist_ok=True)
        for number in range(FOLDER_FILES):
            layout = deal(Board(8, 8, 20), 0, Random(number))
            (folder / f"{number}.rawvf").write_bytes(as_raw(layout, clicks("lc0 lr0")))
        tab = self._visit()
        if name == "a folder":
            will_pick(tab.player, folder)
            tab.player.from_menu("Open")
            hand_over = partial(tab.click, "dialog[open] .folder")
        else:
            lack_picker(tab.player)
            hand_over = partial(tab.choose("Choose a folder").set_files, folder, timeout=0)
        with tab.watching(name):
            hand_over()
            tab.wait(f"find('.report').textContent.includes('Added {FOLDER_FILES:,} replays.')")
        return tab

    def picture(self):
        path, tab = self._written("screenshot.png", screenshot()), self._visit()
        picker = tab.choose("Choose a file")
        with tab.watching("a screenshot"):
            picker.set_files(path)
            tab.wait("/safe|luck|to read|add up/.test(find('.voice').textContent)")
        return tab

    def raw(self):
        return self.file(self._written("20MB.rawvf", raw_file(MAX_FILE_BYTES)))

    def file(self, path):
        tab, refusal = self._visit(), "find('dialog[open] [role=status]')?.textContent"
        picker = tab.choose("Choose a file")
        with tab.watching(path.name):
            picker.set_files(path)
            tab.wait(f"{IS_SETTLED} || {refusal}")
            tab.page.wait_for_timeout(PLAYING_MS)
        assert not tab.read(refusal), f"{path} was refused"
        if tab.read("find('[data-mode=replay]') != null"):
            with tab.watching(f"{path.name}, reviewing"):
                tab.read("find('.speed').value = '8'")
                tab.read("find('.speed').dispatchEvent(new Event('input', { bubbles: true }))")
                tab.page.wait_for_timeout(PLAYING_MS)
                tab.read("find('.scrubber input').focus()")
                for key in ("End", "ArrowLeft", "PageDown", "Home", "End", "ArrowLeft"):
                    tab.page.keyboard.press(key)
                    tab.page.wait_for_timeout(50)
                tab.wait("find('.timeline svg')")
        return tab

    def backup(self, megabytes):
        path, tab = self._written("backup.jsonl", backup_file(megabytes * 10**6)), self._visit()
        picker = tab.choose("Choose a file")
        with tab.watching("at rest"):
            pass
        tab.forget_peak()
        before = tab.memory_mb("VmRSS")
        with tab.watching("a backup, restoring"):
            picker.set_files(path)
            tab.wait(f"{NOTE}.startsWith('Added')")
        with tab.watching("a backup, saving"), tab.page.expect_download(timeout=0):
            tab.read("find('.banner [data-command=back-up]').click()")
        peak = tab.memory_mb("VmHWM")
        print(f"the tab's memory: {before:.0f} MB before, {peak:.0f} at most, {peak / before:.2f}")
        return tab


def measure(site, only, faults, backup_mb):
    """Return the longest task of each thing watched, in the cases whose names match `only`."""
    with (
        TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        hosted(site) as host,
        fresh_profile(playwright) as context,
    ):
        cases = Cases(context, host, Path(scratch))
        by_name = {
            "the first move": cases.after_the_start,
            **{name: partial(cases.opening, name) for name in OPENINGS},
            "the first loss": cases.ending,
            "the first review": cases.review,
            **{name: partial(cases.folder, name) for name in ("a folder", OLDER_PICKER)},
            "a screenshot": cases.picture,
            **{path.name: partial(cases.file, path) for path in sorted(faults.glob("[a-z]*"))},
            "20MB.rawvf": cases.raw,
            "a backup": partial(cases.backup, backup_mb),
        }
        print(f"{'longest task, in ms':50}{'CPU':>6}{'whole':>7}")
        for name in filter(re.compile(only).search, by_name):
            by_name[name]().page.close()
    return cases.longest


def main(only, against, **options):
    longest = measure(build_site(obtain_runtime(None, print)), only, **options)
    for column, kind in enumerate(("of CPU", "in all")):
        time_ms, name = max((times[column], name) for name, times in longest.items())
        print(f"worst: {time_ms:.0f} ms {kind}, {name}; {time_ms / TARGET_MS:.2f} of the target")
    if against and (compared := [name for name in COMPARED if name in longest]):
        before = measure(site_at(against), "|".join(map(COMPARED.get, compared)), **options)
        for name in compared:
            print(f"{name}: {longest[name][1] / before[COMPARED[name]][1]:.2f} of {against}'s")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=Path, default=FAULTS, help="a folder of files to try")
    parser.add_argument("--only", default="", help="a pattern for the cases' names")
    parser.add_argument("--backup-mb", type=int, default=10, choices=range(1, 200), metavar="N")
    parser.add_argument("--against", metavar="COMMIT", help="compare the review and the folder")
    main(**vars(parser.parse_args()))
