"""How soon input is answered, on Expert and on 200×200: `python -m tests.bench.input`.

The mouse and keys are real, and sound, speech and saving are on. Times are by the page's clock.
With `--against COMMIT`, that commit's site is the baseline. The two take turns, slowed down.
"""

from argparse import ArgumentParser
from collections import defaultdict
from contextlib import ExitStack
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
from tests.bench.pages import fresh_profile, hosted, site_at
from tests.e2e.player import DESKTOP, Player
from tests.e2e.stored import wait_for_snapshot, write_storage
from tests.play.test_saves import Store

EXPERT, HUGE = PRESETS["expert"], Board(200, 200, 6000)
KEYS = {"a flag": "f", "a cursor move": "ad"}
SLOWED = 4
SPANS = {"handled": "the handlers", "painted": "to the paint", "in_all": "with what was put off"}
# `handled` is the game's listeners. `painted` adds the next frame's work, but not the wait for it.
# `in_all` adds the timers that were due by then, and the frames until their work is shown.
# Layout is forced, or Chromium may do it unseen, to find what is under the mouse.
# A frame's work is over as soon as a message, a timer or another frame has its turn.
STOPWATCH = """game => {
  const [timeout, frame, now] = [setTimeout, requestAnimationFrame, () => performance.now()];
  const layOut = () => game.offsetWidth;
  let start, nextFrame, endFrame, inTimers = 0;
  window.setTimeout = (callback, ...rest) => timeout((...values) => {
    endFrame?.();
    const from = now();
    callback(...values);
    layOut();
    inTimers += now() - from;
  }, ...rest);
  const frameWork = () => new Promise(done => frame(() => {
    const from = now(), { port1, port2 } = new MessageChannel();
    frame(port1.onmessage = endFrame = () => done(now() - from));
    port2.postMessage(0);
  }));
  async function follow(from, handled, timersBefore) {
    layOut();
    const painted = now() - from + await nextFrame, whole = now() - from;
    let frames = 0, haveRun = false, isLast = false;
    timeout(() => haveRun = true);
    while (!isLast) {
      frame(() => isLast = haveRun);
      frames += await frameWork();
    }
    return { handled, painted, whole, in_all: painted + frames + inTimers - timersBefore };
  }
  for (const kind of ["mousedown", "mouseup", "keydown"]) {
    addEventListener(kind, () => { nextFrame = frameWork(); start = now(); }, true);
    (kind == "keydown" ? game.shadowRoot : window).addEventListener(kind, () => {
      (window.timed ??= {})[kind] = follow(start, now() - start, inTimers);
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
    player.hover(layout.grid.xy(start))  # A mouse is there before it clicks.
    player.page.wait_for_timeout(300)


def whole_game(player, layout, start):
    """Each move's times in the page, and its time in the rules alone under CPython."""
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
            yield timed(player, "mousedown" if is_mine else "mouseup"), alone


def floods(player, times):
    deals = (deal(EXPERT, 200, Random(seed)) for seed in count())
    layout = next(each for each in deals if 160 <= len(Game(each).play(Open(200)).cells) <= 165)
    for _ in range(times):
        put(player, layout, 200)
        player.page.mouse.click(*player.point(layout.grid.xy(200)))
        yield timed(player, "mouseup"), time_ms(Game(layout).play, Open(200))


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


def keys_to_paint(player, keys, times):
    return [(player.press(key), timed(player, "keydown"))[1]["painted"] for key in keys * times]


def slow_down(player, rate):
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return lambda: session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def on_expert(player, rounds):
    for slowed in (1, SLOWED):
        restore = slow_down(player, slowed)
        layouts = [deal(EXPERT, 200, Random(seed)) for seed in range(rounds)]
        moves = [pair for layout in layouts for pair in whole_game(player, layout, 200)]
        flooded = list(floods(player, 10 * rounds))
        for name, pairs in (("a move", moves), ("a 160-cell flood", flooded)):
            ours, alone = zip(*pairs, strict=True)
            for span, label in SPANS.items():
                title = f"{name}, {label}, CPU slowed {slowed}×"
                report(title, [each[span] for each in ours], "the rules in CPython", alone)
        restore()


def huge_floods(player, rounds):
    times = []
    for _ in range(2 * rounds + 1):
        player.choose_custom(200, 200, 200)
        player.page.wait_for_timeout(700)
        player.click(player.cursor())
        times.append(timed(player, "mouseup")["whole"])
    alone = [time_ms(lambda: Game(deal(Board(200, 200, 200), 0, Random())).play(Open(0)))] * len(
        times
    )
    report("a flood of 200×200, to the paint", times, "the rules in CPython", alone)


def on_its_own(context, url, rounds):
    player = late_game(context, url, EXPERT)
    wait_for_snapshot(player.page)
    expert = {name: keys_to_paint(player, keys, 20 * rounds) for name, keys in KEYS.items()}
    on_expert(player, rounds)
    huge_floods(player, rounds)
    player.page.close()
    player = late_game(context, url, HUGE)
    for name, keys in KEYS.items():
        huge, base = median(keys_to_paint(player, keys, 20 * rounds)), median(expert[name])
        print(f"{name} to the paint: {huge:.1f} ms on 200×200, {huge / base:.2f} of Expert's")
    frames = player.element.locator(".viewport").evaluate(SCROLL)
    rate = 1000 * len(frames) / sum(frames)
    print(f"scrolling: {rate:.1f} frames a second, p95 {quantile(frames, 0.95):.1f} ms")


def side_by_side(context, urls, commit, rounds):
    """It presses only keys and cells, so the markup around the board may differ."""
    players, times = [], defaultdict(lambda: ([], []))
    for url in urls:
        players.append(late_game(context, url, EXPERT))
        wait_for_snapshot(players[-1].page)

    def turns():
        for number in range(rounds):
            for side in (1, 0) if number % 2 else (0, 1):
                players[side].page.bring_to_front()
                # One at a time: slowing a page keeps a core busy.
                restore = slow_down(players[side], SLOWED)
                yield number, side, players[side]
                restore()

    def note(name, side, pairs):
        for spans, _ in pairs:
            for span, label in SPANS.items():
                times[f"{name}, {label}"][side].append(spans[span])

    for _, side, player in turns():
        for name, keys in KEYS.items():
            times[f"{name} by key, to the paint"][side].extend(keys_to_paint(player, keys, 10))
    for seed, side, player in turns():
        note("a move", side, whole_game(player, deal(EXPERT, 200, Random(seed)), 200))
        note("a 160-cell flood", side, floods(player, 10))
    for name, (ours, theirs) in times.items():
        report(f"{name}, CPU slowed {SLOWED}×", ours, commit, theirs)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--rounds", type=int, default=2, help="each has one whole game")
    options = parser.parse_args()
    sites = [build_site(obtain_runtime(None, print))]
    sites += [site_at(options.against)] if options.against else []
    with ExitStack() as owner:
        urls = [owner.enter_context(hosted(site)).url for site in sites]
        context = owner.enter_context(fresh_profile(owner.enter_context(sync_playwright())))
        if options.against:
            side_by_side(context, urls, options.against, options.rounds)
        else:
            on_its_own(context, *urls, options.rounds)


if __name__ == "__main__":
    main()
