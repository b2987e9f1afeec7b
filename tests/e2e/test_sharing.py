import json
import re
from pathlib import Path

from playwright.sync_api import expect

from minesweeper.formats.boards import write_mbf
from minesweeper.records.bitmap import from_bitmap
from minesweeper.rules.grid import Grid
from tests.boards import layout_from
from tests.e2e.stored import read_storage
from tests.records.games import as_raw, clicks

PINNED = json.loads((Path(__file__).parents[1] / "samples/pinned.json").read_text())
LINE = layout_from("..*.*...")
SLOW_WIN = [e._replace(at_ms=e.at_ms * 100) for e in clicks("lc0 lr0 rc2 rr2 lc3 lr3 lc7 lr7")]
HAND_OVER = """(game, [kind, text, name]) => {
  const data = new DataTransfer(), options = { bubbles: true, cancelable: true };
  name ? data.items.add(new File([text], name)) : data.setData("text/plain", text);
  game.dispatchEvent(kind == "drop"
    ? new DragEvent(kind, { ...options, dataTransfer: data })
    : new ClipboardEvent(kind, { ...options, clipboardData: data }));
}"""


def pinned_grid(day):
    return Grid(16, len(PINNED["dailies"][day]["mines"]) // 4)


def pinned_mines(day):
    grid = pinned_grid(day)
    layout = from_bitmap(grid, bytes.fromhex(PINNED["dailies"][day]["mines"]))
    return {grid.xy(cell) for cell in layout.mines}


def test_a_link_gives_the_same_board_and_the_running_game_waits(player):
    player.click(player.find_spot().mine)
    mines = player.having("mine")
    player.from_menu("Share")
    link = player.copy("play this board")
    player.press("Escape")
    player.running_game()
    running = player.cells()
    player.follow(link)
    expect(player.note).to_contain_text("A shared board")
    assert (player.marked("start"), "#" in player.page.url) == ({(3, 3)}, False)
    player.click(min(mines))
    assert player.having("mine") == mines
    player.reload().button("Back to your last game").click()
    assert player.cells() == running


def test_a_pinned_replay_link_plays_to_its_end(player):
    with player.hearing("Move 3 of 3"):
        player.follow(PINNED["links"]["replay"])
    assert player.having("mine") == pinned_mines("2026-12-25")


def test_an_imported_replay_is_measured_stepped_and_kept_out_of_the_statistics(player):
    player.running_game()
    running = player.cells()
    player.open_file("game.rawvf", as_raw(LINE, SLOW_WIN, b"<img src=x>"))
    expect(player.note).to_contain_text("<img src=x>’s game.")
    expect(player.element.locator(".replay-caption")).to_contain_text("Won in 1:00")
    player.press("Space", ".")
    expect(player.voice).to_contain_text("Flagged row 1, column 3")
    expect(player.clock).to_have_text("0:10")
    player.press(",", "f")
    assert (player.having("flagged"), player.opened()) == (set(), {(0, 0), (1, 0)})
    scrubber = player.element.get_by_role("slider", name="Move")
    scrubber.press("End")
    expect(scrubber).to_have_attribute("aria-valuetext", re.compile("won the game. Move 4 of 4"))
    scrubber.press("ArrowLeft")
    player.element.locator(".tray").get_by_role("button", name="Play", exact=True).click()
    player.element.get_by_label("Speed", exact=True).select_option("8")
    expect(player.voice).to_contain_text("That won the game")
    player.use(player.button("Details"))
    expect(player.dialog).to_contain_text("Clicks")
    player.close_sheet()
    player.press("Escape", "Space")
    assert player.cells() == running
    assert not [line for line in read_storage(player.page)["summaries"].values() if "8x1x2" in line]


def test_a_board_is_opened_played_and_saved_again(player):
    player.open_file("board.mbf", write_mbf(LINE))
    expect(player.note).to_contain_text("Start at the marked cell")
    player.press("Space")
    player.from_menu("Share")
    for button, content in [(".mbf", write_mbf(LINE)), (".mine", b"8x1x2\nHHHHH100\n")]:
        with player.page.expect_download() as download:
            player.button(button).click()
        assert Path(download.value.path()).read_bytes() == content
    player.press("Escape", "n")
    expect(player.voice).to_contain_text("16 columns by 12 rows")


def test_a_game_id_is_pasted_and_a_position_dropped(player):
    player.element.evaluate(HAND_OVER, ["paste", "9x9:4,5,u800000100140301200060"])
    expect(player.note).to_contain_text("A shared board")
    assert player.marked("start") == {(4, 5)}
    player.element.evaluate(HAND_OVER, ["drop", "3x1x1\r\n1HH\r\n", "a.mine"])
    expect(player.grid).to_have_attribute("aria-colcount", "3")
    assert list(player.cells().values()) == ["1", "hidden", "hidden"]


def test_what_cannot_be_opened_says_why_and_changes_nothing(player, tmp_path):
    player.running_game()
    before = player.cells()
    player.follow(PINNED["links"]["board"][:-5])
    expect(player.note).to_have_text(re.compile("Couldn’t open the link. The link is cut short"))
    for name, data, cause in [("<b>.avf", b"\x34", "cut short"), ("a", bytes(21_000_000), "20 MB")]:
        (tmp_path / name).write_bytes(data)
        player.choose_file(tmp_path / name)
        expect(player.dialog.get_by_role("status")).to_have_text(re.compile(f"“{name}”.*{cause}"))
        player.press("Escape")
    assert player.cells() == before
