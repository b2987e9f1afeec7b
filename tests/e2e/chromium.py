"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

SETTING = "MINESWEEPER_CHROMIUM"
NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
SYSTEM_INSTALLS = {
    "apt-get": [["update"], ["install", "-y", "chromium"]],
    "dnf": [["install", "-y", "chromium"]],
    "pacman": [["-S", "--noconfirm", "chromium"]],
    "zypper": [["--non-interactive", "install", "chromium"]],
}
# No name resolves, so a test cannot reach past this machine by mistake.
ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# The first five start renderers that no test uses, for each context. This list replaces
# Playwright's, so the others are those of its entries that bear on these tests.
LEAN = [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,"
    "MediaRouter,LensOverlay,OptimizationHints,AimEnabled",
]
# Optimising Python's WebAssembly costs more than it gives back in a short visit.
FOR_SHORT_VISITS = [*LEAN, "--js-flags=--liftoff-only"]


class NoChromiumError(Exception):
    pass


def launch(playwright, profile=None, *, keeps_pages=False, arguments=()):
    """A browser or, given a profile folder, a context that keeps its data there.

    `keeps_pages` leaves the back/forward cache on, which Playwright turns off.
    """
    if setting := os.environ.get(SETTING):
        candidates = [shutil.which(setting) or setting]
    else:
        candidates = [*filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path]
    failures = []
    for path in candidates:
        if not Path(path).is_file():
            failures.append(f"{path} does not exist")
            continue
        options = {"executable_path": path, "args": [*ARGUMENTS, *arguments]}
        if keeps_pages:
            options["ignore_default_args"] = ["--disable-back-forward-cache"]
        try:
            if profile:
                return playwright.chromium.launch_persistent_context(profile, **options)
            return playwright.chromium.launch(**options)
        except Error as error:
            failures.append(f"{path} does not start: {error.message.splitlines()[0]}")
    raise NoChromiumError(f"No Chromium ({'; '.join(failures)}). Set {SETTING} to one.")


def problem():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except NoChromiumError as error:
            return str(error)
    return None


def install_from_playwright():
    subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])


def install_from_system():
    manager = next(filter(shutil.which, SYSTEM_INSTALLS), None)
    if manager:
        sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
        for arguments in SYSTEM_INSTALLS[manager]:
            subprocess.call([*sudo, manager, *arguments])


def ensure():
    """None once a Chromium starts, or else why none does."""
    trouble = problem()
    for install in (install_from_playwright, install_from_system):
        if trouble and SETTING not in os.environ:
            print(f"{trouble} Trying to install one…", file=sys.stderr)
            install()
            trouble = problem()
    return trouble


if __name__ == "__main__":
    sys.exit(ensure())
