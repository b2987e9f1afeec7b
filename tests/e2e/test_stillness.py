"""Nothing moves under the finger, and no cell opens by accident."""

import pytest
from playwright.sync_api import expect

from tests.e2e.drivers import eventually
from tests.e2e.fingers import Fingers
from tests.e2e.pacing import at_one_moment, in_no_time
from tests.e2e.player import DESKTOP, PHONE, link_to
from tests.e2e.watch import Watch, lies_in

LEAST_CELL = {(360, 660): 28, (740, 360): 24, (1280, 680): 42, (1366, 650): 40}
PHONES = [(360, 660), (740, 360)]
IS_ELSEWHERE = """game => Boolean(location.hash
  || game.shadowRoot.querySelector("dialog[open], .game:not([data-mode=playing])"))"""
on_a_phone_and_a_desktop = pytest.mark.parametrize(
    "screen", [(360, 660), (1366, 650)], indirect=True, ids=str
)


@pytest.fixture(params=LEAST_CELL, ids=lambda size: "{}x{}".format(*size))
def screen(request, visit):
    width, height = request.param
    is_phone = request.param in PHONES
    viewport = {"viewport": {"width": width, "height": height}}
    player = visit((PHONE if is_phone else DESKTOP) | viewport)
    player.size, player.is_phone = request.param, is_phone
    player.touch = player.page.touchscreen.tap if is_phone else player.page.mouse.click
    player.act = player.tap if is_phone else player.click
    return player


def test_a_whole_game_moves_nothing(screen):
    screen.page.emulate_media(reduced_motion="no-preference")
    watch = Watch(screen, screen.size)
    fresh = watch.look()
    assert lies_in(fresh["board"], fresh["frame"])
    assert screen.cell_size() >= LEAST_CELL[screen.size]
    assert len(fresh["controls"]) <= (8 if screen.is_phone else 16)

    spot = screen.find_spot(screen.act)
    for key in "+0":
        screen.press(key)
        watch.look()
    for key, sign in [("h", "Why?"), ("h", "Play it")]:
        screen.press(key)
        expect(screen.button(sign)).to_be_visible(timeout=60_000)
        watch.look()
    screen.press("o")
    expect(screen.cell(spot.mine)).to_have_attribute("data-odds", "mine")
    for key in ("o", "p", "p", "g", "n", "u"):
        screen.press(key)
        watch.look()
    watch.forget("in-full")  # It is as wide as the text that it belongs to.
    screen.act(spot.mine)
    expect(screen.result).to_contain_text("had to be a mine")
    assert watch.look()["board"] == fresh["board"]
    watch.forget("replay", "share", "details", "play-again")
    screen.win(screen.act)
    assert watch.look()["board"] == fresh["board"]


@pytest.mark.parametrize("screen", [*PHONES, (1366, 650)], indirect=True, ids=str)
def test_a_board_that_pans_keeps_what_a_message_marks_in_view(screen):
    screen.choose("Expert")
    screen.press(*"+++++")
    watch = Watch(screen, screen.size)
    spot = screen.find_spot(screen.open_by_keys)
    screen.press("End", "PageDown", "PageDown", "PageDown", "h")
    expect(screen.button("Why?")).to_be_visible(timeout=60_000)
    assert watch.look()["marked"]
    screen.press("h")
    assert watch.look()["marked"]
    screen.open_by_keys(spot.mine)
    expect(screen.result).to_contain_text("had to be a mine")
    assert watch.look()["marked"]


def twice(player, box):
    """The second tap is dated with the first, however slow the machine."""
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    began_ms = player.page.evaluate("performance.now()")
    player.touch(x, y)
    with at_one_moment(player.page, began_ms):
        player.touch(x, y)


def box_of(locator):
    box = locator.bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def back_to_play(player):
    if player.ask(IS_ELSEWHERE):
        player.leave_other_places()
    if player.ask(IS_ELSEWHERE):
        player.go("Play")
        player.leave_other_places()
    player.page.evaluate("scrollTo(0, 0)")
    if player.element.locator(".pad[aria-pressed=true]").is_visible():
        player.button("Cursor").click()
    player.press("0")


def count_opened(player):
    """Every open that was played, in any game, as the saved games have them."""
    return player.page.evaluate("""() => Object.keys(localStorage)
      .filter(key => /^minesweeper\\.game\\.\\w+\\.state$/.test(key))
      .flatMap(key => (JSON.parse(localStorage[key]).moves.match(/[oc]\\d+/g) ?? [])
      .map(move => key + move))""")


def running(player):
    player.press("n")
    player.open_by_keys((3, 3))


def paused(player):
    running(player)
    player.press("p")


def hinted_and_zoomed(player):
    player.press("n", "h", "+")


def with_cursor_buttons(player):
    running(player)
    if player.is_phone:
        player.button("Cursor").click()


def lost(player):
    player.follow(link_to("..*.....", *["........"] * 6, ".*.*.*.*"))
    expect(player.note).to_contain_text("A shared board")
    player.press("ArrowLeft", "Space")
    player.open_by_keys((2, 0))
    expect(player.result).to_be_visible()


PLAYS_ON_PURPOSE = ("open", "watch")


@on_a_phone_and_a_desktop
def test_a_double_tap_on_any_control_opens_no_cell(screen):
    watch, tried = Watch(screen, screen.size), set()

    def untried():
        """A control counts once for each place and label that it has."""
        seen = watch.measure()
        controls = {(name, seen["labels"][name], *box) for name, box in seen["controls"].items()}
        return sorted(
            each for each in controls - tried if each[0].split()[0] not in PLAYS_ON_PURPOSE
        )

    for arrange in (running, paused, hinted_and_zoomed, with_cursor_buttons, lost):
        back_to_play(screen)
        screen.choose("Beginner")
        arrange(screen)
        while controls := untried():
            tried.add(controls[0])
            name, _, *box = controls[0]
            before = set(count_opened(screen))
            twice(screen, box)
            if not name.startswith("undo"):  # Its new game has the old one's moves.
                assert set(count_opened(screen)) <= before, (arrange.__name__, name)
            back_to_play(screen)
            arrange(screen)
    commands = {name.split()[0] for name, *_ in tried}
    assert commands >= {"menu", "boards", "new-game", "pause", "hint", "play-again", "undo"}


@on_a_phone_and_a_desktop
def test_a_double_tap_in_the_list_of_boards_opens_no_cell(screen):
    for name in ("Easy", "Beginner", "Arcade", "Medium", "Hard", "Expert", "Fill", "Close"):
        screen.list_boards()
        twice(screen, box_of(screen.dialog.get_by_role("button", name=name)))
        expect(screen.dialog).to_be_hidden()
        assert screen.opened() == set(), name


@pytest.mark.parametrize("screen", PHONES[:1], indirect=True)
def test_a_touch_that_stops_a_glide_opens_no_cell(screen):
    screen.choose("Expert")
    screen.press(*"+++++++")
    frame = screen.element.locator(".viewport")
    left, top, right, bottom = box_of(frame)
    middle, finger = ((left + right) / 2, (top + bottom) / 2), Fingers(screen.page)
    with in_no_time(screen.page):  # The browser takes a finger, as it does for a swipe.
        finger.down(middle)
        finger.cancel()
    frame.evaluate("""frame => {
      const glide = () => { frame.scrollTop += 1; frame.frames += 1;
        frame.next = requestAnimationFrame(glide); };
      frame.addEventListener("pointerdown", () => cancelAnimationFrame(frame.next), { once: true });
      frame.scrollTop = frame.frames = 0;
      glide();
    }""")
    with at_one_moment(screen.page):  # However slowly the frames come.
        frame.evaluate("frame => { frame.frames = 0; }")
        eventually(lambda: frame.evaluate("frame => frame.frames") > 4)
        screen.touch(*middle)
    assert screen.opened() == set()
    eventually(lambda: screen.touch(*middle) or screen.opened())
