"""The label that the hints' buttons need from the first move on."""

from minesweeper.wording.catalogue import phrase

stop_watching = phrase("Stop")
