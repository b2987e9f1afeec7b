"""The speed player's tools, with a real mouse."""

import pytest
from playwright.sync_api import expect

from tests.e2e.player import link_to
from tests.e2e.watch import Watch
from tests.records import oracle

BOARD = link_to("..*.*...", "........", "*.......")


def figure(player, key):
    return player.element.locator(f"[data-figure={key}] dd")


def test_a_mouse_game_is_measured_replayed_and_saved(visit, tmp_path):
    player = visit(address=BOARD)
    page = player.page
    expect(player.grid.locator(".start")).to_be_visible()
    player.set("Speed tools")
    expect(figure(player, "clicks")).to_have_text("0")
    watch = Watch(player, page.viewport_size.values())
    watch.look()
    for cell, button in [((0, 0), "left"), ((2, 0), "right"), ((1, 0), "middle"), ((4, 0), "left")]:
        expect(figure(player, "bbbv")).to_have_text("–")
        page.mouse.move(*player.point(cell), steps=5)
        player.click(cell, button)
    expect(figure(player, "islands")).to_have_text("1")
    watch.look()
    shown = {key: figure(player, key).text_content() for key in ("time", "clicks", "path")}

    player.from_menu("Share")
    with page.expect_download() as download:
        player.use(player.button("Replay (.evf)"))
    download.value.save_as(tmp_path / "game.evf")
    video = oracle.analysed(tmp_path / "game.evf")
    assert (video.rtime_ms, video.left, video.right, video.double) == (
        *(int(shown["time"].replace(".", "")), 2, 1, 1),
    )
    assert int(shown["path"]) == pytest.approx(video.path, abs=2) == pytest.approx(6 * 16, abs=4)

    player.press("Escape", "v")
    expect(player.element.locator(".hand .pointer")).to_be_visible()
    expect(player.button("Before flags")).to_be_attached()
    player.press("F2")
    expect(player.element.locator(".hand .pointer")).to_have_attribute("d", "")
