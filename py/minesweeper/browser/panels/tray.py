"""What is written beside the board: instructions, notes, the result and notices."""

import js

from minesweeper.app.view import Note, Notice, Result, View
from minesweeper.browser.dom import aria_bool, find, listen, on_resize, set_or_remove, set_text
from minesweeper.browser.input.things import Things
from minesweeper.browser.panels.prose import write
from minesweeper.browser.panels.result import show_result
from minesweeper.browser.surface import Surface

_SPARE_PX = 6
"""A line may reach this far into the button that unfolds the text, above its letters."""


class Tray:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._game, self._messages = surface.find(".game"), surface.find(".messages")
        self._note, self._notice = find(self._messages, ".note"), surface.find(".banner")
        self._words = surface.find(".words")
        self._in_full = find(self._messages, ".in-full")
        self._shown: tuple[object, ...] = ()
        self._result: Result | None = None
        # To measure at once would cost a move a layout of its own.
        self._measure_soon = on_resize(surface.owner, [surface.find(".tray")], self._measure)
        listen(surface.owner, self._in_full, "click", lambda _: self._toggle_in_full())

    def show(self, view: View) -> bool:
        """Show the view's messages, and say whether any has changed."""
        texts = view.instructions, view.note, view.result, view.notice, view.far_odds
        state = *texts, view.mode, set(view.buttons)  # Buttons beside the text narrow it.
        if state == self._shown:
            return False
        self._shown = state
        lines = self._messages.querySelectorAll(".controls p")
        for line, text in zip(lines, view.instructions.splitlines(), strict=False):
            set_text(line, text)
        far_odds = find(self._messages, ".far-odds")
        far_odds.hidden, far_odds.textContent = not view.far_odds, view.far_odds
        # A place with no board has no tray either, so the note goes with the page.
        home = self._messages if view.has_board else find(self._game, ".page:not([hidden])")
        if self._note.parentNode != home:
            home.insertBefore(self._note, far_odds if view.has_board else home.children[0])
        self._show_note(view.note)
        self._show_notice(view.notice)
        find(self._messages, ".result").hidden = not view.result
        if view.result:
            show_result(self._surface, view.result, self._result)
        if view.result or self._result:
            set_text(find(self._game, ".depth"), view.result.depth if view.result else "")
        self._result = view.result
        kinds = {"note": view.note, "result": view.result, "notice": view.notice}
        most_urgent = next(filter(kinds.get, kinds), "instructions" if view.stage else "note")
        self._game.setAttribute("data-message", most_urgent)
        is_proving = any(view.marks.get(mark) for mark in ("safe", "mine"))
        self._game.classList.toggle("reasoning", bool(view.note) and is_proving)
        self._measure_soon()
        return True

    def _measure(self) -> None:
        """Fold the text, and offer all of it if it is too long, as the tray never grows."""
        area = self._messages
        self._open_in_full(False)
        self._offer_in_full(False)
        is_too_long = area.scrollHeight > area.clientHeight + 1
        self._offer_in_full(is_too_long)
        area.scrollTop, area.tabIndex = 0, 0 if is_too_long else -1
        if is_too_long:
            self._in_full.style.setProperty("--fold", f"{self._fold()}px")

    def _fold(self) -> float:
        """Return where the last whole line ends, in pixels below the top of Read all."""
        edge = self._in_full.getBoundingClientRect().top
        for text in self._messages.querySelectorAll("p"):
            box = text.getBoundingClientRect()
            if box.top < edge < box.bottom:
                height = js.getComputedStyle(text).getPropertyValue("line-height")
                line = float(height.removesuffix("px"))
                return box.top + (edge + _SPARE_PX - box.top) // line * line - edge
        return 0

    def _offer_in_full(self, is_offered: bool) -> None:
        self._in_full.hidden = not is_offered
        self._words.classList.toggle("too-long", is_offered)

    def _toggle_in_full(self) -> None:
        self._open_in_full(not self._words.matches(".unfolded"))
        self._surface.the(Things).note_change()

    def _open_in_full(self, is_open: bool) -> None:
        self._words.classList.toggle("unfolded", is_open)
        self._in_full.setAttribute("aria-expanded", aria_bool(is_open))

    def _show_note(self, note: Note | None) -> None:
        self._note.hidden = not note
        self._messages.classList.toggle("busy", bool(note and note.is_waiting))
        if not note:
            return
        write(find(self._note, "p"), note.text)
        self._note.classList.toggle("waiting", note.is_waiting)
        find(self._note, ".wait").hidden = not note.is_waiting
        done = "" if note.progress is None else str(note.progress)
        set_or_remove(find(self._note, "progress"), "value", done)

    def _show_notice(self, notice: Notice | None) -> None:
        self._notice.hidden = not notice
        if notice:
            set_text(find(self._notice, "p"), notice.text)
            find(self._notice, "[data-command=back-up]").hidden = not notice.offers_backup
            find(self._notice, "[data-command=moved]").hidden = not notice.offers_move
