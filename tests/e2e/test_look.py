import re
import shutil
import subprocess
import tarfile

import pytest
from playwright.sync_api import expect

from tests.e2e.player import settings
from tests.e2e.tour import FIRST, parts

AXE = "axe-core@4.14.1"
RUN_AXE = """async (game, [runOnly, isWholePage, withCells]) => {
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  const options = { runOnly, resultTypes: ["violations"], preload: false, selectors: false };
  const exclude = withCells ? [] : [game.shadowRoot.querySelector(".grid")];
  const context = { include: [game], exclude };
  const { violations } = await axe.run(isWholePage ? document : context, options);
  return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
}"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# A theme changes no markup, so the other rules have nothing new to judge.
RULES_BY_THEME = {
    "dark": COLOUR_RULES,
    "classic": [*COLOUR_RULES, "target-size", "scrollable-region-focusable"],
    "": WCAG,
}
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
THEMES = ["light", "dark", "classic"]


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


def violations(player, rules=WCAG, *, is_whole_page=True):
    """Cells take most of axe's time. They are inert under a sheet, and have no text to colour."""
    with_cells = rules != COLOUR_RULES and not player.dialog.is_visible()
    return player.ask(RUN_AXE, [rules, is_whole_page, with_cells])


@pytest.mark.parametrize("theme", THEMES)
def test_all_that_is_drawn_on_a_cell_has_contrast(visit, theme):
    player = visit(storage=settings(theme=theme))
    expect(player.element).to_have_attribute("data-theme", theme)
    assert fainter_than(4.5, player, TEXTS) | fainter_than(3, player, SHAPES) == {}
    player.win_at_one_click()
    flags = {part: ({"face": "flagged-mine"}, "", "", part) for part in ("--flag", "--on-tile")}
    assert fainter_than(3, player, flags) == {}


@pytest.mark.parametrize("part", parts())
def test_axe_finds_no_violation_in_any_theme(player, axe, part):
    player.page.evaluate(axe)
    found = {}
    for state in parts()[part](player):
        for theme, rules in RULES_BY_THEME.items():
            player.ask("(game, theme) => game.setAttribute('theme', theme)", theme)
            assert player.ask("game => game.dataset.theme") == (theme or "auto")
            # The prose round the game is the same throughout, and inert under a sheet.
            found[state, theme] = violations(player, rules, is_whole_page=state == FIRST)
    assert {where: faults for where, faults in found.items() if faults} == {}


@pytest.mark.parametrize("part", parts())
def test_axe_finds_none_on_a_phone(phone, axe, part):
    phone.page.evaluate(axe)
    states = parts()[part](phone)
    found = {state: violations(phone, is_whole_page=state == FIRST) for state in states}
    assert {state: faults for state, faults in found.items() if faults} == {}


def test_axe_finds_only_small_cells_on_a_large_board_which_zoom_mends(phone, axe):
    phone.page.evaluate(axe)
    phone.choose("Expert")
    faults = violations(phone)
    assert [each for each in faults if not re.match("target-size: .*gridcell", each)] == []
    phone.button("Zoom in").tap()
    assert violations(phone) == []


def test_forced_colours_reach_the_cells(player):
    player.page.emulate_media(forced_colors="active", color_scheme="dark")
    pairs = inks(player, TEXTS).values()
    assert {tuple(pair) for pair in pairs} == {("rgb(255, 255, 255)", "rgb(0, 0, 0)")}
    assert fainter_than(3, player, SHAPES) == {}
    expect(player.cell((0, 0))).not_to_have_css("box-shadow", "none")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_floods_flags_wins_and_losses_are_animated_unless_motion_is_reduced(player, motion):
    player.page.emulate_media(reduced_motion=motion)
    player.element.evaluate("""host => {
      host.shadowRoot.getAnimations().forEach(animation => animation.cancel());
      window.animated = new Set();
      window.onmouseup = () => {
        for (const { effect } of host.shadowRoot.getAnimations()) {
          animated.add(effect.target.dataset.face ?? effect.target.className);
        }
      };
      // These two begin once the move is painted.
      const observer = new MutationObserver(() => window.onmouseup?.());
      for (const part of host.shadowRoot.querySelectorAll(".result, .ripple")) {
        observer.observe(part, { attributes: true });
      }
    }""")
    player.choose("Easy")
    player.win()
    celebrates = player.element.locator(".confetti i").count() > 0
    assert celebrates == (motion != "reduce")
    player.button("Play again").click()
    expect(player.element.locator(".confetti i")).to_have_count(0)
    player.choose("Arcade")
    spot = player.find_spot()
    player.click(spot.safe[0], "right")
    player.click(spot.mine)
    animated = set(player.page.evaluate("(onmouseup = null, [...animated])"))
    if motion == "reduce":
        assert animated == set()
    else:
        assert animated >= {"ripple", "flag", "hit-mine", "medal"}
