"""Just enough WebDriver to play in the system's Firefox and WebKitGTK.

Playwright drives only its own builds of these, which cannot be downloaded everywhere.
"""

import json
import os
import re
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from urllib.request import ProxyHandler, Request, build_opener

import websocket

from tests.programs import require

# Firefox is to call nobody: no updates, telemetry, blocklists or probes.
FIREFOX_SETTINGS = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def eventually(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.05)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def at_home_in(folder, environment):
    """As root, Firefox will not start in a session whose files are another user's, as on GitHub."""
    session = ("XDG_", "XAUTHORITY")
    kept = {name: value for name, value in environment.items() if not name.startswith(session)}
    return kept | {"HOME": str(folder)}


@contextmanager
def virtual_screen():
    """The environment for programs that are to use it."""
    command = [require("Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "1280x1024x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}


class Driver:
    def click(self, point, button=0):
        move = {"type": "pointerMove", "x": round(point[0]), "y": round(point[1])}
        presses = [{"type": f"pointer{way}", "button": button} for way in ("Down", "Up")]
        self.perform({"type": "pointer", "id": "mouse", "actions": [move, *presses]})

    def press(self, keys):
        strokes = [{"type": f"key{way}", "value": key} for key in keys for way in ("Down", "Up")]
        self.perform({"type": "key", "id": "keyboard", "actions": strokes})


class Firefox(Driver):
    """By WebDriver BiDi."""

    def __init__(self, owner: ExitStack, folder):
        lines = [f"user_pref({json.dumps([*pair])[1:-1]});" for pair in FIREFOX_SETTINGS.items()]
        (folder / "user.js").write_text("\n".join(lines))
        log = folder / "log.txt"
        options = ["--headless", "--profile", folder, "--remote-debugging-port", "0"]
        output = owner.enter_context(log.open("w"))
        command = [require("firefox-esr", "firefox"), *options]
        environment = at_home_in(folder, os.environ)
        process = owner.enter_context(
            running(command, env=environment, stdout=output, stderr=output)
        )

        def listening_at():
            assert process.poll() is None, log.read_text()
            return re.search(r"(ws://\S+)\n", log.read_text())

        address = eventually(listening_at)[1]
        self._socket = websocket.create_connection(
            f"{address}/session", suppress_origin=True, timeout=90, http_no_proxy=["*"]
        )
        owner.callback(self._socket.close)
        self._ids = count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]
        size = {"width": 1280, "height": 800}
        self._call("browsingContext.setViewport", context=self._tab, viewport=size)

    def visit(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self._call("input.performActions", context=self._tab, actions=[source])

    def _call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv())).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit(Driver):
    """By classic WebDriver."""

    def __init__(self, owner: ExitStack, folder):
        driver, self._xdotool = require("WebKitWebDriver"), require("xdotool")
        self._screen = at_home_in(folder, owner.enter_context(virtual_screen()))
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command = [driver, f"--port={port}", "--host=127.0.0.1"]
        owner.enter_context(running(command, env=self._screen, stderr=subprocess.DEVNULL))
        self._address = f"http://127.0.0.1:{port}"
        eventually(self._is_listening)
        self._address += "/session/" + self._call("/session", capabilities={})["sessionId"]
        owner.callback(self._call, "", "DELETE")
        self._call("/window/rect", width=1280, height=900)

    def visit(self, url):
        self._call("/url", url=url)

    def go_back(self):
        """Not by script: one that is sent while the page changes may never be answered."""
        self._call("/back")

    def evaluate(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self._call("/actions", actions=[source])

    def click(self, point, button=0):
        if not button:
            super().click(point)
            return
        # The driver lets go of any other button as if it were the left one.
        top = self.evaluate("outerHeight - innerHeight")
        place = [str(round(point[0])), str(round(point[1] + top))]
        command = [self._xdotool, "mousemove", "--sync", *place, "click", str(button + 1)]
        subprocess.run(command, env=self._screen, check=True)

    def _is_listening(self):
        with suppress(OSError):
            return self._call("/status", "GET")
        return None

    def _call(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(
            self._address + path, data, {"Content-Type": "application/json"}, method=method
        )
        with build_opener(ProxyHandler({})).open(request, timeout=90) as reply:
            return json.load(reply)["value"]
