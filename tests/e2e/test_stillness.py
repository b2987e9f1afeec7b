"""Nothing moves under the finger, and no cell opens by accident."""

import pytest
from playwright.sync_api import expect

from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from tests.boards import layout_from
from tests.e2e.drivers import eventually
from tests.e2e.fingers import Fingers
from tests.e2e.pages import watched_page
from tests.e2e.player import PHONE, Player, once_painted

LEAST_CELL = {(360, 660): 28, (740, 360): 24, (1280, 680): 42, (1366, 650): 40}
PHONES = [(360, 660), (740, 360)]

MEASURE = once_painted("""game => {
  const root = game.shadowRoot;
  const box = node => (({ left, top, right, bottom }) => [left, top, right, bottom])(
    node.getBoundingClientRect());
  const isSeen = node => node.offsetWidth > 2 && getComputedStyle(node).visibility == "visible";
  const controls = [...root.querySelectorAll(".frame :is(button, a, select, input)")]
    .filter(isSeen);
  const name = node => [node.dataset.command, node.getAttribute("value"), node.className].join(" ");
  const middle = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];
  const messages = root.querySelector(".messages");
  return {
    frame: box(root.querySelector(".field")),
    board: box(root.querySelector(".grid")),
    scroll: [scrollX, scrollY],
    controls: Object.fromEntries(controls.map(node => [name(node), box(node)])),
    covered: controls.filter(
      node => !node.contains(root.elementFromPoint(...middle(box(node))))).map(name),
    isCutOff: messages.scrollHeight > messages.clientHeight,
    marked: [...root.querySelectorAll(
      ".cell:is(.clue, .safe, .mine, .guess, .known, [data-face=hit-mine])")].map(box),
  };
}""")


def lies_in(inner, outer):
    return all(inner[n] >= outer[n] - 1 and inner[n + 2] <= outer[n + 2] + 1 for n in (0, 1))


def overlap(first, second):
    return all(first[n] < second[n + 2] - 1 and second[n] < first[n + 2] - 1 for n in (0, 1))


class Watch:
    """Holds each look at the screen to all those before it."""

    def __init__(self, player, size):
        self._player, self._window = player, [0, 0, *size]
        self._frame, self._controls = self.measure()["frame"], {}

    def measure(self):
        return self._player.element.evaluate(MEASURE)

    def look(self):
        seen = self.measure()
        assert (seen["frame"], seen["scroll"]) == (self._frame, [0, 0])
        assert (seen["covered"], seen["isCutOff"]) == ([], False)
        assert [cell for cell in seen["marked"] if not lies_in(cell, self._frame)] == []
        for name, box in seen["controls"].items():
            assert lies_in(box, self._window), name
            assert not overlap(box, self._frame) or name.startswith("pause"), name
            assert self._controls.setdefault(name, box) == box, name
        return seen

    def forget(self, *commands):
        """For buttons that have another place after a win than after a loss."""
        self._controls = {k: v for k, v in self._controls.items() if not k.startswith(commands)}


@pytest.fixture(scope="module", params=LEAST_CELL, ids=lambda size: "{}x{}".format(*size))
def screen(request, browser, url):
    width, height = request.param
    is_phone = request.param in PHONES
    options = {"viewport": {"width": width, "height": height}}
    with watched_page(browser, options | {"has_touch": is_phone, "is_mobile": is_phone}) as page:
        player = Player(page).visit(url)
        player.size, player.is_phone = request.param, is_phone
        player.touch = page.touchscreen.tap if is_phone else page.mouse.click
        player.act = player.tap if is_phone else player.click
        yield player


def start_on(player, preset):
    player.press("0")
    player.choose(preset)


def test_a_whole_game_moves_nothing(screen):
    start_on(screen, "Arcade")
    watch = Watch(screen, screen.size)
    fresh = watch.look()
    assert lies_in(fresh["board"], fresh["frame"])
    assert screen.cell_size() >= LEAST_CELL[screen.size]
    assert len(fresh["controls"]) <= (8 if screen.is_phone else 16)

    spot = screen.find_spot(screen.act)
    for key in "+0":  # Well before the next tap, which two quick scrolls would pass off as a glide.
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
    screen.act(spot.mine)
    expect(screen.result).to_contain_text("could be proven")
    assert watch.look()["board"] == fresh["board"]
    watch.forget("replay", "share", "retry", "play-again")
    screen.win(screen.act)
    assert watch.look()["board"] == fresh["board"]


def test_a_notice_stays_whole_and_in_place_after_a_hint(browser, url):
    with watched_page(browser, PHONE | {"viewport": {"width": 360, "height": 660}}) as page:
        player = Player(page).visit(url)
        notice = player.element.locator(".banner")
        for _ in range(10):  # Enough for a backup to be suggested.
            player.click(player.find_spot().mine)
        expect(notice).to_have_js_property("hidden", False)
        player.running_game()
        watch = Watch(player, (360, 660))
        watch.look()
        player.press("h")
        expect(player.button("Odds")).to_be_visible(timeout=60_000)
        player.press("Escape")
        expect(notice).to_be_visible()
        watch.look()
        assert notice.locator("p").evaluate("text => text.scrollHeight <= text.clientHeight")


def test_a_board_that_pans_keeps_what_a_message_marks_in_view(screen):
    start_on(screen, "Expert")
    screen.press(*"+++++")
    watch = Watch(screen, screen.size)
    spot = screen.find_spot(screen.open_by_keys)
    screen.press("End", "PageDown", "PageDown", "PageDown", "h")
    expect(screen.button("Why?")).to_be_visible(timeout=60_000)
    assert watch.look()["marked"]
    screen.press("h")
    assert watch.look()["marked"]
    screen.open_by_keys(spot.mine)
    expect(screen.result).to_contain_text("could be proven")
    assert watch.look()["marked"]


def twice(player, box):
    """The second tap is dated with the first, however slow the machine."""
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    began_ms, usual_ms = player.page.evaluate("[performance.now(), unhurriedMs]")
    player.touch(x, y)
    player.page.evaluate("at => { unhurriedMs = at - performance.now(); }", began_ms)
    player.touch(x, y)
    player.page.evaluate("ms => { unhurriedMs = ms; }", usual_ms)


def box_of(locator):
    box = locator.bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def back_to_play(player):
    player.leave_other_places()
    player.page.evaluate("scrollTo(0, 0)")
    if player.element.locator(".pad[aria-pressed=true]").is_visible():
        player.button("Cursor").click()
    player.go("Play")
    player.leave_other_places()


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
    link = board_link(board_record(layout_from("..*.....", *["........"] * 6, ".*.*.*.*"), 0))
    player.page.evaluate("link => location.assign(link)", link)
    expect(player.note).to_contain_text("A shared board")
    player.press("ArrowLeft", "Space")
    player.open_by_keys((2, 0))
    expect(player.result).to_be_visible()


PLAYS_ON_PURPOSE = ("open ", "watch ")


@pytest.mark.parametrize("screen", [(360, 660), (1366, 650)], indirect=True, ids=str)
@pytest.mark.parametrize(
    "arrange",
    [running, paused, hinted_and_zoomed, with_cursor_buttons, lost],
    ids=lambda f: f.__name__,
)
def test_a_double_tap_on_any_control_opens_no_cell(screen, arrange):
    start_on(screen, "Arcade")
    arrange(screen)
    watch, tried = Watch(screen, screen.size), set()
    while untried := [n for n in watch.measure()["controls"] if n not in tried]:
        name = untried[0]
        tried.add(name)
        if name.startswith(PLAYS_ON_PURPOSE):
            continue
        before = set(count_opened(screen))
        twice(screen, watch.measure()["controls"][name])
        if not name.startswith("undo"):  # Its new game has the old one's moves.
            assert set(count_opened(screen)) <= before, name
        back_to_play(screen)
        screen.press("0")
        arrange(screen)
    assert len(tried) >= 6


def test_a_double_tap_in_the_list_of_boards_opens_no_cell(screen):
    start_on(screen, "Arcade")
    for name in ("Easy", "Beginner", "Arcade", "Medium", "Hard", "Expert", "Fill", "Close"):
        screen.list_boards()
        twice(screen, box_of(screen.dialog.get_by_role("button", name=name)))
        expect(screen.dialog).to_be_hidden()
        assert screen.opened() == set(), name


@pytest.mark.parametrize("screen", PHONES[:1], indirect=True)
def test_a_touch_that_stops_a_glide_opens_no_cell(screen):
    start_on(screen, "Expert")
    screen.press(*"+++++++")
    frame = screen.element.locator(".viewport")
    left, top, right, bottom = box_of(frame)
    middle = (left + right) / 2, (top + bottom) / 2
    frame.evaluate("""frame => {
      const glide = () => { frame.scrollTop += 1; frame.frames = (frame.frames ?? 0) + 1;
        frame.next = requestAnimationFrame(glide); };
      frame.addEventListener("pointerdown", () => cancelAnimationFrame(frame.next), { once: true });
      frame.scrollTop = frame.frames = 0;
      glide();
    }""")
    eventually(lambda: frame.evaluate("frame => frame.frames") > 4)
    fingers = Fingers(screen.page)
    fingers.down(middle)
    fingers.up()
    assert screen.opened() == set()
    eventually(lambda: screen.touch(*middle) or screen.opened())
