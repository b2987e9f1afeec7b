"""The longest task on the page's thread for the worst files: `python -m tests.bench.long_tasks`.

Each file of ../shared/faults, a RAW file at the limit and a large backup, from Chromium's trace.
A task's CPU time holds on a busy machine, and its duration does not. Linux only.
"""

import json
import re
from argparse import ArgumentParser
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from minesweeper.records.backup import BackupWriter, Shelf
from minesweeper.records.errors import MAX_FILE_BYTES
from minesweeper.records.record import Act, Entry, board_record
from minesweeper.records.record_text import to_text
from minesweeper.rules.board import Board
from minesweeper.rules.layout import deal
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.archive import stored_games
from tests.bench.pages import fresh_profile, hosted
from tests.boards import layout_from
from tests.e2e.player import DESKTOP, Player
from tests.e2e.stored import wait_for_snapshot
from tests.records.games import as_raw, clicks

FAULTS = Path(__file__).parents[3] / "shared/faults"
TARGET_MS = 200
PLAYING_MS = 1500
LARGE_BOARDS = 200
# Playwright's own look-ups by role would be the longest tasks of all.
FIND = "selector => document.querySelector('mine-sweeper').shadowRoot.querySelector(selector)"
IS_SETTLED = "!find('dialog[open], .note.waiting:not([hidden])')"
IS_REVIEWED = "find('.timeline svg')"
NOTE = "find('.note p').textContent"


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


class Tab:
    def __init__(self, context, url):
        self.page, self._browser = context.new_page(), context.browser
        self.page.set_viewport_size(DESKTOP["viewport"])
        self.player = Player(self.page).visit(url)
        wait_for_snapshot(self.page)
        self.tasks = {}
        processes = self._browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        renderers = (each for each in processes["processInfo"] if each["type"] == "renderer")
        self._process = max(renderers, key=lambda each: each["cpuTime"])["id"]

    def read(self, expression):
        return self.page.evaluate(f"(find => {expression})({FIND})")

    def wait(self, condition):
        script = f"() => (find => Boolean({condition}))({FIND})"
        self.page.wait_for_function(script, polling=100, timeout=0)

    def give(self, path):
        self.page.keyboard.press("Escape")
        self.player.from_menu("Open")
        with self.page.expect_file_chooser() as chooser:
            self.player.use(self.player.button("Choose a file"))
        return lambda: chooser.value.set_files(path)

    @contextmanager
    def watching(self, name, doing):
        self._browser.start_tracing(categories=["toplevel"])
        yield
        self.page.wait_for_timeout(200)  # For the last paint.
        events = json.loads(self._browser.stop_tracing())["traceEvents"]
        (thread,) = (
            (event["pid"], event["tid"])
            for event in events
            if event["pid"] == self._process and event["args"].get("name") == "CrRendererMain"
        )
        tasks = [
            (event.get("tdur", 0) / 1000, event["dur"] / 1000)
            for event in events
            if (event["pid"], event["tid"]) == thread and "dur" in event
        ]
        cpu_ms, wall_ms = self.tasks[name, doing] = [max(each) for each in zip(*tasks, strict=True)]
        print(f"{name:34}{doing:14}{cpu_ms:6.0f}{wall_ms:7.0f}", flush=True)

    def memory_mb(self, field):
        status = Path(f"/proc/{self._process}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 10**6

    def forget_peak(self):
        Path(f"/proc/{self._process}/clear_refs").write_text("5")


def try_file(tab, path):
    hand_over, keys = tab.give(path), tab.page.keyboard
    with tab.watching(path.name, "opening"):
        hand_over()
        tab.wait(f"{IS_SETTLED} || find('dialog[open] [role=status]')?.textContent")
    assert not tab.read("find('dialog[open] [role=status]')?.textContent"), f"{path} was refused"
    if not tab.read("find('[data-mode=replay]') != null"):
        return
    with tab.watching(path.name, "playing back"):
        tab.read("find('.speed').value = '8'")
        tab.read("find('.speed').dispatchEvent(new Event('input', { bubbles: true }))")
        tab.page.wait_for_timeout(PLAYING_MS)
    with tab.watching(path.name, "reviewing"):
        tab.read("find('.scrubber input').focus()")
        for key in ("End", "ArrowLeft", "PageDown", "Home", "End", "ArrowLeft"):
            keys.press(key)
            tab.page.wait_for_timeout(50)
        tab.wait(IS_REVIEWED)


def try_backup(tab, path):
    hand_over = tab.give(path)
    tab.forget_peak()
    before = tab.memory_mb("VmRSS")
    with tab.watching(path.name, "importing"):
        hand_over()
        tab.wait(f"{NOTE}.startsWith('Added')")
    with tab.watching(path.name, "backing up"), tab.page.expect_download(timeout=0):
        tab.read("find('.banner [data-command=back-up]').click()")
    peak = tab.memory_mb("VmHWM")
    print(f"the tab's memory: {before:.0f} MB before, {peak:.0f} at most, {peak / before:.2f}")


def main(faults, only, backup_mb):
    site = build_site(obtain_runtime(None, print))
    with (
        TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        hosted(site) as host,
        fresh_profile(playwright) as context,
    ):
        raw, backup = Path(scratch, "20MB.rawvf"), Path(scratch, f"{backup_mb}MB.jsonl")
        paths = [backup, *sorted(faults.glob("[a-z]*")), raw]
        tab = Tab(context, host.url)
        print(f"{'longest task, in ms':48}{'CPU':>6}{'whole':>7}")
        for path in [path for path in paths if re.search(only, path.name)]:
            if path is backup:
                path.write_bytes(backup_file(backup_mb * 10**6))
            elif path is raw:
                path.write_bytes(raw_file(MAX_FILE_BYTES))
            (try_backup if path is backup else try_file)(tab, path)
    (name, doing), (cpu_ms, _) = max(tab.tasks.items(), key=lambda each: each[1])
    print(f"worst: {cpu_ms:.0f} ms of CPU, {doing} {name}; {cpu_ms / TARGET_MS:.2f} of the target")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=Path, default=FAULTS, help="a folder of files to try")
    parser.add_argument("--only", default="", help="a pattern for the files' names")
    parser.add_argument("--backup-mb", type=int, default=10, choices=range(1, 200), metavar="N")
    main(**vars(parser.parse_args()))
