import re
import shutil
import subprocess
import tarfile

import pytest
from playwright.sync_api import expect

AXE = "axe-core@4.14.1"
RUN_AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
}"""
# axe cannot judge text that CSS draws, so copies of a cell are made to show each face in turn.
INKS = """cell => {
  const looks = [..."12345678"].map(face => ({ face }));
  looks.push({ face: "1", extra: "finished" }, { face: "hidden", extra: "question" });
  looks.push({ face: "hidden", odds: "25" }, { face: "hidden", odds: "mine" });
  return looks.map(look => {
    const copy = cell.parentNode.appendChild(cell.cloneNode());
    Object.assign(copy.dataset, look);
    const pair = [getComputedStyle(copy, "::before").color, getComputedStyle(copy).backgroundColor];
    copy.remove();
    return pair;
  });
}"""
IN_THE_MENU = ["Statistics", "Share", "Open", "Learn"]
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


def states(player):
    """Puts the game in each state in turn, and names it."""
    player.choose_custom(3, 8, 10)
    yield "a wrong custom board"
    player.choose("Easy")
    player.win()
    yield "won"
    spot = player.find_spot()
    player.press("o", "h")
    player.button("Hint: why?").click()
    player.switch("Flag mode").click()
    yield "a hint over the odds, in flag mode"
    player.press("m", "o", "p")
    yield "paused"
    player.press("p")
    player.cell(spot.mine).click()
    expect(player.result).to_contain_text("could be proven")
    yield "lost"
    player.button("Review").click()
    expect(player.note).to_contain_text("Next, move")
    yield "a review"
    player.from_menu("Analysis")
    yield "the analysis board"
    player.from_menu("Learn")
    player.button("1-2-2-1").first.click()
    yield "a lesson"
    for *way, name in (["Settings"], ["Keys"], ["Menu"], *(["Menu", item] for item in IN_THE_MENU)):
        if way:
            player.from_menu(name)
        else:
            player.button(name).click()
        expect(player.element.get_by_role("dialog", name=name)).to_be_visible()
        yield name
        player.press("Escape")


def violations(player, axe, states):
    player.page.evaluate(axe)
    return {state: found for state in states if (found := player.page.evaluate(RUN_AXE))}


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_no_violation_and_digits_have_contrast(player, axe, theme):
    player.set(theme)
    assert min(contrast(*pair) for pair in player.cell((0, 0)).evaluate(INKS)) >= 4.5
    assert violations(player, axe, states(player)) == {}


def test_axe_finds_none_on_a_phone_but_for_small_cells_which_zoom_mends(fresh_phone, axe):
    assert violations(fresh_phone, axe, states(fresh_phone)) == {}
    fresh_phone.choose("Expert")
    found = fresh_phone.page.evaluate(RUN_AXE)
    assert [each for each in found if not re.match("target-size: .*gridcell", each)] == []
    fresh_phone.button("Zoom in").tap()
    assert fresh_phone.page.evaluate(RUN_AXE) == []


def test_forced_colours_reach_the_cells(player):
    player.page.emulate_media(forced_colors="active", color_scheme="dark")
    pairs = player.cell((0, 0)).evaluate(INKS)
    assert {tuple(pair) for pair in pairs} == {("rgb(255, 255, 255)", "rgb(0, 0, 0)")}
    expect(player.cell((0, 0))).not_to_have_css("box-shadow", "none")
    player.page.emulate_media(forced_colors="null", color_scheme="null")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_flood_ripples_and_a_win_is_celebrated_unless_motion_is_reduced(player, motion):
    player.page.emulate_media(reduced_motion=motion)
    player.element.evaluate("""host => {
      host.shadowRoot.getAnimations().forEach(animation => animation.cancel());
      const ripple = host.shadowRoot.querySelector('.ripple');
      window.rippled = false;
      addEventListener('mouseup', () => window.rippled ||= ripple.getAnimations().length > 0);
    }""")
    player.choose("Easy")
    player.win()
    celebrates = player.element.locator(".confetti i").count() > 0
    assert (player.page.evaluate("rippled"), celebrates) == (motion != "reduce",) * 2
    player.button("Play again").click()
    expect(player.element.locator(".confetti i")).to_have_count(0)
