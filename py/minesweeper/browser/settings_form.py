"""The settings dialog. Each field is named after its setting's key."""

from contextlib import ExitStack

from minesweeper.browser.controller import Controller
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Event, listen
from minesweeper.play.commands import Command
from minesweeper.play.settings import Settings
from minesweeper.wording import labels


class SettingsForm:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
        self._dialog = Dialog(owner, controller, "settings")
        self._wrapper = controller.root.querySelector(".themed")
        controller.commands[Command.SETTINGS] = self._open
        controller.preferences.follow(owner, self._follow)
        listen(owner, self._dialog.element, "input", self._change)

    def _open(self) -> None:
        has_page_keys = self._controller.root.host.hasAttribute("page-keys")
        self._dialog.element.querySelector(".page-keys").hidden = not has_page_keys
        self._fill_in(self._controller.settings)
        self._dialog.open()

    def _change(self, event: Event) -> None:
        field = event.target
        text = ("on" if field.checked else "off") if field.type == "checkbox" else field.value
        self._controller.preferences.change(field.name, text)

    def _follow(self, settings: Settings) -> None:
        # On the host too, for a page that wants to dress like its game.
        for element in (self._wrapper, self._controller.root.host):
            element.setAttribute("data-theme", settings.theme)
        if self._dialog.element.open:
            self._fill_in(settings)

    def _fill_in(self, settings: Settings) -> None:
        for field in self._dialog.element.querySelectorAll("input"):
            text = settings.text(field.name)
            if field.type == "range":
                field.value = text
                shown = labels.slider_value(field.name, int(text))
                field.setAttribute("aria-valuetext", shown)
                field.nextElementSibling.textContent = shown
            else:
                field.checked = text == field.value  # A checkbox's value is "on".
