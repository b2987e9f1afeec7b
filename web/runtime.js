// Downloads everything at once, starts Pyodide, and has micropip install the game.

const absolute = (path) => new URL(path, import.meta.url).href;

/** Resolves to Python's `mount`. Calls `report` with the fraction downloaded so far. */
export async function startPython(build, report, failedDownload) {
  const sizes = new Map(Object.entries(build.sizes).map(([path, size]) => [absolute(path), size]));
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  let received = 0;
  const count = (bytes) => report((received += bytes) / total);

  const responses = new Map();
  const downloads = [...sizes].map(async ([url, size]) => {
    if (url.endsWith(".mjs")) return import(url).then(() => count(size));
    responses.set(url, fetch(url).then(checked));
    return measure((await responses.get(url)).clone(), size, count);
  });
  // Pyodide only logs a failed download and then waits for ever, so failures are caught here.
  const downloaded = Promise.all(downloads).catch(failedDownload);
  const [mount] = await Promise.all([
    boot(build, responses).catch((error) => downloaded.then(() => Promise.reject(error))),
    downloaded,
  ]);
  return mount;
}

function checked(response) {
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  const headers = { "Content-Type": "application/wasm" };
  const mislabelled =
    response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
  return mislabelled ? new Response(response.body, { headers }) : response;
}

async function measure(response, size, count) {
  const reader = response.body.getReader();
  let left = size;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const bytes = Math.min(left, chunk.value.length);
    left -= bytes;
    count(bytes);
  }
  // Other copies of Pyodide may differ a little in size; an error page differs a lot.
  if (left > size / 2) throw new Error(`${response.url}: cut short`);
  count(left);
}

async function boot(build, responses) {
  const indexURL = absolute(build.pyodide);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await lending(responses, () => loadPyodide({ indexURL }));
  const bytes = async (path) => (await responses.get(absolute(path))).arrayBuffer();

  const extractDir = pyodide.pyimport("sysconfig.get_path")("purelib");
  pyodide.unpackArchive(await bytes(build.micropip), "wheel", { extractDir });
  pyodide.FS.writeFile(`/tmp/${build.wheel}`, new Uint8Array(await bytes(build.wheel)));
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${build.wheel}`);
  return pyodide.pyimport("minesweeper.browser.element").mount;
}

/** Pyodide takes addresses, not responses: while it starts, `fetch` hands it those under way. */
async function lending(responses, start) {
  const original = window.fetch;
  const lender = (input, options) => responses.get(String(input)) ?? original(input, options);
  window.fetch = lender;
  try {
    return await start();
  } finally {
    if (window.fetch === lender) window.fetch = original;
  }
}
