"""What only a browser can show of a replay's name and date: its codecs, and its time zone."""

from playwright.sync_api import expect

from tests.app.test_collection import BOARD, events
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, Player
from tests.e2e.test_collection import drop
from tests.records.games import as_raw
from tests.records.test_names import NAMES


def test_every_code_page_is_there_and_a_date_with_no_zone_stays_as_written(browser, url, tmp_path):
    for number, (code_page, name) in enumerate(NAMES.items(), 1):
        stamp = b"Timestamp: 2021-10-16T16:06:24%s\n" % (b"Z" if code_page == "utf-8" else b"")
        data = as_raw(BOARD, events(slower=number), name.encode(code_page), stamp)
        (tmp_path / f"{code_page}.rawvf").write_bytes(data)
    with watched_page(browser, DESKTOP | {"timezone_id": "Asia/Shanghai"}) as page:
        player = Player(page).visit(url)
        rows = player.element.locator(".collection .games tr")
        drop(page, tmp_path)
        expect(rows.filter(has_text="Björn")).to_contain_text("10/16/2021")
        expect(rows.filter(has_text="utf-8.rawvf")).to_contain_text("10/17/2021")
        player.from_menu("Settings")
        for code_page, name in NAMES.items():
            player.dialog.get_by_role("combobox", name="Alphabet").select_option(code_page)
            expect(rows.filter(has_text=f"{code_page}.rawvf")).to_contain_text(name)
