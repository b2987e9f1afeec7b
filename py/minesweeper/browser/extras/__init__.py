"""All that is one step away from the board. None of it is imported before the first move."""
