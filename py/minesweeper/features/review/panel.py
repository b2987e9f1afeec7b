"""Shows a replay's controls, its review and its timeline."""

from minesweeper.browser.dom import find_field, set_value
from minesweeper.browser.panels.build import html, svg
from minesweeper.browser.panels.widgets import item, sign
from minesweeper.browser.surface import Surface, draws
from minesweeper.features.review import words
from minesweeper.features.review.view import ReplayPanel, Review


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
    if not last or (replay.review, replay.steps) != (last.review, last.steps):
        _show_review(surface, replay.review)
        _draw_timeline(surface, replay.review, max(1, replay.steps))


def _show_review(surface: Surface, review: Review) -> None:
    parts = [html("p", html("b", review.heading))] if review.heading else []
    parts.append(html("p", review.summary))
    if review.progress:
        parts.append(html("progress", value=review.progress, aria_label=review.summary))
    for title, items in review.lists:
        parts += [html("h3", title), html("div", *map(item, items), class_="items")]
    surface.find(".review").replaceChildren(*parts)


def _draw_timeline(surface: Surface, review: Review, steps: int) -> None:
    """Draw the chance of having survived, which falls at each guess."""
    parts = []
    if review.survival:
        falls = "".join(f"H{step}V{1 - chance:.3f}" for step, chance in review.survival)
        area = svg("path", d=f"M0 0{falls}H{steps}V1H0z")
        parts.append(svg("svg", area, viewBox=f"0 0 {steps} 1", preserveAspectRatio="none"))
        parts.append(html("small", words.timeline()))
    for step, grade in review.signs:
        parts.append(sign(grade))
        parts[-1].style.left = f"{100 * step / steps}%"
    surface.find(".timeline").replaceChildren(*parts)
