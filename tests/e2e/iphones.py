"""Makes Chromium pass for Apple's devices, and tells which of Pyodide's modules it then makes."""

import re

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
_PHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) {_WEBKIT}"
_MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_WEBKIT}"
# Each with its number of touch points.
IPHONE_18 = f"{_PHONE} Version/18.6 Mobile/15E148 Safari/604.1", 5
IPHONE_26 = f"{_PHONE} Version/26.0 Mobile/15E148 Safari/604.1", 5
CHROME_ON_IPHONE = f"{_PHONE} CriOS/138.0.7204.156 Mobile/15E148 Safari/604.1", 5
INSIDE_AN_APP = f"{_PHONE} Mobile/15E148", 5
IPAD_18 = f"{_MAC} Version/18.3 Safari/605.1.15", 5
IPAD_26 = f"{_MAC} Version/26.0 Safari/605.1.15", 5
MAC_18 = IPAD_18[0], 0

# Runs wherever a Python starts, before Pyodide's scripts. It says what became of Pyodide's two
# modules with garbage-collected types, each of which it knows by an export.
_SPY = """{
const tell = (news) => console.info(`spied ${news}`);
const { Instance, instantiate } = WebAssembly;
let marker;
WebAssembly.Instance = new Proxy(Instance, { construct(_, given) {
  const made = new Instance(...given);
  if (made.exports.trampoline_call) tell("trampoline");
  return made;
} });
WebAssembly.instantiate = async (source, imports) => {
  const made = await instantiate(source, imports);
  if (made.exports?.JsvError_Check) {
    marker = made.exports.JsvError_Check;
    tell("marker made");
  } else if (imports?.env?.JsvError_Check && !imports.core) {
    if (imports.env.JsvError_Check === marker) tell("marker used");
    tell("document" in self ? "page" : "worker");
  }
  return made;
};
}"""


def with_a_spy_in_workers(site):
    """Return the site with the spy in it, which its service worker stores all the same."""
    (script,) = (name for name in site if name.endswith("/runtime.js"))
    unchecked = re.sub(rb'(/runtime\.js": )"[^"]+"', rb'\1""', site["sw.js"])
    return site | {
        script: site[script] + f"if (!self.document) {_SPY}".encode(),
        "sw.js": unchecked,
    }


def spy_on(page):
    """Return a list that gains "page" or "worker" at each start, and each such module's name."""
    news = []
    page.add_init_script(_SPY)
    page.on("console", lambda said: said.text.startswith("spied ") and news.append(said.text[6:]))
    return news


def pretend(page, device):
    """Give the page a device's user agent and touch points. A worker gets only the first."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setUserAgentOverride", {"userAgent": device[0]})
    touch = {"enabled": bool(device[1]), "maxTouchPoints": device[1] or 1}
    session.send("Emulation.setTouchEmulationEnabled", touch)
