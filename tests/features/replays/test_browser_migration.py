"""The library once had a database of its own, from which it is moved at its first use.

tests/e2e/test_library_move.py has a move that is cut off, and two tabs that make it at once.
"""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e.drivers import eventually
from tests.e2e.player import Player
from tests.e2e.stored import read_storage, write_storage

SAMPLES = Path(__file__).parents[2] / "samples"
COUNT = 130
WRITE_OLD_LIBRARY = """async text => {
  const request = indexedDB.open("minesweeper-replays");
  request.onupgradeneeded = () => {
    for (const [name, values] of Object.entries(JSON.parse(text))) {
      const store = request.result.createObjectStore(name);
      for (const key in values) store.put(values[key], key);
    }
  };
  await new Promise(done => request.onsuccess = done);
  request.result.close();
  localStorage["minesweeper.replays-revision"] = "1f";
}"""
DATABASES = "async () => (await indexedDB.databases()).map(({ name }) => name)"


def old_library():
    """Return the sample's one replay and its card, under many ids."""
    library = {}
    for shelf, texts in json.loads((SAMPLES / "replays-2.json").read_text()).items():
        ((name, text),) = texts.items()
        library[shelf] = {f"{n:024x}": text.replace(name, f"{n:024x}") for n in range(COUNT)}
    return library


def test_every_replay_and_game_is_there_and_the_old_database_goes(page, url):
    stored, library = json.loads((SAMPLES / "storage-2.json").read_text()), old_library()
    write_storage(page, url, stored)
    page.evaluate(WRITE_OLD_LIBRARY, json.dumps(library))
    player = Player(page)
    page.goto(url + "#replays")
    expect(player.element.locator(".rows")).to_contain_text(f"of {COUNT}", timeout=60_000)
    eventually(lambda: page.evaluate(DATABASES) == ["minesweeper"])
    after = read_storage(page)
    assert {shelf: after[shelf] for shelf in library} == library
    assert after["games"].items() >= stored["games"].items() != set()
    player.go("Stats")
    expect(player.element.locator(".past-games .entry")).to_have_count(len(after["games"]))
