"""A tour under a catalogue that has no Latin letter. Any that is shown has bypassed it.

A feature adds to it in tests/features/NAME/translation.py: `NOT_PROSE`, patterns of `CODE`
within sentences, `tour(tourist)`, and addresses in `TO_WANDER_FROM`.
"""

import re
from dataclasses import fields, is_dataclass
from gettext import NullTranslations
from random import Random

import pytest

from minesweeper.app import commands
from minesweeper.app.events import Said, Stepped
from minesweeper.app.host import Host, Screen
from minesweeper.features.hints import WATCH
from minesweeper.wording import catalogue
from minesweeper.wording.catalogue import Language
from tests.app import fakes
from tests.app.addresses import ADDRESSES
from tests.app.offers import offers
from tests.app.pilot import Pilot
from tests.feature_steps import feature_items, feature_modules

# Names, links, and what the player typed. Any other field is taken for text.
NOT_PROSE = {
    "View": {"mode", "address", "theme", "settings", "marks", "odds", "position", "facing"},
    "Badge": {"hue"},
    "Board": {"shape"},
    "Choice": {"level", "dealt_as"},
    "Place": {"name"},
    "Command": {"name"},
    "Item": {"value"},
    "Share": {"board", "replay", "position", "text"},
    "GameRow": {"game", "result"},
} | dict(feature_items("translation", "NOT_PROSE"))
NOT_WORDS = re.compile("|".join([r"https://\S+|“[^”]*”", *feature_items("translation", "CODE")]))
KEYED = {"errors", "kinds", "players", "options"}
"""Pairs of a name and its text."""


class Pseudo(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", message)

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def pgettext(self, context, message):
        return self.gettext(message)


class ForeignClock(fakes.Clock):
    def day_text(self, day, part):
        return str(day)


def prose(value):
    if isinstance(value, str):
        yield NOT_WORDS.sub("", value)
    elif hasattr(value, "_fields") or is_dataclass(value):
        names = getattr(value, "_fields", None) or [field.name for field in fields(value)]
        for name in set(names) - NOT_PROSE.get(type(value).__name__, set()):
            part = getattr(value, name)
            yield from prose([text for _, text in part] if name in KEYED else part)
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from prose(each)


class Tourist(Pilot):
    def __init__(self, *arguments, **options):
        self.random = Random(1)
        super().__init__(*arguments, **options)

    def _show(self, view, events):
        super()._show(view, events)
        spoken = [event for event in events if isinstance(event, Said | Stepped)]
        assert [text for text in prose([view, spoken]) if re.search("[A-Za-z]", text)] == []

    def look_around(self):
        """Every key that reads, each sheet of the menu, and a few of the view's own offers."""
        self.press(*"clgjm", "m", "ArrowUp", "Home", "Home")
        for command in (commands.MENU, commands.SHARE, commands.DETAILS):
            self.run(command)
            self.run(commands.CLOSE_SHEET)
        self.wait()

    def play_through(self, address, end):
        """Play the game at an address to an end, and look around during it and after it."""
        self.run(commands.NO_GUESS, "simple")
        self.run(commands.CHOOSE_BOARD, "8x8x10")
        self.follow(address)
        self.press(" ", "p", "p")
        self.look_around()
        self.clock.jump(60_000)
        self.wait(1000)
        end(self)
        self.look_around()

    def wander(self, address):
        """Look around at an address, and take a dozen offers from there on."""
        self.follow(address)
        self.look_around()
        for _ in range(12):
            self.run(*self.random.choice(offers(self.view)))


@pytest.fixture
def pseudo(monkeypatch):
    tour(Pilot)  # So that whatever a module looks up at import, it looks up in English.
    monkeypatch.setattr(fakes, "ENGLISH", Language(pseudo := Pseudo()))
    yield pseudo
    catalogue.use(catalogue.ENGLISH)


def tour(kind):
    device = fakes.Device(clock=ForeignClock(fakes.Device().clock.now()))
    device.store.update({"board": "8x8x10", "speed-tools": "on"})
    pilot = kind(device, Host(preset="none"), Screen(is_touch=True), is_downloaded=False)
    pilot.run(commands.MENU)
    pilot.download.succeeds = True
    for address in (*ADDRESSES, ""):
        pilot.follow(address)
    pilot.press("o", "o", "h", " ", "h", "v")
    pilot.open_file("a.avf", b"")
    pilot.run(WATCH)
    return pilot


def test_no_text_bypasses_the_catalogue(pseudo):
    pilot = tour(Tourist)
    pilot.wait(20_000)
    pilot.play_through("", Pilot.win)
    pilot.press("n", " ", "o", *"hhh", "o", "n", "u")
    pilot.lose()
    pilot.press("v", *",,..", " ", "Escape", "z")
    pilot.open_file("a.jsonl", pilot.back_up())
    for feature in feature_modules("translation"):
        if hasattr(feature, "tour"):
            feature.tour(pilot)
    for address in [*feature_items("translation", "TO_WANDER_FROM"), ""] * 3:
        pilot.wander(address)
    assert len(pseudo.asked) > 250, "The tour no longer sees much."
