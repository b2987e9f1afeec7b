from playwright.sync_api import expect

from tests.boards import layout_from
from tests.records.games import as_raw, clicks

BOARD = layout_from("..*.*...")


def test_a_replay_is_raced_and_a_link_goes_back(player, tmp_path):
    win = clicks("lc0 lr0 lc3 lr3 lc7 lr7")
    for name, haste in (("Al", 1), ("Bo", 2)):
        events = [event._replace(at_ms=event.at_ms // haste) for event in win]
        (tmp_path / f"{name}.rawvf").write_bytes(as_raw(BOARD, events, name.encode()))
    player.drop(*tmp_path.iterdir())
    player.use(player.button("Race: Bo"))
    expect(player.note).to_contain_text("Bo won this board in 0.200 s.")
    player.click((0, 0))
    expect(player.element.get_by_role("progressbar", name="Bo")).to_have_js_property("value", 1)
    player.click((3, 0))
    player.click((7, 0))
    expect(player.result).to_contain_text("Bo was faster by")
    player.use(player.button("Send it back"))
    player.dialog.get_by_label("Your name").fill("<i>Cy</i>")
    link = player.copy("Copy a link back")
    player.page.goto(link)
    expect(player.note).to_contain_text("<i>Cy</i> won this board")
