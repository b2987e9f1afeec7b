"""Fills the core's sheets that show more than the markup's own text."""

from minesweeper.app.sheets import ByHand, Details, Languages, Menu, Share, TwoReadings, Unfinished
from minesweeper.browser.dom import find, find_field, press_only
from minesweeper.browser.panels.build import html
from minesweeper.browser.panels.widgets import emblem, entry, icon, item, label
from minesweeper.browser.surface import Surface, draws


@draws(Menu)
def _show_menu(surface: Surface, menu: Menu, _: Menu | None) -> None:
    surface.find("[data-command=unfinished]").hidden = not menu.waiting
    for place, text in menu.progress:
        surface.find(f".destinations [value={place}] > small").textContent = text


@draws(Unfinished)
def _show_unfinished(surface: Surface, sheet: Unfinished, _: Unfinished | None) -> None:
    rows = (
        entry(command, game, emblem(icon("play"), "blue"), label(title, detail))
        for title, detail, command, game in sheet.games
    )
    surface.find(".unfinished .list").replaceChildren(*rows)


@draws(Details)
def _show_details(surface: Surface, details: Details, _: Details | None) -> None:
    rows = (
        html("div", html("dt", name), html("dd", value), html("dd", meaning))
        for name, value, meaning in details.figures
    )
    surface.find("dialog .figures").replaceChildren(*rows)
    surface.find(".details [data-command=retry]").hidden = not details.can_retry


@draws(TwoReadings)
def _show_readings(surface: Surface, sheet: TwoReadings, _: TwoReadings | None) -> None:
    surface.find(".tworeadings .list").replaceChildren(*map(item, sheet.items))


@draws(Languages)
def _show_languages(surface: Surface, sheet: Languages, _: Languages | None) -> None:
    press_only(surface.root, ".languages .entry", sheet.chosen)


@draws(ByHand)
def _show_text(surface: Surface, sheet: ByHand, _: ByHand | None) -> None:
    field = find_field(surface.root, "#by-hand")
    field.value = sheet.text
    field.select()


@draws(Share)
def _show_share(surface: Surface, share: Share, _: Share | None) -> None:
    dialog = surface.find("dialog.share")
    for control in dialog.querySelectorAll("[data-needs]"):
        control.hidden = not getattr(share, control.getAttribute("data-needs") or "")
    find(dialog, ".secret").hidden = bool(share.board or share.position)
