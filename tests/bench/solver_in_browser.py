"""Times hints and no-guess deals on Expert: `python -m tests.bench.solver_in_browser`.

Each time runs from the input event to the sentence in the live region, by the page's own clock.
An argument gives the number of guesses to time, 100 by default; the rest is in proportion.
"""

import sys
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from minesweeper import api
from minesweeper.jobs import finish
from minesweeper.rules.board import PRESETS
from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from minesweeper.site.runtime import obtain_runtime
from minesweeper.solver.hints import find_hint
from tests.bench.figures import report, time_ms
from tests.e2e import chromium
from tests.e2e.host import Host
from tests.e2e.player import DESKTOP, Player

GRID = PRESETS["expert"].grid
SHORT_GAME_MS = 2000
STOPWATCH = """(voice, kind) => {
    let start;
    addEventListener(kind, event => start = event.timeStamp, { once: true, capture: true });
    window.answered = new Promise(resolve => new MutationObserver((_, observer) => {
        observer.disconnect();
        resolve(performance.now() - start + unhurriedMs);
    }).observe(voice, { childList: true }));
}"""


def answer_ms(player, kind, act, argument):
    player.voice.evaluate(STOPWATCH, kind)
    act(argument)
    return player.page.evaluate("answered")


def hints(player, count):
    """Asks once, plays all that is certain, and asks again. It takes the guesses that it gets."""
    proofs, guesses = ([], []), ([], [])
    player.running_game()
    answer_ms(player, "keydown", player.page.keyboard.press, "h")  # Starts the worker.
    player.running_game()
    while len(guesses[0]) < count or not proofs[0]:
        position, cursor = player.position(), GRID.cell(*player.cursor())
        elapsed = answer_ms(player, "keydown", player.page.keyboard.press, "h")
        in_browser, native = guesses if player.marked("guess") else proofs
        in_browser.append(elapsed)
        native.append(time_ms(finish, find_hint(position, cursor)))
        if marked := player.marked("guess"):
            player.click(min(marked))
        else:
            play_what_is_certain(player, position)
        if player.is_over():
            player.running_game()
    report("a hint", proofs[0], "the same in CPython", proofs[1])
    report("a best guess", guesses[0], "the same in CPython", guesses[1])


def play_what_is_certain(player, position):
    odds, box = api.odds(position), player.grid.bounding_box()
    size = box["width"] / GRID.width
    for cells, button in ((odds.mines, "right"), (odds.safe, "left")):
        for x, y in (GRID.xy(cell) for cell in cells if position.face(cell) is api.Face.HIDDEN):
            point = box["x"] + (x + 0.5) * size, box["y"] + (y + 0.5) * size
            player.page.mouse.click(*point, button=button)


def first_clicks(player, count):
    random, times = Random(1), []
    for _ in range(count):
        player.page.keyboard.press("n")
        times.append(
            answer_ms(player, "mouseup", player.click, GRID.xy(random.randrange(GRID.area)))
        )
    return times


def cold_click(player):
    player.press("n")
    assert not player.reload().opened(), "A game was resumed, so the click would deal nothing."
    return answer_ms(player, "mouseup", player.click, (3, 3))


def deals(player, count):
    ordinary = first_clicks(player, count)
    for level in ("Any logic", "Simple"):
        player.press("n")
        player.choose_guessing(level)
        times = first_clicks(player, count)
        report(f"a no-guess click, {level}", times, "an ordinary one", ordinary)
    cold = [cold_click(player) for _ in range(ceil(count / 60))]
    report("a no-guess click as soon as the page is ready", cold, "an ordinary one", ordinary)


def deep_boards(player, count):
    """Times the first board from a cold start, and later ones a few seconds into each game."""
    player.press("n")
    player.choose_guessing("Ordinary")
    ordinary = first_clicks(player, 10 * count)
    player.press("n")
    player.choose_guessing("Deep")
    for preset in ("Arcade", "Expert"):
        player.choose(preset)
        first, later = [], []
        for _ in range(count):
            player.press("n")
            (start,) = player.reload().marked("start")
            first.append(answer_ms(player, "mouseup", player.click, start))
            player.page.wait_for_timeout(SHORT_GAME_MS)
            player.press("n")
            later.append(answer_ms(player, "mouseup", player.click, start))
        report(f"{preset}, the first deep board", first, "an ordinary click", ordinary)
        report(f"{preset}, the next deep board", later, "an ordinary click", ordinary)


def main(guesses=100):
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(build_site(obtain_runtime(None, print)), Path(folder))
        player = Player(chromium.launch(playwright).new_page(**DESKTOP)).visit(Host(folder).url)
        player.choose("Expert")
        hints(player, guesses)
        deals(player, 3 * guesses)
        deep_boards(player, ceil(guesses / 4))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
