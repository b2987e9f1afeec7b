import json
import re
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.e2e.drivers import eventually
from tests.e2e.pages import NOON
from tests.e2e.player import Player
from tests.e2e.stored import read_storage

SAMPLES = Path(__file__).parents[1] / "samples"


def history(player):
    """The statistics' list of games, as each one's result and marks."""
    player.go("Stats")
    page = player.element.get_by_role("region", name="Stats")
    expect(page).to_contain_text("best time")
    rows = page.locator(".past-games .entry .label").all_text_contents()
    player.press("Escape")
    return rows


def archived(page, count):
    eventually(lambda: len(read_storage(page)["games"]) == count, seconds=20)


def test_a_reload_or_a_crash_resumes_the_same_board_and_clock(page, url):
    page.clock.install(time=NOON)
    player = Player(page).visit(url)
    player.choose("Hard")
    player.click((0, 0), "right")
    assert player.reload().having("flagged") == {(0, 0)}
    player.click((9, 9))
    page.clock.fast_forward("03:00")
    player.click(max(player.having("hidden")), "right")
    before = player.cells()
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    again = Player(page.context.new_page()).visit(url)
    assert again.cells() == before
    expect(again.clock).to_have_text(re.compile("^3:"))


def test_two_tabs_keep_their_own_games_and_a_closed_tabs_game_waits_in_the_menu(page, url):
    first = Player(page).visit(url)
    first.choose("Expert")
    first.click((3, 3))
    second = Player(page.context.new_page()).visit(url)
    assert second.opened() == set()
    second.click((20, 9))
    games = first.cells(), second.cells()
    assert (first.reload().cells(), second.reload().cells()) == games
    second.page.close()
    eventually(lambda: len(page.evaluate("navigator.locks.query()")["held"]) == 1)
    first.take_up("Expert")
    expect(first.voice).to_contain_text("Back in your last game")
    assert first.cells() == games[1]


def test_the_browser_is_asked_to_keep_the_games(player):
    page = player.page
    page.evaluate(
        "window.asked = false; void (navigator.storage.persist = async () => asked = true)"
    )
    player.choose_custom(4, 4, 7)
    for games in range(1, 4):
        player.press("n")
        player.click((1, 1))
        archived(page, games)
    expect(player.result).to_contain_text("You won")
    page.wait_for_function("() => window.asked")


def test_the_first_format_opens_whole(visit):
    player = visit(storage=json.loads((SAMPLES / "storage-1.json").read_text()))
    assert (len(player.opened()), player.having("flagged")) == (14, {(2, 0)})
    assert history(player) == ["Won in 0:00.2 practice", "Lost after 0:00 shared"]
    player.go("Stats")
    expect(player.element.locator(".totals dd")).to_have_text(["–", "0%", "0"])
    expect(player.element.locator(".totals")).to_contain_text("of 1 won")


def test_damage_is_set_aside_and_a_newer_version_is_left_alone(visit):
    stored = json.loads((SAMPLES / "storage-1.json").read_text())
    newer = {"minesweeper.game.aa": '{"version":4}', "minesweeper.game.aa.state": "?"}
    stored["localStorage"] |= newer | {"minesweeper.game.bb": "{oops"}
    stored["summaries"][min(stored["games"])] = "scribble"
    stored["games"] |= {"cc": "{oops", "dd": '{"version":4}'}
    stored["summaries"] |= {"cc": "", "dd": "4 something new"}
    player = visit(storage=stored)
    expect(player.element.locator(".banner")).to_contain_text("damaged and won’t open")
    assert (player.having("flagged"), len(history(player))) == ({(2, 0)}, 2)
    after = read_storage(player.page)
    assert after["localStorage"].items() >= newer.items()
    assert "{oops" in after["localStorage"]["minesweeper.damaged.bb"]
    assert (after["damaged"], after["games"]["dd"]) == ({"cc": "{oops"}, '{"version":4}')


def test_full_storage_is_said_once_and_play_goes_on(player):
    page = player.page
    page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; n++)
        try { localStorage[n] = "x".repeat(size); } catch { size >>= 1; }
    }""")
    player.click((3, 3))
    banner = player.element.locator(".banner")
    expect(banner).to_contain_text("full or blocked")
    player.use(player.button("Dismiss"))
    player.win_at_one_click()
    expect(banner.get_by_text("full or blocked")).to_be_hidden()
