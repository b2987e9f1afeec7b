"""Chromium's picker of folders, whose own dialog no test can answer."""

from tests.e2e.player import Player

KEEP_THE_DROP = """() => addEventListener("drop", event => {
  event.preventDefault();
  event.stopImmediatePropagation();
  const folder = event.dataTransfer.items[0].getAsFileSystemHandle();
  window.showDirectoryPicker = () => folder;
  window.hasFolder = true;
}, { capture: true, once: true })"""


def will_pick(player: Player, folder):
    """Have the dialog answer with the browser's real handle of `folder`, which a drop gives."""
    player.page.evaluate("window.hasFolder = false")
    player.page.evaluate(KEEP_THE_DROP)
    player.drop(folder)
    player.page.wait_for_function("() => hasFolder")


def lack_picker(player: Player):
    """As in Firefox and Safari, where a folder is chosen by a file input."""
    player.page.evaluate("delete window.showDirectoryPicker")
