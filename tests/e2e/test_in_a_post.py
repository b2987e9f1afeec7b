import pytest
from playwright.sync_api import expect

from minesweeper.site.folder import write_site
from tests.e2e.host import Host
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, STILL, Player, centre, link_to
from tests.feature_steps import feature_modules

LINK = link_to("..*.*.")
POST = f"""<!doctype html>
<title>A post</title>
<style>
  body {{ display: flex; flex-wrap: wrap; align-items: start; }}
  #linked {{ --minesweeper-radius: 0; --minesweeper-open: rgb(1, 2, 3); --minesweeper-cell: 40px;
    --minesweeper-border: rgb(4, 5, 6); --minesweeper-digit-1: rgb(7, 8, 9); }}
  #linked::part(digit) {{ font-weight: 100; }}
  #linked::part(flag) {{ opacity: 0.5; }}
  #full {{ width: 700px; }}
</style>
<script src="/games/mine-sweeper.js" defer></script>
<input aria-label="Search">
<mine-sweeper id="bare" preset="6x6x5" controls="none" loading="click" no-guess></mine-sweeper>
<mine-sweeper id="small" preset="6x6x9" controls="minimal" loading="click"></mine-sweeper>
<mine-sweeper id="linked" board="{LINK[7:]}" controls="none" theme="dark" loading="click">
</mine-sweeper>
<mine-sweeper id="lesson" lesson="basics" controls="minimal" loading="click"></mine-sweeper>
<mine-sweeper id="full" preset="easy" loading="click"></mine-sweeper>
<script>addEventListener("gamestart", event => window.started = event.detail)</script>"""


@pytest.fixture(scope="module")
def server(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("post")
    write_site(site, folder / "games")
    (folder / "post.html").write_text(POST)
    host = Host(folder)
    yield host
    host.stop()


@pytest.fixture(scope="module")
def post(browser, server):
    with watched_page(browser, DESKTOP | STILL) as page:
        page.goto(server.url + "post.html#learn", wait_until="networkidle")
        yield page


def game(post, name):
    return Player(post, post.locator(f"#{name}"))


def size(locator):
    box = locator.bounding_box()
    return round(box["width"]), round(box["height"])


def touched(post, name):
    """Its size must not change as Python takes over."""
    player = game(post, name)
    painted = size(player.element), size(player.grid)
    player.grid.click()
    assert (size(player.ready().element), size(player.grid)) == painted
    return player


def test_no_python_comes_before_a_touch_which_is_then_the_first_move(page, server):
    server.requests.clear()
    page.goto(server.url + "post.html")
    bare = game(page, "bare")
    bare.element.evaluate("game => { game.newGame(); game.setAttribute('theme', 'classic'); }")
    expect(bare.element).to_have_attribute("data-theme", "classic")
    page.mouse.move(*centre(bare.grid))
    page.wait_for_load_state("networkidle")
    assert [path for path in server.requests if "/games/" in path] == ["/games/mine-sweeper.js"]
    assert size(bare.element) == (200, 200)
    bare.grid.click(position={"x": 10, "y": 10})
    page.wait_for_function("() => window.started", timeout=60_000)
    board = {"width": 6, "height": 6, "mines": 5, "shape": "square", "noGuess": True}
    assert page.evaluate("started") == board
    assert ((0, 0) in bare.opened(), size(bare.element)) == (True, (200, 200))
    expect(bare.element.locator("button:not(.skip):visible")).to_have_count(0)


def test_a_minimal_game_keeps_its_size_to_the_end_and_the_page_deals_the_next(post):
    small = touched(post, "small")
    assert size(small.element) == (200, 290)
    expect(small.switch("Flag mode")).to_be_visible()
    while not small.is_over():
        small.click(min(small.having("hidden")))
    assert size(small.element) == (200, 290)
    post.get_by_label("Search").focus()
    small.element.evaluate("game => game.newGame()")
    assert len(small.having("hidden")) == 36
    expect(post.get_by_label("Search")).to_be_focused()


def test_the_pages_board_wears_the_pages_variables_and_parts(post):
    linked = touched(post, "linked")
    assert (size(linked.grid), linked.marked("start")) == ((240, 40), {(0, 0)})
    linked.click((0, 0))
    linked.click((2, 0), "right")
    expect(linked.element).to_have_attribute("data-theme", "dark")
    for x, name, value in [
        (0, "background-color", "rgb(1, 2, 3)"),
        (0, "border-top-color", "rgb(4, 5, 6)"),
        (1, "color", "rgb(7, 8, 9)"),
        (1, "font-weight", "100"),
        (2, "opacity", "0.5"),
        (3, "border-radius", "0px"),
    ]:
        expect(linked.cell((x, 0))).to_have_css(name, value)
    expect(game(post, "bare").element.locator(".cell").first).not_to_have_css(
        "border-radius", "0px"
    )


def test_a_lesson_is_played_through_and_begun_again(post):
    lesson = touched(post, "lesson")
    fresh = lesson.cells()
    for cell, button in [((1, 0), "right"), ((0, 0), "left"), ((4, 0), "right"), ((5, 0), "left")]:
        lesson.click(cell, button)
    expect(lesson.element.locator(".messages")).to_contain_text("Well done!")
    lesson.use(lesson.button("Again"))
    assert lesson.cells() == fresh


def test_the_hosts_address_title_and_history_are_left_alone(post):
    read = "[location.href, document.title, history.length, history.state]"
    before = post.evaluate(read)
    full = touched(post, "full")
    expect(full.button("Board:")).to_be_visible()  # The page's own #learn is not ours to follow.
    for place in ("Learn", "Solver", "Stats"):
        full.go(place)
    expect(full.element.get_by_role("region", name="Stats")).to_be_visible()
    for feature in feature_modules("stop"):
        feature.stop_by(full)
    assert post.evaluate(read) == before

    post.evaluate("link => location.assign(link)", LINK)
    expect(full.grid).to_have_attribute("aria-colcount", "6")
    expect(full.grid).to_be_in_viewport()
    assert post.url.endswith(LINK)


def visit_post(page, server, name, body):
    script = '<script src="/games/mine-sweeper.js" defer></script>'
    (server.folder / f"{name}.html").write_text(f"<!doctype html><title>A</title>{script}{body}")
    player = Player(page)
    page.goto(f"{server.url}{name}.html")
    return player


@pytest.mark.parametrize("code", ["en", "de"])
def test_after_a_reload_a_game_has_its_size_before_the_browser_scrolls_back(page, server, code):
    attributes = f'board="{LINK[7:]}" lang="{code}" controls="minimal" loading="click"'
    page.add_init_script(
        """addEventListener("DOMContentLoaded", () =>
          window.firstHeight = document.querySelector("mine-sweeper").offsetHeight)"""
    )
    player = visit_post(page, server, "long", f"<mine-sweeper {attributes}></mine-sweeper>")
    expect(player.element.locator(".sketch")).to_be_visible()
    height = size(player.element)[1]
    page.reload()
    assert page.evaluate("firstHeight") == height


def test_a_wrong_preset_is_named_after_the_click_that_starts_the_game(page, server):
    element = '<mine-sweeper preset="huge" controls="minimal" loading="click"></mine-sweeper>'
    player = visit_post(page, server, "wrong", element)
    player.grid.click()
    assert player.ready().opened()
    expect(player.note).to_contain_text("the board “huge”, which does not exist")


def test_a_wait_and_its_cancel_button_lie_within_a_compact_game(page, server):
    page.route("**/worker.js*", lambda _: None)  # So the deal never comes.
    player = visit_post(
        page, server, "waiting", '<mine-sweeper preset="6x6x5" no-guess></mine-sweeper>'
    )
    player.ready().click((2, 2))
    for controls in ("minimal", "none"):
        player.element.evaluate("(game, to) => game.setAttribute('controls', to)", controls)
        expect(player.button("Cancel")).to_be_visible()
        whole, wait = player.element.bounding_box(), player.note.bounding_box()
        assert whole["y"] <= wait["y"] <= whole["y"] + whole["height"] - wait["height"]
