"""Fills the core's sheets that show more than the markup's own text."""

from minesweeper.app.sheets import Details, Languages, Menu, Share, TwoReadings
from minesweeper.browser.dom import find, find_field, press_only
from minesweeper.browser.panels.build import html
from minesweeper.browser.panels.widgets import item
from minesweeper.browser.surface import Surface, draws


@draws(Menu)
def _show_menu(surface: Surface, menu: Menu, _: Menu | None) -> None:
    surface.find(".menu .waiting div").replaceChildren(*map(item, menu.waiting))
    surface.find(".menu .waiting").hidden = not menu.waiting


@draws(Details)
def _show_details(surface: Surface, details: Details, _: Details | None) -> None:
    rows = (
        html("div", html("dt", name), html("dd", value), html("dd", meaning))
        for name, value, meaning in details.figures
    )
    surface.find("dialog .figures").replaceChildren(*rows)


@draws(TwoReadings)
def _show_readings(surface: Surface, sheet: TwoReadings, _: TwoReadings | None) -> None:
    surface.find(".tworeadings .items").replaceChildren(*map(item, sheet.items))


@draws(Languages)
def _show_languages(surface: Surface, sheet: Languages, _: Languages | None) -> None:
    press_only(surface.root, ".languages .tiles button", sheet.chosen)


@draws(Share)
def _show_share(surface: Surface, share: Share, _: Share | None) -> None:
    dialog = surface.find("dialog.share")
    for row in dialog.querySelectorAll(".copy"):
        field = find_field(row, "input, textarea")
        field.value = getattr(share, field.id.removeprefix("share-"))
        row.hidden = not field.value
    for control in dialog.querySelectorAll("[data-needs]"):
        control.hidden = not getattr(share, control.getAttribute("data-needs") or "")
    find(dialog, ".secret").hidden = bool(share.board or share.position)
