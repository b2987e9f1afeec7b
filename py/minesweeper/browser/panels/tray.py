"""What is written beside the board: instructions, notes, the result and notices."""

from minesweeper.app.view import Note, Notice, Result, View
from minesweeper.browser.dom import find, on_resize, set_or_remove, set_text
from minesweeper.browser.surface import Surface
from minesweeper.wording.catalogue import sentences

_SQUEEZES = (1, 0.93, 0.86, 0.8, 0.75)


class Tray:
    def __init__(self, surface: Surface) -> None:
        self._game, self._messages = surface.find(".game"), surface.find(".messages")
        self._note, self._notice = find(self._messages, ".note"), surface.find(".banner")
        self._shown: tuple[object, ...] = ()
        # To measure at once would cost a move a layout of its own.
        self._fit_soon = on_resize(surface.owner, [self._messages], self._fit)

    def show(self, view: View) -> bool:
        """Show the view's messages, and say whether any has changed."""
        state = view.instructions, view.note, view.result, view.notice, view.far_odds, view.mode
        if state == self._shown:
            return False
        self._shown = state
        set_text(find(self._messages, ".controls"), view.instructions)
        far_odds = find(self._messages, ".far-odds")
        far_odds.hidden, far_odds.textContent = not view.far_odds, view.far_odds
        # A place with no board has no tray either, so the note goes with the page.
        home = self._messages if view.has_board else find(self._game, ".page:not([hidden])")
        if self._note.parentNode != home:
            home.insertBefore(self._note, far_odds if view.has_board else home.children[0])
        self._show_note(view.note)
        self._show_notice(view.notice)
        self._show_result(view.result, is_brief=bool(view.note))
        kinds = {"note": view.note, "result": view.result, "notice": view.notice}
        most_urgent = next(filter(kinds.get, kinds), "instructions" if view.stage else "note")
        self._game.setAttribute("data-message", most_urgent)
        self._fit_soon()
        return True

    def _fit(self) -> None:
        """Set a long text smaller, as the tray never grows. A review under it scrolls."""
        area = self._messages
        text = self._note if self._game.getAttribute("data-mode") == "replay" else None
        for squeeze in _SQUEEZES:
            area.style.setProperty("--squeeze", squeeze)
            if (text.offsetHeight + 2 if text else area.scrollHeight) <= area.clientHeight:
                break
        area.scrollTop = 0
        area.tabIndex = 0 if area.scrollHeight > area.clientHeight else -1

    def _show_note(self, note: Note | None) -> None:
        self._note.hidden = not note
        if not note:
            return
        set_text(find(self._note, "p"), note.text)
        self._note.classList.toggle("waiting", note.is_waiting)
        find(self._note, ".wait").hidden = not note.is_waiting
        done = "" if note.progress is None else str(note.progress)
        set_or_remove(find(self._note, "progress"), "value", done)

    def _show_result(self, result: Result | None, *, is_brief: bool) -> None:
        """Show a result. Beside a note it `is_brief`, and has no verdict."""
        area = find(self._messages, ".result")
        area.hidden = not result
        if not result:
            return
        texts = {
            "strong": result.heading,
            "em": result.best,
            ".time": " · ".join(filter(None, [result.time, result.marks])),
            ".verdict b": result.verdict,
            ".verdict span": result.reason,
            ".remarks": sentences(*result.remarks),
        }
        for selector, text in texts.items():
            set_text(find(area, selector), text)
        find(area, ".verdict").hidden = is_brief or not result.verdict

    def _show_notice(self, notice: Notice | None) -> None:
        self._notice.hidden = not notice
        if notice:
            set_text(find(self._notice, "p"), notice.text)
            find(self._notice, "[data-command=back-up]").hidden = not notice.offers_backup
            find(self._notice, "[data-command=moved]").hidden = not notice.offers_move
