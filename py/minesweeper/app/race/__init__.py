"""Racing the ghost of another game on the same board."""
