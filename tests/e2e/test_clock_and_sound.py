import re

import pytest
from playwright.sync_api import expect

from tests.e2e.pages import NOON, watched_page
from tests.e2e.player import DESKTOP, STILL, Player
from tests.e2e.tab import Tab

COUNT_AUDIO = """
window.audio = { contexts: 0, tones: 0 };
window.AudioContext = class extends AudioContext {
  constructor() { super(); audio.contexts++; window.context = this; }
  createOscillator() { audio.tones++; return super.createOscillator(); }
  createStereoPanner() { return window.panner = super.createStereoPanner(); }
};
const { setValueAtTime, linearRampToValueAtTime } = AudioParam.prototype;
AudioParam.prototype.setValueAtTime = function (value, time) {
  if (value > 1) window.hertz = value;
  return setValueAtTime.call(this, value, time);
};
AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
  return linearRampToValueAtTime.call(this, window.gain = value, time);
};"""
# Playwright keeps every page visible, so the browser's part is acted out.
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def tab(browser, url):
    """A page whose time can be wound on, and whose sounds are counted."""
    with watched_page(browser, DESKTOP | STILL) as page:
        page.clock.install(time=NOON)
        page.add_init_script(COUNT_AUDIO)
        yield Tab(page, url)


@pytest.fixture
def player(tab):
    tab.page.evaluate("audio = { contexts: 0, tones: 0 }")
    yield tab.begin_visit()
    tab.end_visit()


def test_the_clock_starts_at_the_first_open_and_counts_real_time(player):
    page = player.page
    player.click((0, 0), "right")
    page.clock.fast_forward("05:00")
    expect(player.clock).to_have_text("0:00")
    player.click((7, 5))
    page.clock.fast_forward("10:00")  # Fires each timer once, as a sleeping laptop does.
    expect(player.clock).to_contain_text("10:0")


def test_sound_waits_for_a_gesture_and_its_switch_is_remembered(player):
    page = player.page
    assert page.evaluate("audio") == {"contexts": 0, "tones": 0}
    player.click((0, 0), "right")
    assert page.evaluate("audio") == {"contexts": 1, "tones": 1}
    player.click((7, 5))
    page.wait_for_function("() => audio.tones > 1")  # A fake clock has no common frames.
    assert page.evaluate("audio.tones") == 2

    player.button("Sound").click()
    player.choose("Hard")
    player.reload()
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")
    expect(player.counter).to_have_text("65")
    player.click((7, 5))
    assert page.evaluate("audio") == {"contexts": 0, "tones": 0}


def test_a_pause_hides_the_board_and_stops_the_clock_and_a_hidden_tab_pauses(player):
    page = player.page
    player.running_game()
    before, middle = player.cells(), player.point((7, 1))
    for pause in (lambda: player.press("p"), lambda: page.evaluate(SET_HIDDEN, True)):
        pause()
        expect(player.button("Resume")).to_be_visible()
        assert set(player.cells().values()) == {"hidden"}
        page.clock.fast_forward("10:00")
        page.evaluate(SET_HIDDEN, False)
        page.mouse.click(*middle)
        player.press("f", "l", "h")
        expect(player.voice).to_contain_text("Paused")
        player.press("Enter")
        expect(player.cell((3, 3))).to_be_focused()
        expect(player.clock).to_have_text(re.compile("^0:"))
    assert player.cells() == before
    page.clock.fast_forward("02:00")
    expect(player.clock).to_have_text(re.compile("^2:"))


def test_audio_that_the_browser_will_not_resume_raises_nothing(page, url):
    player, messages = Player(page).visit(url), []
    page.on("console", lambda message: messages.append(message.text))
    page.evaluate("""() => {
      AudioContext.prototype.resume = () => Promise.reject(window.refusal = new DOMException());
    }""")
    player.click((0, 0), "right")
    page.wait_for_function("() => window.refusal")
    player.click((7, 5))
    assert "exception" not in " ".join(messages)


def test_tones_volume_and_sound_after_an_interruption(player):
    page = player.page
    player.set("Tones")
    player.press("Home")
    assert page.evaluate("panner.pan.value") == -1
    player.press("End")
    assert page.evaluate("panner.pan.value") == 1

    player.running_game()
    while not player.having("2"):
        player.open_a_safe_cell()
    pitches = {}
    while len(pitches) < 2:
        player.press("j")
        pitches[player.cells()[player.cursor()]] = page.evaluate("hertz")
    lower, higher = sorted(pitches)
    assert pitches[lower] < pitches[higher]

    loud = page.evaluate("gain")
    player.set("Volume", 20)
    player.press("j")
    assert 0 < page.evaluate("gain") < loud / 2

    for interruption in ("context.suspend()", "context.close()"):
        page.evaluate(interruption)
        player.press("j")
        page.wait_for_function("() => context.state == 'running'")


def test_a_step_of_the_cursor_sounds_once_as_does_a_screen_readers(player):
    def tones_of(act):
        before = player.page.evaluate("audio.tones")
        act()
        return player.page.evaluate("audio.tones") - before

    player.set("Tones")
    player.press("Home")
    assert tones_of(lambda: player.press("ArrowRight")) == 1
    assert tones_of(player.cell((9, 9)).focus) == 1
    assert player.cursor() == (9, 9)
