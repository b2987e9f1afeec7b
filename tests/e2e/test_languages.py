import re
import shutil

import pytest
from playwright.sync_api import expect

from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from minesweeper.site.sources import find_sources
from tests import pseudo_language
from tests.e2e.drivers import eventually
from tests.e2e.foreign_tour import ALL_TEXT, CUT_OFF, run, tour
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, PHONE, STILL, Player, centre

SMALL_PHONE = PHONE | STILL | {"viewport": {"width": 360, "height": 660}}
OPEN = "[role=gridcell]:not([data-face=hidden])"
NOTE_ENGLISH = """new MutationObserver(function look() {
  const game = document.querySelector("mine-sweeper")?.shadowRoot;
  if (game?.querySelector(".frame")?.textContent.includes("Hint")) window.sawEnglish = true;
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def languages_asked_for(host):
    return set(re.findall(r"/languages/([\w-]+)/", " ".join(host.requests)))


def test_no_text_bypasses_the_catalogue_and_none_is_cut_off(fast_browser, host, runtime, tmp_path):
    sources = tmp_path / "sources"
    shutil.copytree(find_sources() / "web", sources / "web")
    shutil.copy(find_sources() / "index.html", sources)
    (sources / f"web/languages/{pseudo_language.CODE}.po").write_bytes(pseudo_language.po_file())
    write_site(build_site(runtime, sources), host.folder)
    host.forbid_offline_play()
    english, cut_off = set(), set()
    with watched_page(fast_browser, SMALL_PHONE | {"locale": pseudo_language.CODE}) as page:
        player = Player(page).visit(host.url)
        for _ in tour(player):
            english |= set(
                filter(re.compile("[A-Za-z]{2}").search, player.element.evaluate(ALL_TEXT))
            )
            cut_off |= set(player.element.evaluate(CUT_OFF))
    assert (sorted(english), sorted(cut_off)) == ([], [])


def test_the_counter_keeps_clear_of_the_clock_in_another_language(fast_browser, url):
    with watched_page(fast_browser, SMALL_PHONE | {"locale": "de"}) as page:
        player = Player(page).visit(url)
        counter = player.counter.bounding_box()
        timer = player.element.locator(".gauge.time > svg").bounding_box()
        assert timer["x"] - (counter["x"] + counter["width"]) >= 8


def test_the_browsers_language_is_painted_first_alone_and_offline(browser, host, site):
    write_site(site, host.folder)
    with watched_page(browser, DESKTOP | {"locale": "de-AT"}) as page:
        page.add_init_script(NOTE_ENGLISH)
        player = Player(page).visit(host.url)
        expect(page.locator("html")).to_have_attribute("lang", "de")
        expect(page.locator("#rules h2")).to_have_text("Regeln")
        expect(player.element.locator(".tray .offline")).not_to_be_empty(timeout=60_000)
        assert (page.evaluate("window.sawEnglish"), languages_asked_for(host)) == (None, {"de"})
        host.stop()
        player.reload().press("Space", "h")
        expect(player.note).to_contain_text(re.compile("Achte auf|Feld"), timeout=60_000)
        run(player, "menu", "settings", "languages", "language=ja")
        expect(player.dialog.get_by_role("status")).not_to_be_empty()
        expect(page.locator("html")).to_have_attribute("lang", "de")


def test_the_picker_keeps_the_game_and_arabic_mirrors_all_but_the_board(page, url):
    player = Player(page).visit(url)
    player.running_game()
    opened = player.matching(OPEN)
    run(player, "menu", "settings", "languages", "language=ar")
    expect(page.locator("html")).to_have_attribute("dir", "rtl", timeout=60_000)
    player.ready()
    assert player.matching(OPEN) == opened
    (first, _), (last, _) = centre(player.cell((0, 0))), centre(player.cell((15, 0)))
    assert centre(player.element.locator(".tray"))[0] < first < last
    x, y = player.cursor()
    player.press("ArrowRight")
    assert player.cursor() == (x + 1, y)
    run(player, "menu", "settings", "languages", "language=")
    expect(page.locator("html")).to_have_attribute("lang", "en", timeout=60_000)


def test_a_first_move_in_russian_needs_neither_later_words_nor_the_rest(browser, host, site):
    write_site(site, host.folder)
    for name in [name for name in site if re.search(r"later\.|rest\.(?!js)|sw\.js", name)]:
        host.faults[name] = lambda handler: handler.send_error(503)
    with watched_page(browser, DESKTOP | {"locale": "ru"}) as page:
        player = Player(page).visit(host.url)
        player.press("Space")
        eventually(lambda: player.matching(OPEN))
        expect(player.voice).to_contain_text(re.compile("^[^A-Za-z]+$"))


@pytest.mark.parametrize("fault", ["missing", "damaged"])
def test_the_game_is_played_in_english_if_its_language_cannot_be_had(browser, online, fault):
    (path,) = online.folder.glob("*/languages/es/page.json")
    path.unlink() if fault == "missing" else path.write_text("{}")
    with watched_page(browser, DESKTOP | {"locale": "es"}) as page:
        expect(Player(page).visit(online.url).button("Hint")).to_be_visible()
        expect(page.get_by_role("heading", name="Rules")).to_be_visible()


def test_embedded_games_follow_their_hosts_lang_and_leave_it_alone(page, online):
    game = '<mine-sweeper preset="beginner"></mine-sweeper>'
    (online.folder / "post.html").write_text(
        f'<!doctype html><html lang="pt"><title>Post</title>{game}<div lang="fi">{game}</div>'
        '<script src="mine-sweeper.js"></script>'
    )
    page.goto(f"{online.url}post.html")
    first, second = (Player(page, each).ready() for each in page.locator("mine-sweeper").all())
    for player, spoken in ((second, "Opened"), (first, "linha")):
        player.cell((4, 4)).click()  # This scrolls to it: the second game lies below the window.
        expect(player.voice).to_contain_text(spoken)
    opened = eventually(lambda: first.matching(OPEN))
    page.evaluate("document.documentElement.lang = 'ja'")
    expect(first.element.locator(".themed[lang]")).to_have_attribute("lang", "ja")
    first.ready()
    assert (first.matching(OPEN), page.title()) == (opened, "Post")
    expect(first.element.locator("[data-command=languages]")).to_have_css("display", "none")
