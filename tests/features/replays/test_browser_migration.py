"""The library once had a database of its own, from which it is moved at its first use."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.player import Player
from tests.e2e.stored import read_storage, write_storage

SAMPLES = Path(__file__).parents[2] / "samples"
COUNT = 130  # More than are moved at once.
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
# Until the next reload, no database opens once the first replays have been copied.
STALL_ONCE = """if (!sessionStorage.hasStalled) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...rest) {
    if (this.name == "replays")
      indexedDB.open = () => (sessionStorage.hasStalled = "yes", new EventTarget());
    return put.apply(this, rest);
  };
}"""
DATABASES = "async () => (await indexedDB.databases()).map(({ name }) => name)"


def old_library():
    """Return the sample's one replay and its card, under many ids."""
    library = {}
    for shelf, texts in json.loads((SAMPLES / "replays-2.json").read_text()).items():
        ((name, text),) = texts.items()
        library[shelf] = {f"{n:024x}": text.replace(name, f"{n:024x}") for n in range(COUNT)}
    return library


@pytest.mark.parametrize("is_cut_off", [False, True], ids=["at one go", "cut off by a reload"])
def test_every_replay_and_game_is_there_and_the_old_database_goes(page, url, is_cut_off):
    stored, library = json.loads((SAMPLES / "storage-2.json").read_text()), old_library()
    write_storage(page, url, stored)
    page.evaluate(WRITE_OLD_LIBRARY, json.dumps(library))
    if is_cut_off:
        page.add_init_script(STALL_ONCE)
    player = Player(page)
    page.goto(url + "#replays")
    if is_cut_off:
        page.wait_for_function("() => sessionStorage.hasStalled", timeout=60_000)
        assert "minesweeper-replays" in page.evaluate(DATABASES)
        page.reload()
    expect(player.element.locator(".rows")).to_contain_text(f"of {COUNT}", timeout=60_000)
    assert page.evaluate(DATABASES) == ["minesweeper"]
    after = read_storage(page)
    assert {shelf: after[shelf] for shelf in library} == library
    assert after["games"].items() >= stored["games"].items() != set()
    player.go("Stats")
    expect(player.element.locator(".history tbody tr")).to_have_count(len(after["games"]))
