import re
import shutil
import subprocess
import tarfile

import pytest
from playwright.sync_api import expect

from tests.e2e.player import once_painted
from tests.e2e.tour import tour

AXE = "axe-core@4.14.1"
RUN_AXE = once_painted("""async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
}""")
# axe cannot judge what CSS draws, so copies of a cell are made to show each look in turn.
INKS = """(cell, looks) => looks.map(([data, mark, part, property]) => {
  const copy = cell.parentNode.appendChild(cell.cloneNode());
  Object.assign(copy.dataset, data);
  if (mark) copy.classList.add(mark);
  const probe = copy.appendChild(document.createElement("i"));
  probe.style.color = `var(${property})`;
  const ink = part ? getComputedStyle(copy, part)[property] : getComputedStyle(probe).color;
  const pair = [ink, getComputedStyle(copy).backgroundColor];
  copy.remove();
  return pair;
})"""
TEXT, SHAPE, BADGE = (
    ("::before", "color"),
    ("::before", "backgroundColor"),
    ("::after", "backgroundColor"),
)
MARKS = ("safe", "mine", "guess", "known")
TEXTS = {
    **{face: ({"face": face}, "", *TEXT) for face in "12345678"},
    "finished": ({"face": "1", "extra": "finished"}, "", *TEXT),
    "question mark": ({"face": "hidden", "extra": "question"}, "", *TEXT),
    **{f"odds {n}": ({"face": "hidden", "odds": n}, "", *TEXT) for n in ("25", "mine")},
    **{f"odds {mark}": ({"face": "hidden", "odds": "25"}, mark, *TEXT) for mark in MARKS[1:3]},
    **{f"{mark} on a mine": ({"face": "mine"}, mark, *TEXT) for mark in MARKS[1:3]},
}
SHAPES = {
    **{
        f"{part} {mark}": ({"face": "flag"}, mark, "", part)
        for part in ("--flag", "--on-tile")
        for mark in ("", *MARKS)
    },
    **{f"badge {mark}": ({"face": "flag"}, mark, *BADGE) for mark in MARKS},
    **{mark: ({"face": "hidden"}, mark, *SHAPE) for mark in ("safe", "known", "start")},
    **{face: ({"face": face}, "", *SHAPE) for face in ("mine", "hit-mine")},
    "wrong flag": ({"face": "wrong-flag"}, "", *BADGE),
    "clue": ({"face": "1"}, "clue", "::after", "borderTopColor"),
}
THEMES = ["Light", "Dark", "Classic"]


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run([shutil.which("npm"), "pack", "--silent", AXE], cwd=folder, check=True)
    with tarfile.open(next(folder.iterdir())) as package:
        return package.extractfile("package/axe.min.js").read().decode()


def contrast(*colours):
    def luminance(colour):
        channels = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def inks(player, looks):
    return dict(zip(looks, player.cell((0, 0)).evaluate(INKS, list(looks.values())), strict=True))


def fainter_than(least, player, looks):
    ratios = {name: contrast(*pair) for name, pair in inks(player, looks).items()}
    return {name: round(ratio, 2) for name, ratio in ratios.items() if ratio < least}


def violations(player, axe, states):
    player.page.evaluate(axe)
    return {state: found for state in states if (found := player.page.evaluate(RUN_AXE))}


@pytest.mark.parametrize("theme", THEMES)
def test_all_that_is_drawn_on_a_cell_has_contrast(player, theme):
    player.set(theme)
    player.page.mouse.move(0, 0)
    assert fainter_than(4.5, player, TEXTS) | fainter_than(3, player, SHAPES) == {}
    player.choose("Easy")
    player.win()
    flags = {part: ({"face": "flagged-mine"}, "", "", part) for part in ("--flag", "--on-tile")}
    assert fainter_than(3, player, flags) == {}


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_no_violation(player, axe, theme):
    player.set(theme)
    assert violations(player, axe, tour(player)) == {}


def test_axe_finds_none_on_a_phone_but_for_small_cells_which_zoom_mends(fresh_phone, axe):
    assert violations(fresh_phone, axe, tour(fresh_phone)) == {}
    fresh_phone.choose("Expert")
    found = fresh_phone.page.evaluate(RUN_AXE)
    assert [each for each in found if not re.match("target-size: .*gridcell", each)] == []
    fresh_phone.button("Zoom in").tap()
    assert fresh_phone.page.evaluate(RUN_AXE) == []


def test_forced_colours_reach_the_cells(player):
    player.page.emulate_media(forced_colors="active", color_scheme="dark")
    pairs = inks(player, TEXTS).values()
    assert {tuple(pair) for pair in pairs} == {("rgb(255, 255, 255)", "rgb(0, 0, 0)")}
    assert fainter_than(3, player, SHAPES) == {}
    expect(player.cell((0, 0))).not_to_have_css("box-shadow", "none")
    player.page.emulate_media(forced_colors="null", color_scheme="null")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_floods_flags_wins_and_losses_are_animated_unless_motion_is_reduced(player, motion):
    player.page.emulate_media(reduced_motion=motion)
    player.element.evaluate("""host => {
      host.shadowRoot.getAnimations().forEach(animation => animation.cancel());
      window.animated = new Set();
      addEventListener('mouseup', () => {
        for (const { effect } of host.shadowRoot.getAnimations()) {
          animated.add(effect.target.dataset.face ?? effect.target.className);
        }
      });
    }""")
    player.choose("Easy")
    player.win()
    celebrates = player.element.locator(".confetti i").count() > 0
    assert celebrates == (motion != "reduce")
    player.button("New board").click()
    expect(player.element.locator(".confetti i")).to_have_count(0)
    player.choose("Arcade")
    spot = player.find_spot()
    player.click(spot.safe[0], "right")
    player.click(spot.mine)
    animated = set(player.page.evaluate("[...animated]"))
    if motion == "reduce":
        assert animated == set()
    else:
        assert animated >= {"ripple", "flag", "hit-mine", "outcome"}
