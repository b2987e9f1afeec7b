"""Shows the Python place's panels, whose markup is web/features/python/place.html."""

from __future__ import annotations

from functools import cache

import js

from minesweeper.app import Command, commands
from minesweeper.browser.dom import aria_bool, find, find_field, is_shown, listen, set_text
from minesweeper.browser.panels.build import button, command_of, html
from minesweeper.browser.panels.widgets import icon
from minesweeper.browser.platform.device import PickedFile
from minesweeper.browser.platform.folders import dropped
from minesweeper.browser.surface import Surface, draws, provides
from minesweeper.features import python
from minesweeper.features.python.browser.editor import Editor
from minesweeper.features.python.browser.tournament import TournamentView
from minesweeper.features.python.browser.workshop import BrowserWorkshop
from minesweeper.features.python.tournament.view import TournamentPanel
from minesweeper.features.python.view import (
    Bar,
    BotOptions,
    BotPanel,
    Choices,
    Report,
    SourcePanel,
    Step,
)
from minesweeper.features.python.workshop import Workshop

_ROOM_FOR_PRINTS = 280
"""The editor's height in pixels from which it can spare half."""
_LEAST_FOR_CODE = 60

provides(Workshop)(BrowserWorkshop)
draws(BotPanel)(lambda surface, panel, _: surface.the(_Panels).show_bot(panel))
draws(TournamentPanel)(lambda surface, *panels: surface.the(TournamentView).show(*panels))
draws(SourcePanel)(lambda surface, panel, _: surface.the(_Panels).show_source(panel))


@draws(BotOptions)
def _show_options(surface: Surface, options: BotOptions, last: BotOptions | None) -> None:
    _show_buttons(surface.find(".bot-board"), python.BOT_BOARD, options.boards, class_="chip")
    _show_buttons(surface.find(".bot-games"), python.BOT_GAMES, options.games)
    surface.find(".bot-runs").hidden = options.is_exercise
    surface.find(".begin-again").hidden = not options.is_exercise
    for selector in (".bot-name", ".delete-draft"):
        surface.find(selector).hidden = not options.is_draft
    if not last or last.file != options.file:
        find_field(surface.root, ".bot-name input").value = options.file


class _Panels:
    """Holds the two editors, and changes only what differs around them."""

    def __init__(self, surface: Surface) -> None:
        owner, root, app = surface.owner, surface.root, surface.app
        self._root, self._app = root, app
        self._bench, self._console = find(root, ".bench"), find(root, ".console")
        home, tips = find(self._bench, ".editor"), find(root, ".tips")
        self._editor = Editor(owner, home, tips, lambda source: app.run(python.EDIT_BOT, source))
        self._reader = cache(lambda: Editor(owner, find(root, ".source .editor"), tips))
        self._shown: BotPanel | None = None
        self._module = ""
        self._prints, self._has_printed = find(self._bench, ".prints"), False
        listen(owner, self._prints, "toggle", lambda _: self._scroll_prints())
        listen(owner, home, "focusin", lambda _: self._uncover_code())
        picker = find_field(self._bench, "[type=file]")
        listen(owner, find(root, ".open-bot"), "click", lambda _: picker.click())
        listen(owner, picker, "change", lambda _: self._take_picked(picker))
        listen(owner, self._bench, "drop", self._drop, first=True)
        for edit in self._bench.querySelectorAll("[data-edit]"):
            listen(owner, edit, "mousedown", lambda event: event.preventDefault())
            listen(owner, edit, "click", self._edit)

    def show_source(self, panel: SourcePanel) -> None:
        if panel.modules.chosen != self._module:
            _show_choices(find_field(self._root, ".source select"), panel.modules)
            self._module = panel.modules.chosen
            self._reader().load(panel.text)

    def show_bot(self, panel: BotPanel) -> None:
        last, self._shown = self._shown, panel
        if not last or panel.edition != last.edition:
            self._editor.load(panel.source)
        if not last or (panel.report.line, panel.edition) != (last.report.line, last.edition):
            if panel.report.line:
                self._uncover_code()
            self._editor.point_at(panel.report.line)
        for command, choices in panel.choices.items():
            if not last or choices != last.choices[command]:
                _show_choices(
                    find_field(self._root, f"select[data-command={command.name}]"), choices
                )
        if not last or (panel.is_running, panel.steps) != (last.is_running, last.steps):
            self._show_runs(panel.steps, is_running=panel.is_running)
        if not last or panel.shows_reference != last.shows_reference:
            find(self._root, ".frame").classList.toggle("consulting", panel.shows_reference)
            switch = find(self._bench, "[data-command=reference]")
            switch.setAttribute("aria-expanded", aria_bool(panel.shows_reference))
        if not last or panel.report != last.report:
            self._show_report(panel.report, last and last.report)
        if not last or panel.printed != last.printed:
            self._show_printed(panel.printed)

    def _show_printed(self, text: str) -> None:
        """Show the prints under the code. Where they would crowd it out, they begin folded."""
        if text and not self._has_printed:
            self._has_printed = True
            has_room = find(self._bench, ".editor").clientHeight >= _ROOM_FOR_PRINTS
            self._prints.toggleAttribute("open", has_room)
        lines, printed = text.rstrip().split("\n"), find(self._prints, ".printed")
        self._prints.hidden, printed.textContent = not text, text
        set_text(find(self._prints, "samp"), lines[-1])
        printed.style.setProperty("--columns", str(max(1, *map(len, lines))))
        self._scroll_prints()

    def _uncover_code(self) -> None:
        if find(self._bench, ".editor").clientHeight < _LEAST_FOR_CODE:
            self._prints.removeAttribute("open")

    def _scroll_prints(self) -> None:
        printed = find(self._prints, ".printed")
        printed.scrollTop = printed.scrollHeight

    def _show_runs(self, steps: tuple[Step, ...], *, is_running: bool) -> None:
        """Put Stop in the place of Watch or Check, or back, and hand the focus over with it."""
        watch, check, stop = all_three = list(self._bench.querySelectorAll(".runs .primary"))
        coming = stop if is_running else check if steps else watch
        coming.hidden = False
        if self._root.activeElement in all_three:
            coming.focus()
        for each in all_three:
            each.hidden = each != coming
        # Not `disabled`, which would drop the focus.
        for other in self._bench.querySelectorAll("[aria-disabled]"):
            other.setAttribute("aria-disabled", aria_bool(is_running))
            other.hidden = bool(steps)
        find(self._root, ".frame").classList.toggle("exercising", bool(steps))
        _show_steps(find(self._bench, ".exercises"), steps)

    def _show_report(self, report: Report, last: Report | None) -> None:
        area = find(self._console, ".bot-report")
        self._console.classList.toggle("faulty", report.is_trouble)
        self._console.classList.toggle("barred", bool(report.bars))
        self._console.classList.toggle("praising", report.is_praise)
        hue = "red" if report.is_trouble else "green" if report.is_praise else "violet"
        find(self._console, ".emblem").setAttribute("data-hue", hue)
        set_text(find(area, ".told"), report.note)
        set_text(find(area, ".said"), report.text)
        set_text(find(area, ".traceback"), report.details)
        set_text(find(area, ".ending"), report.ending)
        if not last or (report.text, report.note) != (last.text, last.note):
            area.scrollTop = 0
        progress = find(area, "progress")
        progress.hidden = report.progress is None
        progress.setAttribute("value", report.progress or 0)
        if not last or report.bars != last.bars:
            find(area, ".bars").replaceChildren(*map(_bar, report.bars))
        focused = self._root.activeElement
        find(area, ".offers").hidden = not report.offers
        for control in area.querySelectorAll("[data-command]"):
            control.hidden = command_of(control) not in report.offers
        if focused and area.contains(focused) and not is_shown(focused):
            area.focus()

    def _edit(self, event: js.Event) -> None:
        self._editor.run(event.currentTarget.getAttribute("data-edit") or "")

    def _take_picked(self, picker: js.HTMLInputElement) -> None:
        self._app.run(python.ADD_FILES, list(map(PickedFile, picker.files)))
        picker.value = ""  # Or the same file could not be picked again.

    def _drop(self, event: js.DragEvent) -> None:
        """Take dropped files before the editor can, for it would paste their bytes in."""
        if event.dataTransfer and event.dataTransfer.files.length:
            event.preventDefault()
            event.stopPropagation()
            self._app.run(commands.READ_FILES, dropped(event.dataTransfer))


def _show_choices(select: js.HTMLInputElement, choices: Choices) -> None:
    """Fill a list. One that has only grown keeps its options, for it may be open."""
    have = select.children.length
    wanted = "\n".join(value for value, _ in choices.options[:have])
    if wanted != (select.getAttribute("data-values") or ""):
        select.replaceChildren()
        have = 0
    select.append(*(html("option", text, value=value) for value, text in choices.options[have:]))
    select.setAttribute("data-values", "\n".join(value for value, _ in choices.options))
    if select.value != choices.chosen:
        select.value = choices.chosen


def _show_buttons(group: js.Element, command: Command[str], choices: Choices, **more: str) -> None:
    """Give a group a button for each choice, once, and press the chosen one."""
    if not group.children.length:
        group.append(*(button(command, *option, **more) for option in choices.options))
    for each in group.children:
        each.setAttribute("aria-pressed", aria_bool(each.getAttribute("value") == choices.chosen))


def _show_steps(row: js.Element, steps: tuple[Step, ...]) -> None:
    row.hidden = not steps
    if not row.children.length:
        row.append(*(button(python.CHOOSE_BOT, step.file, class_="chip") for step in steps))
    for number, (chip, step) in enumerate(zip(row.children, steps, strict=False), 1):
        chip.replaceChildren(str(number), icon("check") if step.is_passed else "")
        chip.classList.toggle("passed", step.is_passed)
        chip.setAttribute("aria-label", step.name)
        chip.setAttribute("aria-pressed", aria_bool(step.is_open))


def _bar(bar: Bar) -> js.Element:
    track = html("i", html("i"), html("i"))
    for name, fraction in {"--share": bar.share, "--low": bar.low, "--high": bar.high}.items():
        track.style.setProperty(name, f"{fraction:.1%}")
    return html("p", html("span", bar.name), track, html("b", bar.figures))
