"""How today's board stands: on its cards, and beside its place's name."""

from __future__ import annotations

import js

from minesweeper.app.view import DailyCard
from minesweeper.browser.dom import find
from minesweeper.wording.catalogue import series


def show_daily(root: js.ShadowRoot, daily: DailyCard) -> None:
    find(root, ".badge").textContent = daily.badge
    find(root, ".daily-line").textContent = series([daily.title, daily.line])
    for card in root.querySelectorAll(".daily-card"):
        card.classList.remove("unknown")
        find(card, "b").textContent = daily.title
        find(card, "small").textContent = daily.line
        days = [js.document.createElement("i") for _ in daily.week]
        for day, result in zip(days, daily.week, strict=True):
            day.setAttribute("data-result", result)
        find(card, ".week").replaceChildren(*days)
