"""The lessons' and drills' part in the tour that looks for untranslated text."""

from minesweeper.app import commands

NOT_PROSE = [("Topic", {"value", "picture"})]


def tour(tourist):
    tourist.run(commands.GO, "learn")
    for item in [*tourist.view.panel.lessons, *tourist.view.panel.drills[:4]]:
        tourist.choose(item)
        tourist.open(tourist.view.cursor)
        tourist.flag(0)
        tourist.run(commands.HINT)
