"""The Solver's answer: a headline, and the reason for it."""

from minesweeper.coach.analysis import Finding
from minesweeper.features.analysis.view import Answer, Headline
from minesweeper.records.crop import as_crop
from minesweeper.rules import Cell, Face, Position
from minesweeper.solver.answers import Guess, Odds
from minesweeper.wording import hints, posted
from minesweeper.wording.analysis import edge_question, is_all_known, needs_count, only_if_it_ends
from minesweeper.wording.catalogue import _, ngettext, phrase, phrase_about, sentences
from minesweeper.wording.cells import chance
from minesweeper.wording.pointing import ByPlace, capitalised

mines_are_a_number = phrase("Type how many mines the whole board has, or leave it empty.")
count_makes_it_whole = phrase("With a mine count, this has to be the whole board.")
editing = phrase("Pick what to paint, then tap the board.")
undone = phrase("Undone.")
nothing_to_undo = phrase("There’s nothing to undo.")
title = phrase("Solver")
sides_are_numbers = phrase_about("The width and the height go from 1 to {most}.")


def answer(found: Finding, position: Position) -> Answer:
    """Return the headline, and what the player could add to get a better answer."""
    more = found.if_it_ends
    is_asking = found.asked is None or found.asked in more.safe | more.mines
    question = edge_question(position, more) if is_asking else ""
    return Answer(_headline(found, position), question, _wants_count(found, position))


def spoken(answer: Answer, reason: str) -> str:
    """Return all of an answer as sentences."""
    return sentences(_stopped(answer.headline.text), reason, answer.question)


def _stopped(words: str) -> str:
    return capitalised(_("{sentence}.", sentence=words))


def _headline(found: Finding, position: Position) -> Headline:
    odds = found.odds
    if odds is None:
        return Headline(_("Something doesn’t add up"), "clash")
    if found.asked is not None:
        return _about_cell(found, odds, found.asked)
    if count := len(odds.safe):
        return Headline(ngettext("{count} cell is safe", "{count} cells are safe", count), "safe")
    if isinstance(found.answer, Guess):
        return Headline(_("It comes down to luck"), "guess")
    if _is_blank(position):
        return Headline(_("No numbers yet"), "guess")
    if is_all_known(position, odds):
        return Headline(_("Every safe cell is open"), "safe")
    return Headline(_("No cell is sure to be safe"), "guess")


def _about_cell(found: Finding, odds: Odds, cell: Cell) -> Headline:
    if cell in odds.safe:
        return Headline(_("That cell is safe"), "safe")
    if cell in odds.mines:
        return Headline(_("That cell is a mine"), "mine")
    if cell in found.if_it_ends.safe | found.if_it_ends.mines:
        return Headline(_("That depends on the edge"), "guess")
    return Headline(_("That would be a guess"), "guess")


def _wants_count(found: Finding, position: Position) -> bool:
    """Say whether the player is left without an answer that the mine count would give."""
    odds, more = found.odds, found.if_it_ends
    # One question at a time: the count can wait until the edges are settled.
    if odds is None or edge_question(position, more) or _is_blank(position):
        return False
    is_answered = bool(odds.safe if found.asked is None else found.answer)
    return not is_answered and needs_count(position, odds, more)


def reason(found: Finding, point: ByPlace) -> str:
    """Say what goes under the headline. The text refers to `found.marks`."""
    crop, more = as_crop(point.position), found.if_it_ends
    goes_on = crop.cut or (crop.unsure and found.odds and not more.is_possible)
    return sentences(
        _why(found, point),
        only_if_it_ends(more, point) if found.asked is None else "",
        posted.part_of_board(crop.grid) if goes_on else "",
        posted.left_out(len(crop.left_out)),
    )


def _why(found: Finding, point: ByPlace) -> str:
    position, odds, more = point.position, found.odds, found.if_it_ends
    if found.contradiction or odds is None:
        cause = hints.contradiction(found.contradiction, point) if found.contradiction else ""
        return _stopped(cause)
    if found.asked in more.safe:
        return _("It’s only safe if the board ends here.")
    if found.asked in more.mines:
        return _("It has to be a mine only if the board ends here.")
    proof = hints.explain(found.answer, point) if found.answer else ""
    if found.asked is not None:
        count = _("The mine count would give its risk.") if _wants_count(found, position) else ""
        return proof or sentences(_unproven(position, odds, found.asked), count)
    if _wants_count(found, position):
        return sentences(_("The mine count would give you the best guess."), proof)
    return proof or (_("Any cell is a guess until one is open.") if _is_blank(position) else "")


def _unproven(position: Position, odds: Odds, cell: Cell) -> str:
    if position.mines is None:
        return _("The numbers alone don’t settle it.")
    risk = chance(odds.chances[cell] or 0)
    if odds.exact:
        return _("Its risk is {risk}.", risk=risk)
    return _("Its risk is about {risk}.", risk=risk)


def _is_blank(position: Position) -> bool:
    return min(position.faces) > Face.EIGHT
