"""The start, against a bare stock Pyodide page and a static board, in interleaved runs.

python -m tests.bench.start
"""

import re
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import expect, sync_playwright

from minesweeper.site.build import build_site
from minesweeper.site.runtime import PYODIDE_FILES, obtain_runtime
from minesweeper.site.runtime.precompile import FIRST_PACK
from tests.bench.pages import as_served, fresh_profile, hosted, site_at
from tests.e2e.stored import wait_for_snapshot

STOCK = b"""<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
console.info("ready", performance.now());
</script>"""
NOTE_FIRST_CELL = "addEventListener('gamestart', () => console.info('ready', performance.now()))"
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
TEN_MBIT = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1e6}


def static_board(site):
    """Arcade's cells and counter in plain HTML, with the game's own two style sheets."""
    sheets = {name: data for name, data in site.items() if re.search(r"(theme|cells)\.css", name)}
    links = "".join(f'<link rel="stylesheet" href="{name}">' for name in sheets)
    row = '<div style="display: flex">' + '<i class="cell" data-face="hidden"></i>' * 16 + "</div>"
    page = f'<!doctype html>{links}<p>30 0:00</p><div style="font-size: 39px">{row * 12}</div>'
    return sheets | {"index.html": page.encode()}


def visit(context, url, *, plays, slow=False):
    """The page, and when it first painted and was ready, in milliseconds from the navigation."""
    page = context.new_page()
    page.add_init_script(NOTE_FIRST_CELL)
    if slow:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", TEN_MBIT)
    # Polling would run Playwright's own script in the page while it is timed.
    with page.expect_console_message(lambda said: said.text[:5] == "ready", timeout=9e4) as ready:
        page.goto(url, wait_until="domcontentloaded")
        if plays:
            page.mouse.click(640, 400)
    return page, page.evaluate(FIRST_PAINT), float(ready.value.text.removeprefix("ready"))


def first_and_repeat(playwright, host, *, is_game):
    with fresh_profile(playwright) as context:
        page, painted, first = visit(context, host.url, plays=is_game)
        if is_game:
            expect(page.get_by_text("Ready to play offline.").first).to_be_attached(timeout=60_000)
            if any(path.endswith(".pack") for path in host.requests):
                wait_for_snapshot(page)
            page.goto(host.url + "licenses.txt")
            page.evaluate("localStorage.clear()")  # Or the game would be resumed.
            context.set_offline(True)
        page.close()
        return painted, first, visit(context, host.url, plays=is_game)[2]


def bytes_before_the_first_move(site):
    """The page, all that it names and the game's code. Tests check that no more is asked for."""
    names = {"index.html", *re.findall(r'(?:href|src)="([^"#:]+)"', site["index.html"].decode())}
    links = set(re.findall(r'<a href="([^"]+)"', site["index.html"].decode()))
    names |= {name for name in site if name.endswith(FIRST_PACK)}
    return {name: len(as_served(name, site[name])) for name in names - links}


def one_run(playwright, hosts):
    """What was timed, of which site, and the milliseconds."""
    for name, host in hosts.items():
        if name == "static":
            with fresh_profile(playwright) as context:
                page = context.new_page()
                page.goto(host.url)
                yield "paint", name, page.wait_for_function(FIRST_PAINT).json_value()
            continue
        painted, first, repeat = first_and_repeat(playwright, host, is_game=name != "stock")
        yield from [("first", name, first), ("repeat", name, repeat)]
        if name != "stock":
            yield "paint", name, painted
        if name != "plain":
            with fresh_profile(playwright) as context:
                _, _, slow = visit(context, host.url, plays=name != "stock", slow=True)
                yield "10 Mbit/s", name, slow


def main(runs, against, plain):
    runtime = obtain_runtime(None, print)
    games = {"prebuilt": build_site(runtime)}
    games |= {against: site_at(against)} if against else {}
    games |= {"plain": build_site(runtime, plain=True)} if plain else {}
    stock = {name: runtime.files[name] for name in PYODIDE_FILES} | {"index.html": STOCK}
    sites = games | {"stock": stock, "static": static_board(games["prebuilt"])}
    times = defaultdict(list)
    with ExitStack() as owner:
        playwright = owner.enter_context(sync_playwright())
        hosts = {name: owner.enter_context(hosted(files)) for name, files in sites.items()}
        for _ in range(runs):
            for what, name, value in one_run(playwright, hosts):
                times[what, name].append(value)
    for (what, name), values in sorted(times.items()):
        ms, baseline = median(values), times[what, "static" if what == "paint" else "stock"]
        line = f"{what:10} {name:9} {ms:6.0f} ms  {ms / median(baseline):.2f}"
        if against and name == "prebuilt":
            line += f"  {ms / median(times[what, against]):.2f} of {against}'s"
        print(line)
    for name, site in games.items():
        print(f"bytes      {name:9} {sum(bytes_before_the_first_move(site).values()):,}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--against", metavar="COMMIT", help="time that commit's site too")
    parser.add_argument("--plain", action="store_true", help="time the plain build too")
    main(**vars(parser.parse_args()))
