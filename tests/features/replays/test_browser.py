import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.folders import lack_picker, will_pick
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, Player
from tests.features.replays.library import BOARD, THREE, events
from tests.records.games import as_evf, as_evfs, as_raw
from tests.records.test_names import NAMES


def test_replays_are_dropped_picked_kept_and_exported(player, tmp_path):
    page = player.page
    (tmp_path / "old").mkdir()
    bundle = as_evfs({"g": as_evf(BOARD, events(slower=7), 4)})
    for name, data in (THREE | {"old/set.evfs": bundle, "old/x.mvf": b"x", ".y": b""}).items():
        (tmp_path / name).write_bytes(data)
    report = player.element.locator(".report")
    player.drop(tmp_path / "a.rawvf", tmp_path / "b.rawvf")
    expect(report).to_have_text("Added 2 replays.")
    player.drop(tmp_path)
    expect(report).to_contain_text("Added 2 replays. 2 were already here. 1 file didn’t work.")
    will_pick(player, tmp_path)
    player.use(player.button("Add a folder"))
    expect(report).to_contain_text(re.compile(r"4 were already here\. 1 file .*x\.mvf"))
    player.drop(tmp_path / "a.rawvf")
    expect(report).to_contain_text("1 was already here.")
    lack_picker(player)
    with page.expect_file_chooser() as chooser:
        player.use(player.button("Add a folder"))
    chooser.value.set_files(tmp_path)
    expect(report).to_contain_text(re.compile(r"4 were already here\. 1 file .*x\.mvf"))

    page.reload()
    player.element.get_by_role("combobox", name="Player").select_option(label="Bo")
    expect(player.element.locator(".rows")).to_have_text("1 to 1 of 1")
    with page.expect_download() as download:
        player.use(player.button("Save as CSV"))
    assert ",Bo,b.rawvf," in Path(download.value.path()).read_text("utf-8")


def test_a_folder_of_hundreds_is_read_to_its_end(player, tmp_path):
    for number in range(600):
        (tmp_path / f"{number}.evf").write_bytes(as_evf(BOARD, events(slower=number % 2), 4))
    lack_picker(player)
    player.from_menu("Open")
    with player.page.expect_file_chooser() as chooser:
        player.use(player.button("Choose a folder"))
    chooser.value.set_files(tmp_path)
    report = player.element.locator(".report")
    expect(report).to_have_text("Added 2 replays. 598 were already here.", timeout=90_000)


@pytest.mark.parametrize(("error", "presses"), [("AbortError", 2), ("SecurityError", 1)])
def test_a_folder_that_the_newer_picker_refuses_is_chosen_by_the_older(
    player, tmp_path, error, presses
):
    for name, data in THREE.items():
        (tmp_path / name).write_bytes(data)
    refuse = f"() => Promise.reject(new DOMException('', '{error}'))"
    player.page.evaluate(f"void (window.showDirectoryPicker = {refuse})")
    player.from_menu("Open")
    with player.page.expect_file_chooser() as chooser:
        for _ in range(presses):
            player.use(player.button("Choose a folder"))
    chooser.value.set_files(tmp_path)
    expect(player.element.locator(".report")).to_have_text("Added 3 replays.")


def test_every_code_page_is_there_and_a_date_with_no_zone_stays_as_written(browser, url, tmp_path):
    for number, (code_page, name) in enumerate(NAMES.items(), 1):
        stamp = b"Timestamp: 2021-10-16T16:06:24%s\n" % (b"Z" if code_page == "utf-8" else b"")
        data = as_raw(BOARD, events(slower=number), name.encode(code_page), stamp)
        (tmp_path / f"{code_page}.rawvf").write_bytes(data)
    with watched_page(browser, DESKTOP | {"timezone_id": "Asia/Shanghai"}) as page:
        player = Player(page).visit(url)
        rows = player.element.locator(".collection .games .entry")
        player.drop(tmp_path)
        expect(rows.filter(has_text="Björn")).to_contain_text("10/16/2021")
        expect(rows.filter(has_text="utf-8.rawvf")).to_contain_text("10/17/2021")
        field = player.find_setting(lambda sheet: sheet.get_by_label("Alphabet"))
        for code_page, name in NAMES.items():
            field.select_option(code_page)
            expect(rows.filter(has_text=f"{code_page}.rawvf")).to_contain_text(name)
