import json
import re

from playwright.sync_api import expect

from tests.e2e.player import PHONE, START_TIMEOUT_MS, Player
from tests.e2e.test_saving import SAMPLES, history
from tests.e2e.watch import Watch
from tests.features.backups.devices import chosen_backup, long_backup

HAS_ADDED_SOME = """() => Object.entries(localStorage).some(
    ([key, log]) => key.startsWith("minesweeper.restoring.") && JSON.parse(log)[0].done)"""


def test_a_fresh_device_starts_again_in_the_backups_language_and_on_its_board(page, url):
    player = Player(page).visit(url)
    player.open_file("a.jsonl", chosen_backup())
    expect(page.locator("html")).to_have_attribute("lang", "de", timeout=START_TIMEOUT_MS)
    expect(player.note).to_contain_text("Keine neuen Spiele", timeout=START_TIMEOUT_MS)
    assert len(player.ready().cells()) == 81


def test_the_next_visit_says_how_far_a_closed_tab_got(page, url, tmp_path):
    (tmp_path / "a.jsonl").write_bytes(long_backup(10_000, padding=0))
    Player(page).visit(url).choose_file(tmp_path / "a.jsonl")
    page.wait_for_function(HAS_ADDED_SOME, timeout=START_TIMEOUT_MS)
    page.close()
    element = Player(page.context.new_page()).visit(url).element
    told = re.compile(r"Stopped after [\d,]+ of the 10,000 games in a.jsonl")
    expect(element.locator(".banner").get_by_text(told)).to_be_visible()


def test_a_backup_merges_without_duplicates_on_another_device(visit):
    player = visit(storage=json.loads((SAMPLES / "storage-1.json").read_text()))
    board, games = player.cells(), history(player)
    with player.page.expect_download() as download:
        player.from_menu("Back up")
    backup = download.value.path().read_bytes()

    other = visit()
    other.open_file("backup.jsonl", (SAMPLES / "backup-1.jsonl").read_bytes())
    expect(other.note).to_contain_text("Added 3 games.")
    other.open_file("backup.jsonl", backup)
    expect(other.note).to_contain_text("No new games. 3 were already here.")
    assert history(other) == games
    other.take_up("4×4")
    expect(other.voice).to_contain_text("Back in your last game")
    assert other.cells() == board


def test_the_suggestion_stays_whole_and_in_place_after_a_hint(visit):
    player = visit(PHONE | {"viewport": {"width": 360, "height": 660}})
    notice = player.element.locator(".banner")
    player.win_at_one_click()
    for _ in range(9):  # Enough for a backup to be suggested.
        player.press("n")
        player.click((1, 1))
    expect(notice).to_have_js_property("hidden", False)
    player.choose("Arcade")
    player.running_game()
    watch = Watch(player, (360, 660))
    watch.look()
    player.press("h")
    expect(player.button("Odds")).to_be_visible(timeout=60_000)
    player.press("Escape")
    expect(notice).to_be_visible()
    watch.look()
    assert notice.locator("p").evaluate("text => text.scrollHeight <= text.clientHeight")


def test_a_backup_is_restored_from_the_settings(player):
    player.from_menu("Settings")
    player.pick("Back up and restore")
    with player.page.expect_file_chooser() as chooser:
        player.pick("Restore a backup")
    chooser.value.set_files(SAMPLES / "backup-2.jsonl")
    expect(player.note).to_contain_text("Added 2 games.")
    expect(player.dialog).to_be_hidden()
