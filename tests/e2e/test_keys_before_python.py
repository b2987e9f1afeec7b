import threading

from playwright.sync_api import expect

from minesweeper.site.folder import write_site
from tests.e2e.player import Player, settings
from tests.e2e.stored import write_storage


def test_the_chosen_keys_are_named_and_heard_before_python_starts(page, host, site):
    write_site(site, host.folder)
    gate = threading.Event()
    host.faults[".wasm"] = lambda handler: gate.wait(60) and handler.send_file()
    try:
        write_storage(page, host.url, settings(open_key="KeyE:e", flag_key="Space: "))
        page.goto(host.url, wait_until="domcontentloaded")
        expect(page.locator("[data-prose] [data-key=open-key]").first).to_have_text("E")
        expect(page.locator("[data-prose] [data-key=flag-key]").first).to_have_text("Space")
        player = Player(page)
        player.press("f", "ArrowUp", "Space")
    finally:
        gate.set()
    assert player.ready().having("flagged") == {(7, 4)}
