"""The full game in the column of a real Jekyll blog, with Minima."""

import threading

import pytest
from playwright.sync_api import expect

from tests.e2e.blog import deploy, publish
from tests.e2e.fingers import Fingers
from tests.e2e.pacing import in_no_time
from tests.e2e.pages import watched_page
from tests.e2e.player import PHONE, START_TIMEOUT_MS, STILL, Player, centre, link_to

BOXES = """game => {
  game.scrollIntoView({ block: "center" });
  const boxOf = name => (game.shadowRoot.querySelector(`.${name}`) ?? game).getBoundingClientRect();
  return Object.fromEntries(["game", "bar", "board", "tray"].map(name => [name, boxOf(name)]));
}"""


@pytest.fixture(scope="module")
def copy(site, tmp_path_factory):
    server = deploy(site, tmp_path_factory.mktemp("copy"))
    yield server
    server.stop()


@pytest.fixture(scope="module")
def blog(copy, tmp_path_factory):
    server = publish(tmp_path_factory.mktemp("blog"), copy)
    yield server.url
    server.stop()


def screen(width, height):
    return (PHONE if width < 900 else {}) | STILL | {"viewport": {"width": width, "height": height}}


@pytest.mark.parametrize(
    ("sizes", "columns"),
    [
        ({(390, 844): 28, (390, 664): 28, (360, 740): 26}, 12),
        ({(1366, 650): 32, (1920, 1080): 44, (1280, 580): 27}, 16),
    ],
    ids=["phone", "desktop"],
)
def test_the_board_fills_the_game_which_fits_the_window_and_keeps_still(
    browser, copy, blog, sizes, columns
):
    def measure():
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            yield player.ask(BOXES)

    python_may_come = threading.Event()
    copy.faults["first.pack"] = lambda handler: python_may_come.wait(60) and handler.send_file()
    with watched_page(browser, screen(*next(iter(sizes)))) as page:
        player = Player(page)
        page.goto(blog + "page.html")
        sketched = list(measure())
        python_may_come.set()
        player.ready()
        assert list(measure()) == sketched

    for ((_, height), least_cell), boxes in zip(sizes.items(), sketched, strict=True):
        game, bar, board, tray = boxes.values()
        assert board["width"] / columns >= least_cell
        assert -1 < game["top"] < game["bottom"] < height + 1
        # The tray lies under the board and not beside it, with no blank band on either side.
        assert 0 <= board["top"] - bar["bottom"] <= 24
        assert 0 <= tray["top"] - board["bottom"] <= 24
        assert tray["height"] <= 180
        assert board["width"] >= 0.58 * game["width"]


def test_a_finger_at_the_boards_edge_does_not_widen_the_page(browser, blog):
    """A phone would zoom out under the finger, which would then lift off another cell."""
    with watched_page(browser, screen(360, 740)) as page:
        player = Player(page).visit(blog + "page.html")
        player.grid.scroll_into_view_if_needed()
        point, finger = player.point((11, 8)), Fingers(page)
        with in_no_time(page):
            finger.down(point)
            expect(player.element.locator(".hold")).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") == 360
        finger.up()
        expect(player.cell((11, 8))).not_to_have_attribute("data-face", "hidden")


def test_a_swipe_on_the_board_scrolls_the_post_and_a_shared_link_finds_the_game(browser, blog):
    with watched_page(browser, screen(390, 844)) as page:
        player = Player(page).visit(blog + "post.html" + link_to("..*.*."))
        expect(player.grid).to_have_attribute("aria-colcount", "6")
        expect(player.grid).to_be_in_viewport()

        player.choose("Arcade")
        before, (x, y) = page.evaluate("scrollY"), centre(player.grid)
        Fingers(page).drag(*((x, y - 25 * step) for step in range(9)))
        page.wait_for_function(f"scrollY > {before + 100}")
        assert len(player.having("hidden")) == 192


@pytest.mark.parametrize(
    ("size", "motion"), [((360, 660), "reduce"), ((1366, 650), "no-preference")]
)
def test_the_whole_game_comes_into_view_at_an_end_or_in_a_place_and_at_no_other_time(
    browser, blog, size, motion
):
    with watched_page(browser, screen(*size) | {"reduced_motion": motion}) as page:
        player = Player(page).visit(blog + "page.html")
        game = player.element.locator(".game")
        player.click((3, 3))
        expect(game).to_have_attribute("data-stage", "running")
        assert page.evaluate("scrollY") == 0
        player.click(min(player.mines(), key=lambda cell: cell[1]))
        expect(game).to_be_in_viewport(ratio=0.99)

        page.evaluate("scrollTo(0, 0)")
        player.go("Learn")
        expect(game).to_be_in_viewport(ratio=0.99)

        page.evaluate("scrollTo(0, 0)")
        page.reload()
        expect(game).to_have_attribute("data-mode", "learn", timeout=START_TIMEOUT_MS)
        assert page.evaluate("scrollY") == 0
