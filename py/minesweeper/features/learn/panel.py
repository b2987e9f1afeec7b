"""Shows the page of lessons and drills, and the headline of one that is on the board."""

from __future__ import annotations

import js

from minesweeper.browser.panels.build import button, html
from minesweeper.browser.panels.widgets import emblem, entry, icon, label, small_board
from minesweeper.browser.surface import Surface, draws
from minesweeper.features.learn import words
from minesweeper.features.learn.exercise import Headline, Tone
from minesweeper.features.learn.page import LearnPanel, Topic


@draws(LearnPanel)
def _show_page(surface: Surface, panel: LearnPanel, _: LearnPanel | None) -> None:
    up_next = panel.up_next
    name = html(
        "span", html("small", up_next.detail), " ", html("b", up_next.title), class_="label"
    )
    go_on = button(up_next.command, up_next.value, panel.invitation)
    surface.find(".learn .hero").replaceChildren(name, go_on)
    surface.find(".lessons").replaceChildren(*map(_lesson, panel.lessons))
    surface.find(".drills").replaceChildren(*map(_drill, panel.drills))


def _lesson(lesson: Topic) -> js.Element:
    parts = [small_board(*lesson.picture), html("span", lesson.title)]
    if lesson.is_done:
        parts.append(html("i", icon("check"), class_="tick", role="img", aria_label=words.done()))
    return button(lesson.command, lesson.value, *parts, class_="card")


def _drill(drill: Topic) -> js.Element:
    picture = html("span", small_board(*drill.picture), class_="thumbnail")
    return entry(drill.command, drill.value, picture, label(drill.title, drill.detail))


@draws(Headline)
def _show_headline(surface: Surface, headline: Headline, last: Headline | None) -> None:
    if headline != last:
        parts = _emblem(headline.tone), html("b", headline.text), " ", html("small", headline.aside)
        surface.find(".exercise-headline").replaceChildren(*parts)


def _emblem(tone: Tone) -> js.Element:
    match tone:
        case Tone.TEACHING:
            return emblem(icon("lightbulb"), "blue")
        case Tone.PRAISE:
            return emblem(icon("check"), "green")
        case Tone.WARNING:
            return emblem(icon("hand"), "gold")
