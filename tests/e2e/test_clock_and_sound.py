from playwright.sync_api import expect

from tests.e2e.player import Player

COUNT_AUDIO = """
window.audio = { contexts: 0, tones: 0 };
window.AudioContext = class extends AudioContext {
  constructor() { super(); audio.contexts++; }
  createOscillator() { audio.tones++; return super.createOscillator(); }
};"""


def test_the_clock_starts_at_the_first_open_and_counts_real_time(page, url):
    page.clock.install()
    player = Player(page).visit(url)
    player.click((0, 0), "right")
    page.clock.fast_forward("05:00")
    expect(player.clock).to_have_text("0:00")
    player.click((7, 5))
    page.clock.fast_forward("10:00")  # Fires each timer once, as a sleeping laptop does.
    expect(player.clock).to_contain_text("10:0")


def test_sound_waits_for_a_gesture_and_its_switch_is_remembered(page, url):
    page.add_init_script(COUNT_AUDIO)
    player = Player(page).visit(url)
    assert page.evaluate("audio") == {"contexts": 0, "tones": 0}
    player.click((0, 0), "right")
    assert page.evaluate("audio") == {"contexts": 1, "tones": 1}
    player.click((7, 5))
    assert page.evaluate("audio.tones") > 2

    player.button("Sound").click()
    player.choose("Hard")
    player.reload()
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")
    expect(player.counter).to_have_text("65")
    player.click((7, 5))
    assert page.evaluate("audio") == {"contexts": 0, "tones": 0}
