"""How soon input is answered, on Expert and on 200×200: `python -m tests.bench.input`.

The mouse and keys are real, and sound, speech and saving are on. Times are by the page's clock.
"""

from itertools import count
from random import Random
from statistics import median

from playwright.sync_api import expect, sync_playwright

from minesweeper.play.round import Round
from minesweeper.play.saves import Role, Saves
from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from minesweeper.rules.board import PRESETS, Board
from minesweeper.rules.game import Game
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime
from tests.bench.figures import quantile, report, time_ms
from tests.bench.pages import fresh_profile, hosted
from tests.e2e.player import DESKTOP, Player
from tests.e2e.stored import wait_for_snapshot, write_storage
from tests.play.test_saves import Store

EXPERT, HUGE = PRESETS["expert"], Board(200, 200, 6000)
# `handled` is the game's listeners. `painted` adds the next frame's work, but not the wait for it.
STOPWATCH = """game => {
  let start;
  for (const kind of ["mousedown", "mouseup", "keydown"]) {
    addEventListener(kind, () => start = performance.now(), true);
    (kind == "keydown" ? game.shadowRoot : window).addEventListener(kind, () => {
      const from = start, handled = performance.now() - from;
      (window.timed ??= {})[kind] = new Promise(done => requestAnimationFrame(() => {
        const frame = performance.now(), { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done({
          handled, painted: handled + performance.now() - frame, whole: performance.now() - from });
        port2.postMessage(0);
      }));
    });
  }
}"""
SCROLL = """async view => {
  const frames = [];
  for (let n = 0; n < 240; n++) {
    view.scrollBy(n < 120 ? 0 : 12, n < 120 ? 12 : 0);
    frames.push(await new Promise(requestAnimationFrame));
  }
  return frames.slice(1).map((time, n) => time - frames[n]);
}"""


def timed(player, kind):
    return player.page.evaluate("kind => timed[kind]", kind)


def put(player, layout, start):
    player.press("n", *"ffff")
    player.page.evaluate("link => location.assign(link)", board_link(board_record(layout, start)))
    expect(player.grid.locator(".start")).to_be_visible()
    player.page.wait_for_timeout(300)


def whole_game(player, layout, start):
    """Each move's time in the page, and in the rules alone under CPython."""
    put(player, layout, start)
    game, grid = Game(layout), layout.grid
    box = player.grid.bounding_box()
    for cell in sorted(range(grid.area), key=lambda cell: grid.distance(cell, start)):
        if game.position.face(cell) is Face.HIDDEN:
            is_mine, size = cell in layout.mines, box["width"] / grid.width
            x, y = (
                box[axis] + (n + 0.5) * size for axis, n in zip("xy", grid.xy(cell), strict=True)
            )
            player.page.mouse.click(x, y, button="right" if is_mine else "left")
            alone = time_ms(game.play, (Flag if is_mine else Open)(cell))
            yield timed(player, "mousedown" if is_mine else "mouseup")["handled"], alone


def floods(player, times):
    deals = (deal(EXPERT, 200, Random(seed)) for seed in count())
    layout = next(each for each in deals if 160 <= len(Game(each).play(Open(200)).cells) <= 165)
    for _ in range(times):
        put(player, layout, 200)
        player.click(layout.grid.xy(200))
        yield timed(player, "mouseup")["handled"], time_ms(Game(layout).play, Open(200))


def late_game(context, url, board):
    """A page that has resumed a game with nine tenths of its cells done."""
    grid, store = board.grid, Store()
    game = Round(board_record(deal(board, 0, Random(1)), 0))
    for cell in range(grid.area * 9 // 10):
        if game.position.faces[cell] == Face.HIDDEN:
            game.play((Flag if cell in game.record.layout.mines else Open)(cell), 100 * cell)
    game.cursor = min(game.position.showing(Face.FLAG), key=lambda c: grid.distance(c, grid.centre))
    Saves(store, "", "#0", lambda: "1").save(game, Role.PLAYING, 100 * grid.area, 0)
    page = context.new_page()
    page.set_viewport_size(DESKTOP["viewport"])
    page.goto(url + "licenses.txt")
    page.evaluate("localStorage.clear()")
    write_storage(page, url, {"localStorage": {f"minesweeper.{key}": store[key] for key in store}})
    player = Player(page).visit(url)
    player.element.evaluate(STOPWATCH)
    player.press("g")  # Gives the board the focus.
    return player


def keys_to_paint(player, keys):
    return median((player.press(key), timed(player, "keydown"))[1]["painted"] for key in keys * 60)


def on_expert(player):
    session = player.page.context.new_cdp_session(player.page)
    for slowed, games in ((1, 3), (4, 2)):
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        layouts = [deal(EXPERT, 200, Random(seed)) for seed in range(games)]
        moves = [pair for layout in layouts for pair in whole_game(player, layout, 200)]
        for name, pairs in (("a move", moves), ("a 160-cell flood", list(floods(player, 31)))):
            ours, alone = zip(*pairs, strict=True)
            report(f"{name}, CPU slowed {slowed}×", ours, "the rules in CPython", alone)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def huge_floods(player):
    times = []
    for _ in range(7):
        player.choose_custom(200, 200, 200)
        player.page.wait_for_timeout(700)
        player.click(player.cursor())
        times.append(timed(player, "mouseup")["whole"])
    alone = [time_ms(lambda: Game(deal(Board(200, 200, 200), 0, Random())).play(Open(0)))] * 7
    report("a flood of 200×200, to the paint", times, "the rules in CPython", alone)


def main():
    site = build_site(obtain_runtime(None, print))
    with (
        sync_playwright() as playwright,
        hosted(site) as host,
        fresh_profile(playwright) as context,
    ):
        player = late_game(context, host.url, EXPERT)
        wait_for_snapshot(player.page)
        expert = [keys_to_paint(player, keys) for keys in ("f", "ad")]
        on_expert(player)
        huge_floods(player)
        player.page.close()
        player = late_game(context, host.url, HUGE)
        for name, keys, base in zip(("a flag", "a cursor move"), ("f", "ad"), expert, strict=True):
            huge = keys_to_paint(player, keys)
            print(f"{name} to the paint: {huge:.1f} ms on 200×200, {huge / base:.2f} of Expert's")
        frames = player.element.locator(".viewport").evaluate(SCROLL)
        rate = 1000 * len(frames) / sum(frames)
        print(f"scrolling: {rate:.1f} frames a second, p95 {quantile(frames, 0.95):.1f} ms")


if __name__ == "__main__":
    main()
