from base64 import b64encode

import pytest
from playwright.sync_api import expect

from minesweeper import api
from tests.boards import picture
from tests.pictures.scenes import SAMPLE, plain_shot, saved

PASTE = """(game, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([Uint8Array.from(atob(text), c => c.charCodeAt(0))], "image"));
  const options = { bubbles: true, cancelable: true, clipboardData };
  game.dispatchEvent(new ClipboardEvent("paste", options));
}"""


def test_a_pasted_screenshot_is_answered_mended_and_taken_to_the_solver(player):
    player.element.evaluate(PASTE, b64encode(saved(plain_shot(SAMPLE), "WEBP")).decode())
    expect(player.element.locator(".picture .status")).to_contain_text("green ticks")
    shot = player.element.locator(".shot")
    box = shot.bounding_box()
    shot.click(position={"x": 0.25 * box["width"], "y": 2.5 / 8 * box["height"]})
    expect(player.element.locator(".picture .prompt")).to_have_text(
        "3 cells are picked. What are they?"
    )
    player.use(player.element.locator(".faces").get_by_role("button", name="Hidden"))
    player.use(player.button("Reasons and odds"))
    expect(player.grid).to_be_visible()
    assert list(player.cells().values()).count("hidden") == sum(map("".join(SAMPLE).count, "?F"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_screenshot_of_this_very_page_is_read(player, scheme):
    player.page.emulate_media(color_scheme=scheme)
    player.click(player.find_spot().mine, button="right")
    player.page.mouse.move(0, 0)
    found = api.read_picture(player.page.screenshot(animations="disabled"))
    assert found.rows == picture(player.position()).split()
