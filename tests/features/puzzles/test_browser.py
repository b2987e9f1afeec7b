from playwright.sync_api import expect

from minesweeper.puzzles.course import Chapter, course_puzzle
from minesweeper.site.folder import write_site
from tests.e2e.host import Host
from tests.e2e.pacing import once_painted
from tests.e2e.player import Player
from tests.features.puzzles.solving import SMALL, unproven
from tests.features.puzzles.tour import solve

POST = f"""<!doctype html>
<title>A post</title>
<script src="/games/mine-sweeper.js" defer></script>
<mine-sweeper puzzle="{SMALL.partition("=")[2]}" controls="minimal" loading="click"></mine-sweeper>
<script>
  window.widths = new Set();
  (function look() {{
    const grid = document.querySelector("mine-sweeper").shadowRoot?.querySelector(".grid");
    if (grid?.firstChild) widths.add(grid.offsetWidth);
    requestAnimationFrame(look);
  }})();
</script>"""
PLACES = """host => [...host.shadowRoot.querySelectorAll(".grid, .tray, .tools > *")]
  .map(part => JSON.stringify(part.getBoundingClientRect()))"""


def test_a_thumb_slips_goes_on_and_solves_the_first_puzzle_on_a_still_screen(phone):
    puzzle = course_puzzle(Chapter.SINGLES, 0)
    phone.page.set_viewport_size({"width": 360, "height": 660})
    phone.go("Puzzles")
    phone.button("Start").tap()
    expect(phone.note).to_contain_text("Tap to open.")
    assert phone.ask(once_painted("game => game.shadowRoot.querySelector('.in-full').hidden"))
    start, places = phone.cells(), phone.ask(PLACES)
    guess = puzzle.grid.xy(unproven(puzzle.position())[0])
    phone.tap(guess)
    expect(phone.voice).to_contain_text("be a mine, so it stays shut")
    assert (phone.marked("slipped"), phone.ask(PLACES)) == ({guess}, places)
    phone.tap(guess)
    expect(phone.grid.locator(".might")).to_have_count(0)
    assert phone.cells() == start
    solve(phone, puzzle, phone.tap)
    phone.button("Back to the list").tap()
    expect(phone.button("Puzzle 1, solved")).to_be_visible()
    phone.button("Menu").tap()
    expect(phone.dialog).to_contain_text("1 of 160")


def test_the_tools_that_come_with_a_puzzle_say_why_they_cannot_be_switched(phone):
    phone.follow(SMALL)
    phone.button("Tools for thinking").tap()
    expect(phone.dialog.locator("[data-always]:visible")).to_have_text(["Always on here"] * 2)


def test_a_post_poses_a_puzzle_and_paints_no_other_board(page, site, tmp_path):
    write_site(site, tmp_path / "games")
    (tmp_path / "post.html").write_text(POST)
    host = Host(tmp_path)
    try:
        page.goto(host.url + "post.html")
        player = Player(page)
        expect(player.element.locator(".invitation")).to_be_visible()
        painted = player.element.bounding_box()
        player.grid.click()
        expect(player.ready().note).to_contain_text("a guess is a slip")
        assert player.element.bounding_box() == painted
        player.click((2, 0))
        expect(player.cell((2, 0))).to_have_attribute("data-face", "0")
        player.use(player.button("Hint"))
        expect(player.note).to_contain_text("Look at")
        assert page.evaluate("[...widths]") == [4 * 44]
    finally:
        host.stop()
