"""Odds for a position in which some open cells were passed off as hidden."""

from dataclasses import replace

from minesweeper.rules.grid import Cell
from minesweeper.solver.answers import Odds


def odds_without(odds: Odds, cells: frozenset[Cell]) -> Odds:
    chances = [None if cell in cells else each for cell, each in enumerate(odds.chances)]
    return replace(odds, chances=chances, safe=odds.safe - cells, mines=odds.mines - cells)
