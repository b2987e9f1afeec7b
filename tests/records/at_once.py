"""Jobs that the product runs in slices, as plain functions."""

from minesweeper.formats.texts import reading_text
from minesweeper.jobs import finish
from minesweeper.records.figures import figuring
from minesweeper.records.measures import measuring
from minesweeper.records.playback import Playback
from minesweeper.records.summary import summarising


def at_once(job):
    return lambda *arguments: finish(job(*arguments))


figures_of = at_once(figuring)
measure = at_once(measuring)
playback_of = at_once(Playback.building)
read_text = at_once(reading_text)
summarise = at_once(summarising)
