"""Grids as people post them: find the rows, cut them into cells, and work out the symbols."""
