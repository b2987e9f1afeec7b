"""What only a browser can show of the Python place: the editor, the worker and the network."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from minesweeper import api
from minesweeper.bots.script import load
from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from tests.e2e.drivers import eventually
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, STILL, Player
from tests.features.python.fakes import STARTERS
from tests.features.python.programmer import Programmer

GUESS = "\ndef move(position):\n    return position.hidden()[0]\n"
# The default index takes PyPI's place, so that no test asks the real one.
NEEDS = """\
# /// script
# dependencies = ["{package}"]
# [[tool.uv.index]]
# url = "{host}last"
# default = true
# [[tool.uv.index]]
# url = "{host}first/"
# [[tool.uv.index]]
# name = "own"
# url = "{host}own"
# explicit = true
# [tool.uv.sources]
# pinned = {{ index = "own" }}
# ///
"""
STORED = """async () => {
  const keysOf = async name => (await caches.open(name)).keys();
  return (await Promise.all((await caches.keys()).map(keysOf))).flat().map(({ url }) => url);
}"""
DROP = """(editor, [name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
  const options = { dataTransfer, bubbles: true, composed: true, cancelable: true };
  editor.dispatchEvent(new DragEvent("drop", options));
}"""


@pytest.fixture(scope="module")
def programmer(fast_browser, url):
    with watched_page(fast_browser, DESKTOP | STILL) as page:
        yield Programmer(page).visit(f"{url}#python")


def wheel(name, source, needs=""):
    content, info = io.BytesIO(), f"{name}-1.0.dist-info"
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(f"{name}.py", source)
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n"
        archive.writestr(f"{info}/METADATA", metadata + f"Requires-Dist: {needs}\n" * bool(needs))
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
        archive.writestr(f"{info}/RECORD", "")
    return f"{name}-1.0-py3-none-any.whl", content.getvalue()


def test_the_editor_indents_highlights_undoes_and_lets_the_keyboard_go(programmer):
    programmer.write("#")
    programmer.press("Backspace")
    programmer.page.keyboard.type("if n:\npass")
    lines = programmer.editor.locator(".cm-line")
    assert lines.all_text_contents() == ["if n:", "    pass"]
    expect(programmer.editor.locator(".tok-keyword")).to_have_text(["if", "pass"])
    programmer.press("Tab")
    assert lines.last.text_content() == "        pass"
    programmer.press("Control+z")
    assert lines.last.text_content() == "    pass"

    programmer.press("Escape", "Tab")
    expect(programmer.button("Step")).to_be_focused()
    programmer.press("Shift+Tab", "Shift+Tab")  # Through it, with no Escape.
    expect(programmer.button("Board and files")).to_be_focused()
    with programmer.page.expect_download() as saving:
        programmer.option("Save as a .py file")
    assert saving.value.path().read_text() == "if n:\n    pass"


def test_the_score_is_the_one_that_cpython_gets(programmer):
    programmer.select("Bot", "2. One number")
    programmer.score_only_20()
    outside = api.score(load(STARTERS["2_one_number.py"], "bot.py"), "beginner", games=20, seed=1)
    fixed = programmer.grid, programmer.button("Watch"), programmer.button("Board and files")
    before = [each.bounding_box() for each in fixed]
    programmer.run(
        "Score", f"won {outside.wins} of 20 games, and the adviser {outside.adviser_wins}"
    )
    assert [each.bounding_box() for each in fixed] == before
    with programmer.hearing("Next, move"):
        programmer.use(programmer.button("Review"))
    programmer.use(programmer.button("Back to your bot"))
    expect(programmer.report).to_contain_text("Paired difference")


def test_a_bot_has_the_whole_library_and_its_error_is_shown_at_its_line(programmer):
    programmer.write(
        "import decimal, inspect, statistics, unicodedata, xml.dom.minidom as xml\n"
        "print(unicodedata.name('é'), xml.parseString('<b>é</b>').firstChild.toxml())\n"
        "print(inspect.getdoc(statistics.mean), 'é'.encode('euc_jp'))\n"
        "decimal.Decimal(1) / 0\n"
    )
    programmer.run("Step", "error on line 4")
    expect(programmer.printed).to_contain_text("E WITH ACUTE <b>é</b>\nReturn the sample")
    expect(programmer.element.locator(".faulty .cm-activeLine")).to_contain_text("Decimal(1) / 0")


def test_the_page_outlives_a_loop_a_flood_and_nonsense(programmer):
    programmer.write("print('looping')\nwhile True: pass")
    programmer.run("Watch", "running")
    expect(programmer.printed).to_have_text("looping")
    programmer.run("Stop", "Stopped.")
    programmer.write("while True:\n    try: print('more')\n    except BaseException: pass")
    programmer.run("Step", "printed over 100,000")
    programmer.write("import js\nwhile True: js.postMessage(js.Object.new())")
    programmer.run("Step", "crashed")
    programmer.write(GUESS)
    programmer.run("Step", "It played")


def test_stop_takes_the_place_and_the_focus_of_watch(programmer):
    programmer.write("while True: pass")
    programmer.press("Escape", "Tab", "Tab", "Tab")
    place = programmer.button("Watch").bounding_box()
    programmer.press("Enter")
    expect(programmer.button("Stop")).to_be_focused()
    assert programmer.button("Stop").bounding_box() == place
    programmer.press("Enter")
    expect(programmer.button("Watch")).to_be_focused()


def publish(host, index, name, source, needs=""):
    host.extra_headers["Access-Control-Allow-Origin"] = "*"
    file, data = wheel(name, source, needs)
    (folder := host.folder / index / name.replace("_", "-")).mkdir(parents=True)
    (folder / file).write_bytes(data)
    address = f"{host.url}{index}/{folder.name}/{file}"
    (folder / "index.html").write_text(f'<a href="{address}">{file}</a>')


def test_packages_come_from_an_index_only_on_request_and_from_dropped_wheels(programmer, host):
    publish(host, "own", "pinned", "from outer import WORD", "outer")
    publish(host, "first", "outer", "from inner import WORD", "inner")
    publish(host, "last", "inner", "WORD = 'deep'")
    for index, name in [("first", "pinned"), ("last", "outer"), ("own", "inner")]:
        publish(host, index, name, "WORD = 'from the wrong index'")
    file, data = wheel("dropped", "WORD = 'near'")
    programmer.editor.evaluate(DROP, [file, list(data)])
    expect(programmer.report).to_contain_text("can import")
    head = NEEDS.format(package="pinned", host=host.url)
    programmer.write(f"{head}import dropped, pinned\nprint(dropped.WORD, pinned.WORD){GUESS}")
    programmer.run("Step", f"{host.url}own, {host.url}first and {host.url}last")
    assert host.requests == []
    programmer.run("Install and run", "It played")
    expect(programmer.printed).to_contain_text("near deep")

    programmer.write(NEEDS.format(package="missing", host=host.url) + GUESS)
    programmer.run("Step", "needs missing")
    programmer.run("Install and run", "didn’t install")


def take_no_package_from_pyodides_lock_file(programmer, host):
    """Only a plain site has that file, and it is too slow to start for a test of its own."""
    head = NEEDS.format(package="more-itertools", host=host.url)
    programmer.write(f"{head}import more_itertools{GUESS}")
    programmer.run("Step", "needs more-itertools")
    programmer.run("Install and run", "didn’t install")
    publish(host, "last", "more_itertools", "")
    programmer.run("Step", "It played")


@pytest.mark.parametrize("plain", [False, True], ids=["default", "plain"])
def test_it_is_fetched_only_when_opened_and_then_works_offline(
    fast_page, host, runtime, site, plain
):
    page = fast_page
    site = build_site(runtime, plain=True) if plain else site
    own = {name for name in site if re.search("/(python/|editor-|library)", name)}
    write_site(site, host.folder)
    player = Player(page).visit(host.url)
    expect(page.get_by_text("Ready to play offline.").first).to_be_visible()
    assert len(own) > 3
    assert own.isdisjoint(path[1:] for path in host.requests)
    player.go("Python")
    programmer = Programmer(page).ready()
    if plain:
        take_no_package_from_pyodides_lock_file(programmer, host)
    programmer.write(f"# Mine{GUESS}")
    eventually(lambda: {host.url + name for name in own} <= set(page.evaluate(STORED)))
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect(programmer.reload().editor).to_contain_text("# Mine")
    programmer.run("Step", "It played")
    programmer.option("Read the game’s source")
    expect(page.get_by_role("textbox", name="source")).to_contain_text("public Python interface")


def test_letters_typed_beside_the_editor_leave_the_game_alone(player):
    player.running_game()
    game = player.cells()
    player.go("Python")
    player.use(player.button("Step"))
    player.page.keyboard.type("return")
    player.go("Play")
    player.use(player.button("Resume"))
    assert player.cells() == game
