"""Every press that was meant acts, and no other: a seeded tour with exact timestamps."""

from math import dist
from random import Random

import pytest
from playwright.sync_api import expect

from minesweeper.play.sight import SEEN_MS
from tests.e2e.deducing import shown_mines
from tests.e2e.hands import LONG_PRESS_MS, Hands, Press
from tests.e2e.pages import watched_page
from tests.e2e.player import PHONE, centre
from tests.feature_steps import feature_modules

SCREENS = {
    "phone": PHONE | {"viewport": {"width": 360, "height": 660}},
    "desktop": {"viewport": {"width": 1366, "height": 650}},
    "touch-laptop": {"viewport": {"width": 1366, "height": 650}, "has_touch": True},
}
MENU = ".frame [data-command=menu]"
SETTINGS = [MENU, "[data-command=settings]"]
SHEETS = {
    "menu": [MENU],
    "boards": [".picker"],
    "custom": [".picker", "[data-command=custom]"],
    "settings": SETTINGS,
    "handling": [*SETTINGS, "[value=handling]"],
    "rare": [*SETTINGS, "[value=rare]"],
    "keys": [*SETTINGS, "[value=handling]", "[data-command=keys]"],
    "languages": [*SETTINGS, "[data-command=languages]"],
    "share": [MENU, "dialog [data-command=share]"],
    "open": [*SETTINGS, "[value=rare]", "dialog [data-command=open-file]"],
}
PLACES = {
    "learn": ["[value=learn]"],
    "exercise": ["[value=learn]", ".page [value=basics]"],
    "solver-start": ["[value=solver]"],
    "statistics": ["[value=stats]"],
}
AFTER_A_GAME = [["play-again"], ["details", "retry"], ["replay"], ["share"], ["undo"]]
on_a_phone_and_a_desktop = pytest.mark.parametrize("tour", ["phone", "desktop"], indirect=True)


class Tour:
    def __init__(self, hands, seed):
        self.hands, self.player, self.random = hands, hands.player, Random(seed)
        self.game = self.player.element.locator(".game")

    def find(self, selector):
        return self.player.element.locator(f"{selector} >> visible=true").first

    def point(self, selector):
        self.find(selector).scroll_into_view_if_needed()
        return centre(self.find(selector))

    def haste(self, point):
        """A second tap that goes down too soon for anything new to have been seen."""
        down_ms = self.random.randrange(90, SEEN_MS - 10)
        return Press(point, down_ms, down_ms + 60)

    def somewhere_on_the_board(self):
        if self.player.grid.is_visible():
            return self.player.point(self.random.choice(sorted(self.player.cells())))
        box = self.player.element.locator(".frame").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + self.random.uniform(200, 400)

    def use(self, selector):
        self.use_at(self.point(selector))

    def use_at(self, point):
        """By a double tap, or with a second tap elsewhere."""
        other = self.somewhere_on_the_board() if self.random.random() < 0.4 else point
        self.hands.make(Press(point), self.haste(other))

    def tap(self, selector):
        self.hands.make(Press(self.point(selector)))

    def closed_cells(self):
        """The safe ones and the mines, shuffled. The tour peeks, to choose how a game ends."""
        layout = shown_mines("9x9x10", self.hands.page.evaluate("onlooker.head.mines"), 9)
        hidden = sorted(self.player.having("hidden"))
        self.random.shuffle(hidden)
        mines = [cell for cell in hidden if cell in layout]
        return [cell for cell in hidden if cell not in mines], mines

    def stage(self):
        return self.player.ask("game => game.shadowRoot.querySelector('.game').dataset.stage")

    def be_playing(self):
        if self.stage() == "paused":
            self.use(".cover button")
        while self.stage() != "running" or len(self.closed_cells()[0]) < 8:
            self.tap(".restart")
            self.hands.make(Press(self.player.point((4, 4))))
        if self.hands.is_flagging():
            self.tap(".mode [data-value=off]")

    def play(self, gesture):
        self.be_playing()
        safe, mines = ([*map(self.player.point, cells[:2])] for cells in self.closed_cells())
        number = self.player.point(min(self.player.having(*"12345")))
        flag = self.point(".mode [data-value=on]")
        make, long_ms = self.hands.make, LONG_PRESS_MS + 50
        match gesture:
            case "hold":
                make(Press(mines[0], 0, long_ms))
                make(Press(mines[0], 0, long_ms))
            case "double":
                make(Press(safe[0]), self.haste(safe[0]))
            case "quick":
                make(Press(flag), self.haste(mines[0]))
                make(Press(mines[0]))
            case "slide":
                make(Press((safe[0][0] - 6, safe[0][1]), 0, 90, (12, 0)))
            case "long slide":  # Far enough for the browser to take it for a scroll.
                make(Press((safe[0][0] - 9, safe[0][1]), 0, 90, (18, 0)))
            case "scroll":
                make(Press((mines[0][0], mines[0][1] + 9), 0, 90, (0, -18)), are_meant=False)
                self.hands.page.evaluate("scrollTo(0, 0)")
            case "swipe":
                make(Press(mines[0], 0, 90, (45, 0)), are_meant=False)
            case "thumbs":
                make(Press(number, 0, 60), Press(safe[0], 50, 110))
                make(Press(mines[0], 0, long_ms), Press(number, 50, 110, (4, 4)))
                make(Press(mines[0], 0, long_ms))
            case "flag first":
                for lifts_ms in (70, 200):
                    self.tap(".mode [data-value=off]")
                    make(Press(flag, 0, lifts_ms), Press(mines[0], 30, 110))
            case "flag second":
                make(Press(safe[0], 0, 150), Press(flag, 30, 90))
            case "pinch":
                gap = dist(number, mines[0])
                spread = [
                    25 * (far - near) / gap for near, far in zip(number, mines[0], strict=True)
                ]
                make(Press(number, 0, 200), Press(mines[0], 10, 190, spread), are_meant=False)
                self.player.press("0")

    def end(self, *, wins):
        """The last tap is followed by one on its way to Flag, where Play again has just come."""
        self.be_playing()
        flag = self.point(".mode [data-value=on]")
        for cell in self.player.having("flagged"):
            self.hands.make(Press(self.player.point(cell), 0, LONG_PRESS_MS + 50))
        while self.stage() == "running":
            safe, mines = self.closed_cells()
            point = self.player.point((safe if wins else mines)[0])
            if wins and len(safe) > 1:
                self.hands.send(Press(point))
            else:
                self.hands.make(Press(point), self.haste(flag))
        assert self.stage() == ("won" if wins else "lost")

    def close_sheet(self):
        way = self.random.choice(["backdrop", "backdrop", "button"])
        self.use("dialog .close") if way == "button" else self.use_at(self.outside_the_sheet())
        expect(self.player.dialog).to_be_hidden()

    def outside_the_sheet(self):
        """Over a cell, if any is in view."""
        box = self.player.dialog.bounding_box()
        points = [self.player.point((x, y)) for x in (0, 8) for y in (8, 0)]
        free = (
            (x, y)
            for x, y in points
            if not (-9 < x - box["x"] < box["width"] + 9 and y < box["y"] + box["height"] + 9)
        )
        return next(free, (2, 2))

    def go(self, place):
        """By the menu, unless the place is one of a desktop's tabs."""
        if self.find(f".places {place}").is_visible():
            self.use(f".places {place}")
        else:
            self.use(MENU)
            self.use(f"dialog {place}")

    def go_home(self):
        if self.player.dialog.is_visible():
            self.close_sheet()
        if self.find(".back").is_visible():
            self.use(".back")
        if self.hands.page.evaluate("location.hash"):
            self.go("[value=play]")


@pytest.fixture(scope="module")
def tour(request, fast_browser, url):
    options = SCREENS[request.param]
    with watched_page(fast_browser, options) as page:
        yield Tour(Hands(page, url, is_touch="has_touch" in options), request.param)


@pytest.mark.parametrize("tour", SCREENS, indirect=True)
def test_every_gesture_on_the_board(tour):
    gestures = ["hold", "double", "quick", "slide"]
    if tour.hands.is_touch:
        gestures += [
            "long slide",
            "scroll",
            "swipe",
            "thumbs",
            "flag first",
            "flag second",
            "pinch",
        ]
    for gesture in tour.random.sample(gestures * 2, 2 * len(gestures)):
        tour.play(gesture)


@on_a_phone_and_a_desktop
def test_every_sheet(tour):
    for name, path in SHEETS.items():
        tour.be_playing()
        for selector in path:
            tour.use(selector)
        expect(tour.player.element.locator(f"dialog.{name}")).to_be_visible()
        tour.close_sheet()
    for choice in ("easy", "beginner"):
        tour.use(".picker")
        tour.use(f"[name={choice}]")
        assert tour.stage() == "fresh"


@on_a_phone_and_a_desktop
def test_every_place(tour):
    places = [*PLACES.items()]
    for feature in feature_modules("menu_entries"):
        places += [(mode, [entry]) for entry, mode in feature.MODES.items()]
    for mode, (place, *path) in places:
        tour.be_playing()
        tour.go(place)
        for selector in path:
            tour.use(selector)
        expect(tour.game).to_have_attribute("data-mode", mode)
        tour.go_home()
    tour.be_playing()
    tour.use(".time button")


@on_a_phone_and_a_desktop
def test_every_way_on_from_a_games_end(tour):
    for command, *in_its_sheet in AFTER_A_GAME:
        tour.end(wins=command in ("play-again", "share"))
        tour.use(f".tools [data-command={command}]")
        for row in in_its_sheet:
            tour.use(f"dialog [data-command={row}]")
        tour.go_home()
    assert tour.hands.counts["unseen"] >= len(AFTER_A_GAME)


@on_a_phone_and_a_desktop
def test_a_button_with_a_new_meaning_is_a_new_thing(tour):
    tour.be_playing()
    tour.player.press("h")
    expect(tour.player.button("Why?")).to_be_visible(timeout=60_000)
    hint = tour.point("[data-command=hint]")
    tour.hands.make(Press(hint), tour.haste(hint))
    expect(tour.player.button("Play it")).to_be_visible()

    tour.hands.page.evaluate("location.assign('#lesson=chording')")
    expect(tour.player.note).to_contain_text("in one go")
    tour.player.press("Enter")
    onward = tour.point("[data-command=next-exercise]")
    tour.hands.rest()
    tour.hands.send(Press(onward), tour.haste(onward))
    assert tour.hands.page.evaluate("location.hash") == "#lesson=1-1"
    assert not tour.player.marked("safe")  # Show me has come up in the same place.
    tour.go_home()


@pytest.mark.parametrize("tour", ["phone"], indirect=True)
def test_a_scroll_that_begins_on_a_slider_leaves_it_as_it_was(tour):
    tour.tap(MENU)
    tour.tap("[data-command=settings]")
    tour.tap("[value=rare]")
    slider = tour.find("#volume")
    tour.hands.send(Press(tour.point("#volume"), 0, 200, (0, -120)))
    tour.hands.rest()
    expect(slider).to_have_value("70")
    assert tour.hands.page.evaluate("localStorage['minesweeper.volume'] ?? '70'") == "70"
    tour.close_sheet()


@on_a_phone_and_a_desktop
def test_a_new_thing_takes_a_press_as_soon_as_it_can_have_been_seen(tour):
    tour.be_playing()
    menu = tour.point(MENU)
    for wait_ms, is_closed in ((SEEN_MS - 5, False), (SEEN_MS + 5, True)):
        tour.hands.send(Press(menu, 0, 60), Press((2, 2), 60 + wait_ms, 120 + wait_ms))
        expect(tour.player.dialog).to_be_visible(visible=not is_closed)
        tour.go_home()


@pytest.mark.parametrize("tour", ["phone"], indirect=True)
def test_the_cursors_buttons_take_every_tap(tour):
    tour.be_playing()
    tour.tap(".pad")
    down, right = tour.point("[data-command=down]"), tour.point("[data-command=right]")
    tour.player.press("Home", "PageUp")
    between = (down[0] + right[0]) / 2
    tour.hands.make(Press((between - 11, down[1])), tour.haste((between + 11, down[1])))
    assert tour.player.cursor() == (1, 1)
    tour.hands.make(Press((right[0] - 9, right[1]), 0, 90, (18, 0)))
    assert tour.player.cursor() == (2, 1)
    tour.tap(".pad")
