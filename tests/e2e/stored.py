"""Reads and writes the browser's storage as docs/contributors/storage.md describes it."""

import json

from tests.e2e.drivers import eventually

OPEN = """const request = indexedDB.open("minesweeper");
  request.onupgradeneeded = () =>
    ["games", "summaries", "damaged"].forEach(name => request.result.createObjectStore(name));
  await new Promise(done => request.onsuccess = done);
  const database = request.result;
  const transaction = database.transaction(database.objectStoreNames, "readwrite");
  const finished = new Promise(done => transaction.oncomplete = done).then(() => database.close());
"""
READ = f"""async () => {{ {OPEN}
  const stores = [...database.objectStoreNames].map(name => transaction.objectStore(name));
  const asked = stores.map(store => [store.name, store.getAllKeys(), store.getAll()]);
  await finished;
  const pairs = (keys, values) => keys.result.map((key, n) => [key, values.result[n]]);
  const all = asked.map(([name, ...both]) => [name, Object.fromEntries(pairs(...both))]);
  return {{ ...Object.fromEntries(all), localStorage: {{ ...localStorage }} }};
}}"""
WRITE = f"""async text => {{ {OPEN}
  const {{ localStorage: local = {{}}, ...stores }} = JSON.parse(text);
  Object.assign(localStorage, local);
  for (const [name, values] of Object.entries(stores))
    for (const key in values) transaction.objectStore(name).put(values[key], key);
  await finished;
}}"""


def read_storage(page):
    return page.evaluate(READ)


def write_storage(page, url, content):
    """From a page of the same origin that runs no game."""
    page.goto(url + "licenses.txt")
    page.evaluate(WRITE, json.dumps(content))


SNAPSHOT = """async () => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    const request = (await cache.keys()).find(({ url }) => url.endsWith("/snapshot"));
    const blob = request && await (await cache.match(request)).blob();
    if (blob) return { name, url: request.url, size: blob.size };
  }
}"""


def wait_for_snapshot(page):
    """Its cache's `name`, its `url` and its `size`."""
    return eventually(lambda: page.evaluate(SNAPSHOT))
