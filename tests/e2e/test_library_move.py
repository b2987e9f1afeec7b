"""The library's move out of the database that version 2 of the stored formats gave it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.drivers import eventually
from tests.e2e.player import Player
from tests.e2e.stored import read_storage

LIBRARY = json.loads((Path(__file__).parents[1] / "samples" / "replays-2.json").read_text())
WRITE_OLD = """shelves => new Promise(done => {
  const request = indexedDB.open("minesweeper-replays");
  request.onupgradeneeded = () => {
    for (const name in shelves) {
      const store = request.result.createObjectStore(name);
      for (const key in shelves[name]) store.put(shelves[name][key], key);
    }
  };
  request.onsuccess = () => done(request.result.close());
})"""
# A full disk aborts a transaction that has written, as closing the page does.
FILL_DISK = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...parts) {
    const request = put.apply(this, parts);
    request.onsuccess = () => this.transaction.abort();
    return request;
  };
}"""
WAIT_FOR_GO = """() => {
  self.go = new BroadcastChannel("go");
  go.onmessage = () => location.hash = "replays";
}"""
DATABASES = "async () => (await indexedDB.databases()).map(each => each.name)"


@pytest.fixture
def old(page, url):
    page.goto(url + "licenses.txt")
    page.evaluate(WRITE_OLD, LIBRARY)
    return page


def expect_the_library(player):
    count = len(LIBRARY["cards"])
    expect(player.element.locator(".rows")).to_have_text(f"1 to {count} of {count}")


def expect_it_moved(page):
    eventually(lambda: page.evaluate(DATABASES) == ["minesweeper"])
    stored = read_storage(page)
    assert {shelf: stored[shelf] for shelf in LIBRARY} == LIBRARY


def test_a_full_disk_leaves_the_library_in_use_and_a_later_visit_moves_it(old, url):
    player = Player(old).visit(url)
    old.evaluate(FILL_DISK)
    player.follow("#replays")
    expect_the_library(player)
    assert "cards" not in read_storage(old)
    old.reload()
    expect_the_library(player)
    expect_it_moved(old)


def test_two_tabs_that_open_the_library_together_both_find_it_whole(old, url):
    players = [Player(page).visit(url) for page in (old, old.context.new_page())]
    for player in players:
        player.page.evaluate(WAIT_FOR_GO)
    old.evaluate("new BroadcastChannel('go').postMessage(0)")
    for player in players:
        expect_the_library(player)
    expect_it_moved(old)


def test_a_game_is_filed_after_the_sites_data_was_cleared_in_mid_visit(old, url):
    player = Player(old).visit(url)
    player.follow("#replays")
    expect_it_moved(old)
    player.leave_other_places()
    clearing = {"origin": old.evaluate("origin"), "storageTypes": "indexeddb"}
    old.context.new_cdp_session(old).send("Storage.clearDataForOrigin", clearing)
    player.win_at_one_click()
    player.follow("#replays")
    eventually(lambda: {"games", "cards", "totals"} <= read_storage(old).keys(), seconds=20)
    eventually(lambda: len(read_storage(old)["games"]) == 1, seconds=20)
