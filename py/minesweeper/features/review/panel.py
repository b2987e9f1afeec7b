"""Shows a replay's controls, its review and its timeline."""

from __future__ import annotations

import js

from minesweeper.browser.dom import find_field, set_or_remove, set_text, set_value
from minesweeper.browser.panels.build import button, html, svg
from minesweeper.browser.panels.widgets import emblem, icon, item
from minesweeper.browser.surface import Surface, draws
from minesweeper.coach.grades import Grade
from minesweeper.features.review import GO_TO_STEP, words
from minesweeper.features.review.view import Caption, Moment, ReplayPanel, Review

_PEEK_PX = 18
"""So much of the next row shows, to say that the list goes on."""
_HUES = {
    Grade.PROVEN: "green",
    Grade.FORCED_GUESS: "blue",
    Grade.BEST_GUESS: "blue",
    Grade.WEAKER_GUESS: "violet",
    Grade.NEEDLESS_GUESS: "gold",
    Grade.BLUNDER: "red",
}


@draws(ReplayPanel)
def _show_replay(surface: Surface, replay: ReplayPanel, last: ReplayPanel | None) -> None:
    scrubber = find_field(surface.root, ".scrubber input")
    play = surface.find("[data-command=play-back]")
    scrubber.setAttribute("max", replay.steps)
    scrubber.value = str(replay.step)
    scrubber.setAttribute("aria-valuetext", replay.sentence)
    play.classList.toggle("playing", replay.is_playing)
    play.setAttribute("aria-label", words.pause() if replay.is_playing else words.play())
    set_value(surface.root, ".speed", f"{replay.speed:g}")
    surface.find(".frame").classList.toggle("untimed", not replay.is_timed)
    if not last or replay.caption != last.caption:
        _show_caption(surface, replay.caption)
    if is_new := not last or (replay.review, replay.steps) != (last.review, last.steps):
        _show_review(surface, replay.review)
        _draw_timeline(surface, replay.review, max(1, replay.steps))
    if is_new or (last and replay.step != last.step):
        _mark_row(surface, replay)


def _emblem(grade: Grade | None) -> js.Element:
    match grade:
        case None:
            return emblem(icon("film"))
        case Grade.PROVEN:
            sign = icon("check")
        case Grade.FORCED_GUESS | Grade.BEST_GUESS:
            sign = icon("dice-3")
        case Grade.WEAKER_GUESS:
            sign = icon("trending-down")
        case Grade.NEEDLESS_GUESS:
            sign = icon("eye-off")
        case Grade.BLUNDER:
            sign = icon("x")
    return emblem(sign, _HUES[grade])


def _show_caption(surface: Surface, caption: Caption) -> None:
    parts = _emblem(caption.grade), html("b", caption.text), " ", html("small", caption.aside)
    surface.find(".replay-caption").replaceChildren(*parts)


def _show_review(surface: Surface, review: Review) -> None:
    set_text(surface.find(".review h3"), review.heading)
    summary, parts = html("p", html("small", review.summary)), []
    if review.moments:
        parts += [html("div", *map(_row, review.moments), class_="list moments"), summary]
    elif review.summary:
        parts.append(html("div", _emblem(Grade.PROVEN), summary, class_="blank"))
    elif review.progress:
        parts.append(html("progress", value=review.progress, aria_label=review.heading))
    for title, items in review.lists:
        parts += [html("h3", title), html("div", *map(item, items), class_="list")]
    surface.find(".findings").replaceChildren(*parts)


def _row(moment: Moment) -> js.Element:
    name = html("span", html("b", moment.title), " ", html("small", moment.risk), class_="label")
    parts = _emblem(moment.grade), name, " ", html("small", moment.time)
    return button(GO_TO_STEP, str(moment.step), *parts, class_="entry")


def _mark_row(surface: Surface, replay: ReplayPanel) -> None:
    """Mark the row of the move that comes next, and bring it into view."""
    area, rows = surface.find(".findings"), surface.root.querySelectorAll(".moments .entry")
    for moment, row in zip(replay.review.moments, rows, strict=True):
        is_current = moment.step == replay.step and not replay.is_playing
        set_or_remove(row, "aria-current", "step" if is_current else "")
        if is_current:
            # scrollIntoView would scroll the page around the game too.
            box, frame = row.getBoundingClientRect(), area.getBoundingClientRect()
            peek = min(_PEEK_PX, max(0, frame.height - box.height) / 2)
            above, below = box.top - peek - frame.top, box.bottom + peek - frame.bottom
            area.scrollTop += min(0, above) + max(0, below)


def _draw_timeline(surface: Surface, review: Review, steps: int) -> None:
    """Draw the chance of having survived, which falls at each guess, and a dot for each guess."""
    parts = []
    if review.survival:
        falls = "".join(f"H{step}V{1 - chance:.3f}" for step, chance in review.survival)
        area = svg("path", d=f"M0 0{falls}H{steps}V1H0z")
        parts.append(svg("svg", area, viewBox=f"0 0 {steps} 1", preserveAspectRatio="none"))
        parts.append(html("small", words.timeline()))
    for moment in review.moments:
        parts.append(html("i", data_hue=_HUES[moment.grade]))
        parts[-1].style.left = f"{100 * moment.step / steps}%"
    surface.find(".timeline").replaceChildren(*parts)
