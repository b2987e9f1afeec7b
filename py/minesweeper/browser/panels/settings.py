"""Fills the sheets of the settings, in which each field is named after its setting's key."""

from __future__ import annotations

import js

from minesweeper.app import commands
from minesweeper.app.sheets import NewKey, Preferences
from minesweeper.browser.dom import fields_in, find, find_field, listen
from minesweeper.browser.panels.build import html
from minesweeper.browser.panels.widgets import small_board
from minesweeper.browser.surface import Surface, draws
from minesweeper.wording import labels

_PREVIEW = ("?1F", "?21", "??2")
_NOT_KEYS = ("", "Tab", "Escape", "Shift", "CapsLock", "AltGraph")


class _Fields:
    def __init__(self, surface: Surface) -> None:
        self._app, root = surface.app, surface.root
        dialogs = root.querySelectorAll("dialog:is(.settings, .handling, .rare)")
        self.inputs = [field for dialog in dialogs for field in fields_in(dialog)]
        surface.find("label.page-keys").hidden = not root.host.hasAttribute("page-keys")
        language = surface.find(f".languages [value='{surface.language.code}'] b")
        surface.find("[data-command=languages] small").textContent = language.textContent
        for radio in fields_in(surface.find(".themes")):
            themes = ("light", "dark") if radio.value == "auto" else (radio.value,)
            boards = (
                html("span", small_board(_PREVIEW), class_="themed", data_theme=each)
                for each in themes
            )
            find(radio.parentNode, ".preview").append(*boards)
        listen(surface.owner, surface.find(".newkey input"), "keydown", self._catch_key)

    def _catch_key(self, event: js.KeyboardEvent) -> None:
        key = getattr(event, "key", "")
        if key not in _NOT_KEYS and not (event.ctrlKey or event.metaKey or event.altKey):
            event.preventDefault()
            if not event.repeat:  # The key that opened the sheet may still be down.
                self._app.run(commands.TAKE_KEY, key, event.code)


@draws(Preferences)
def _show_settings(surface: Surface, panel: Preferences, _: Preferences | None) -> None:
    settings = panel.settings
    find_field(surface.root, "[name=code-page]").value = settings.code_page
    for field in surface.the(_Fields).inputs:
        text = settings.text(field.name)
        if field.type == "range":
            field.value = text
            shown = labels.slider_value(field.name, int(text))
            field.setAttribute("aria-valuetext", shown)
            find(field.parentNode, "small").textContent = shown
        else:
            field.checked = text == field.value  # A checkbox's value is "on".


@draws(NewKey)
def _show_new_key(surface: Surface, sheet: NewKey, _: NewKey | None) -> None:
    for words in surface.root.querySelectorAll(".newkey [data-for]"):
        words.hidden = words.getAttribute("data-for") != sheet.setting
    now = surface.find(f".handling [data-key={sheet.setting}]").textContent
    surface.find(".newkey input").setAttribute("placeholder", now)
