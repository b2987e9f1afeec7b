import re
from pathlib import Path

from playwright.sync_api import expect

from tests.app.test_collection import BOARD, THREE, events
from tests.e2e.player import Player, centre
from tests.records.games import as_evf, as_evfs


def drop(page, *paths):
    """As from a file manager, which is the only way to hand a page a real folder."""
    x, y = centre(page.locator("mine-sweeper"))
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": x, "y": y, "data": data})


def test_replays_are_dropped_picked_kept_exported_and_raced(page, url, tmp_path):
    (tmp_path / "old").mkdir()
    bundle = as_evfs({"g": as_evf(BOARD, events(slower=7), 4)})
    for name, data in (THREE | {"old/set.evfs": bundle, "old/x.mvf": b"x", ".y": b""}).items():
        (tmp_path / name).write_bytes(data)
    player = Player(page).visit(url)
    report = player.element.locator(".report")
    drop(page, tmp_path / "a.rawvf", tmp_path / "b.rawvf")
    expect(report).to_have_text("Added 2 replays.")
    drop(page, tmp_path)
    expect(report).to_contain_text("Added 2 replays. 2 were already here. 1 file was not added.")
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

    player.use(player.button("Race: Bo"))
    expect(player.note).to_contain_text("Bo won this board in 0.400 s.")
    player.click((0, 0))
    expect(player.element.get_by_role("progressbar", name="Bo")).to_have_js_property("value", 1)
    player.click((3, 0))
    player.click((7, 0))
    expect(player.result).to_contain_text("Bo was faster by")
    player.use(player.button("Compare"))
    player.dialog.get_by_label("Your name").fill("<i>Cy</i>")
    link = player.dialog.get_by_label("A link back").input_value()
    page.goto(link)
    expect(player.note).to_contain_text("<i>Cy</i> won this board")


def test_a_folder_of_hundreds_is_read_to_its_end(page, url, tmp_path):
    for number in range(600):
        (tmp_path / f"{number}.evf").write_bytes(as_evf(BOARD, events(slower=number % 2), 4))
    player = Player(page).visit(url)
    player.from_menu("Open")
    with page.expect_file_chooser() as chooser:
        player.use(player.button("Choose a folder"))
    chooser.value.set_files(tmp_path)
    report = player.element.locator(".report")
    expect(report).to_have_text("Added 2 replays. 598 were already here.", timeout=90_000)
