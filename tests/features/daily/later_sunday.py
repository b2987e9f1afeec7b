"""A page on a Sunday of the daily's week, the morning after a spare day kept a streak."""

from contextlib import contextmanager

from playwright.sync_api import expect

_PRETEND = """results => {
  localStorage["minesweeper.daily-results"] = results;
  Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [2099, 0, 11, 12])); }
  };
}"""


@contextmanager
def later_sunday(player):
    """Only the date changes. Playwright's own clock would change the time of presses too."""
    player.choose("Arcade")  # Away from the daily, whose screens would read the true results.
    player.page.evaluate(_PRETEND, " ".join(f"2099-01-{day:02}+" for day in range(3, 10)))
    player.choose("Arcade")
    expect(player.element.locator(".menu .daily-card")).to_contain_text("A spare day kept")
    yield
    player.page.evaluate("() => { Date = Object.getPrototypeOf(Date); }")
