"""Drives the system's Firefox and WebKitGTK, through Selenium.

Playwright drives only its own builds of these, which cannot be downloaded everywhere.
"""

import os
import subprocess
import time
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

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
# On two cores, WebKit's optimising compiler holds up every worker's start, and compositing in
# software is slow too. Without them the tests take a fraction of the time.
WEBKIT_SETTINGS = {"JSC_useOMGJIT": "0", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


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
    """Return `environment` with `folder` as its home, and with no trace of the user's session."""
    # As root, Firefox will not start in a session whose files are another user's, as on GitHub.
    session = ("XDG_", "XAUTHORITY")
    kept = {name: value for name, value in environment.items() if not name.startswith(session)}
    return kept | {"HOME": str(folder)}


@contextmanager
def virtual_screen():
    """Start an X server, and give the environment for programs that are to use it."""
    command = [require("Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "1280x1024x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}


class Driver:
    """A browser that stays open until `owner` closes."""

    def __init__(self, owner: ExitStack, browser):
        self._browser = owner.enter_context(browser)
        browser.set_window_size(1280, 900)
        self.visit, self.go_back = browser.get, browser.back

    def evaluate(self, expression):
        return self._browser.execute_script(f"return {expression}")

    def click(self, point, button=0):
        actions = ActionBuilder(self._browser, duration=0)
        actions.pointer_action.move_to_location(*point).click(button=button)
        actions.perform()

    def press(self, keys):
        webdriver.ActionChains(self._browser).send_keys(keys).perform()


class Firefox(Driver):
    def __init__(self, owner: ExitStack, folder):
        options = webdriver.FirefoxOptions()
        options.binary_location = require("firefox-esr", "firefox")
        options.add_argument("--headless")
        options.preferences.update(FIREFOX_SETTINGS)
        home = at_home_in(folder, os.environ)
        service = webdriver.FirefoxService(require("geckodriver"), env=home)
        super().__init__(owner, webdriver.Firefox(options, service))


class WebKit(Driver):
    def __init__(self, owner: ExitStack, folder):
        driver, self._xdotool = require("WebKitWebDriver"), require("xdotool")
        self._screen = at_home_in(folder, owner.enter_context(virtual_screen()))
        service = webdriver.WebKitGTKService(driver, env=self._screen | WEBKIT_SETTINGS)
        super().__init__(owner, webdriver.WebKitGTK(service=service))

    def click(self, point, button=0):
        if not button:
            super().click(point)
            return
        # The driver lets go of any other button as if it were the left one.
        top = self.evaluate("outerHeight - innerHeight")
        place = [str(round(point[0])), str(round(point[1] + top))]
        command = [self._xdotool, "mousemove", "--sync", *place, "click", str(button + 1)]
        subprocess.run(command, env=self._screen, check=True)
